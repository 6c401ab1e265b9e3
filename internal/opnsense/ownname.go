package opnsense

import (
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// ownNames returns the host names by which the configured boxes are reached.
func (b *Box) ownNames() []string {
	return slices.DeleteFunc(tool.Each(append([]string{b.host}, b.piholes...), func(host string) string {
		return strings.ToLower(strings.TrimSuffix(host, "."))
	}), func(host string) bool { return host == "" || host == "localhost" || plainAddr(host).IsValid() })
}

// keepsOwnNames refuses to change a record that answers for a box's own name. A
// bare name on either side can be given the local domain.
func (b *Box) keepsOwnNames(records ...string) error {
	for _, record := range tool.Each(records, strings.ToLower) {
		zone, wildcard := strings.CutPrefix(record, "*.")
		for _, own := range b.ownNames() {
			if zone == own || wildcard && strings.HasSuffix(own, "."+zone) ||
				record == tool.FirstLabel(own) && own != "pi.hole" || own == tool.FirstLabel(record) {
				return fmt.Errorf("the change is refused: it could alter where %s points, which is how this server reaches a box. "+
					"Make it under Services > Unbound DNS > Overrides or on the DHCP server's page, or first give the box's URL by address", own)
			}
		}
	}
	return nil
}

// fullName joins a host and a domain, either of which may be empty.
func fullName(host, domain string) string { return strings.ToLower(strings.Trim(host+"."+domain, ".")) }
