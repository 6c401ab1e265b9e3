package pihole

import (
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
)

func TestOnlyADownloadedListWithoutDomainsIsEmpty(t *testing.T) {
	equal(t, "a full list", WhyEmpty(pihole.List{Status: 1, Number: 1, InvalidDomains: 9}), "")
	equal(t, "a failed list", WhyEmpty(pihole.List{Status: 4}), "")
	why := WhyEmpty(pihole.List{Status: 2, Type: pihole.ListTypeAllow, InvalidDomains: 9})
	equal(t, why, strings.Contains(why, "rejected 9") && strings.Contains(why, "@@||"), true)
}
