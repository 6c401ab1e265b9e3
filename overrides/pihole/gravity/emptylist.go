package gravity

import (
	"fmt"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
)

// Gravity counts a list as updated once it is downloaded, even if it could read no line of it:
//
//	{"address":"https://lists.example/dnsmasq.conf","status":1,"number":0,"invalid_domains":4120}

// WhyEmpty says why a list that was downloaded gave no domain. It is "" for any other list.
func WhyEmpty(l pihole.List) string {
	if _, fetched := ListStatus(l.Status); !fetched || l.Number > 0 {
		return ""
	}
	formats := "a hosts file, plain names or ||name^ lines"
	if l.Type == pihole.ListTypeAllow {
		formats = "plain names or @@||name^ lines"
	}
	cause := "it is empty, or in a format whose lines Pi-hole skips"
	if l.InvalidDomains > 0 {
		cause = fmt.Sprintf("Pi-hole cannot read its format, and rejected %d entries", l.InvalidDomains)
	}
	return fmt.Sprintf("%s; use an address that gives %s", cause, formats)
}
