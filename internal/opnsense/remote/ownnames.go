package remote

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// OwnNames returns the host names by which the configured boxes are reached.
func (fw *Firewall) OwnNames() []string {
	return slices.DeleteFunc(slice.Each(append([]string{fw.Host}, fw.Piholes...), func(host string) string {
		return strings.ToLower(strings.TrimSuffix(host, "."))
	}), func(host string) bool { return host == "" || host == "localhost" || pf.Addr(host).IsValid() })
}

// KeepsOwnNames refuses to change a record that answers for a box's own name. A
// bare name on either side can be given the local domain.
func (fw *Firewall) KeepsOwnNames(records ...string) error {
	for _, record := range slice.Each(records, strings.ToLower) {
		zone, wildcard := strings.CutPrefix(record, "*.")
		for _, own := range fw.OwnNames() {
			if zone == own || wildcard && strings.HasSuffix(own, "."+zone) ||
				record == dnsname.FirstLabel(own) && own != "pi.hole" || own == dnsname.FirstLabel(record) {
				return fmt.Errorf("the change is refused: it could alter where %s points, which is how this server reaches a box. "+
					"Make it under Services > Unbound DNS > Overrides or on the DHCP server's page, or first give the box's URL by address", own)
			}
		}
	}
	return nil
}

// FullName joins a host and a domain, either of which may be empty.
func FullName(host, domain string) string { return strings.ToLower(strings.Trim(host+"."+domain, ".")) }

// PiholeAddresses returns the configured Pi-holes' addresses, which are a device's if that has the name of one.
// With an error, it still returns those of the names that resolve.
func (fw *Firewall) PiholeAddresses(ctx context.Context, among []device.Device) (all []netip.Addr, unresolved error) {
	lookup, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	for _, host := range fw.Piholes {
		if i := slices.IndexFunc(among, func(d device.Device) bool { return d.IsCalled(host) }); i >= 0 {
			all = append(all, DeviceIPs(among[i])...)
			continue
		}
		addresses, err := net.DefaultResolver.LookupHost(lookup, host)
		if err != nil {
			unresolved = fmt.Errorf("the Pi-hole's name %s does not resolve", host)
		}
		all = append(all, slice.Each(addresses, pf.Addr)...)
	}
	return all, unresolved
}
