package gravity_test

import (
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
)

func TestOnlyADownloadedListWithoutDomainsIsEmpty(t *testing.T) {
	ftltest.Equal(t, "a full list", gravity.WhyEmpty(pihole.List{Status: 1, Number: 1, InvalidDomains: 9}), "")
	ftltest.Equal(t, "a failed list", gravity.WhyEmpty(pihole.List{Status: 4}), "")
	why := gravity.WhyEmpty(pihole.List{Status: 2, Type: pihole.ListTypeAllow, InvalidDomains: 9})
	ftltest.Equal(t, why, strings.Contains(why, "rejected 9") && strings.Contains(why, "@@||"), true)
}
