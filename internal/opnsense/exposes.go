package opnsense

import (
	"context"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"github.com/homenetmcp/homenet-mcp/internal/flow"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A dangerousService is one that should not face the internet.
type dangerousService struct {
	name     string
	tcp, udp []uint16
}

var dangerousServices = []dangerousService{
	{"SSH", []uint16{22}, nil},
	{"Telnet", []uint16{23}, nil},
	{"Remote Desktop", []uint16{3389}, []uint16{3389}},
	{"VNC", []uint16{5900, 5901}, nil},
	{"file sharing", []uint16{21, 139, 445, 548, 2049}, []uint16{137, 138, 2049}},
	{"DNS", []uint16{53}, []uint16{53}},
}

// piholeWebPorts are those that FTL tries by default.
var piholeWebPorts = []uint16{80, 443, 8080, 8443}

func (s dangerousService) in(c flow.Change, ports flow.Ports) bool {
	return c.Carries("tcp") && slices.ContainsFunc(s.tcp, ports.Contains) || c.Carries("udp") && slices.ContainsFunc(s.udp, ports.Contains)
}

// guardExposure makes the edits need confirm if they let the internet reach a dangerous service or an admin page.
func (e effect) guardExposure(ctx context.Context) {
	piholes := sync.OnceValues(func() ([]netip.Addr, error) { return e.piholes(ctx) })
	var services []string
	exposed := only(e.changes, func(c flow.Change) bool {
		if !c.In.FacesOut() || !c.From.Public() || c.Closes() {
			return false
		}
		found := e.servicesIn(c, piholes)
		services = tool.Distinct(append(services, found...))
		return found != nil
	})
	if exposed != nil {
		e.Notef("It exposes %s to the internet.", strings.Join(services, ", "))
		e.Riskf("this exposes %s to the internet: %s (a VPN, or a source limited to one site, is safer)", strings.Join(services, ", "), flowsOf(exposed))
	}
}

// servicesIn names the dangerous services that the flows of a change arrive at.
func (e effect) servicesIn(c flow.Change, piholes func() ([]netip.Addr, error)) (names []string) {
	reaches := c.To.Contains
	if c.After.Via != nil {
		reaches = func(ip netip.Addr) bool { return ip == c.After.Target }
	}
	for _, s := range dangerousServices {
		// A service that is moved to another port inside is still dialled on its own.
		if s.in(c, c.After.Ports) || s.in(c, c.Ports) {
			names = append(names, s.name)
		}
	}
	own := slices.ContainsFunc(e.after.Interfaces, func(i flow.Interface) bool {
		return slices.ContainsFunc(i.Addresses, func(own netip.Prefix) bool { return reaches(own.Addr()) })
	})
	if own && (dangerousService{tcp: e.saved.managementPorts()}).in(c, c.After.Ports) {
		names = append(names, "the firewall's admin access")
	}
	if (dangerousService{tcp: piholeWebPorts}).in(c, c.After.Ports) {
		switch addresses, err := piholes(); {
		case slices.ContainsFunc(addresses, reaches):
			names = append(names, "the Pi-hole's admin page")
		case err != nil:
			names = append(names, "what may be the admin page of the Pi-hole, whose name does not resolve,")
		}
	}
	return names
}

// piholes returns the addresses of the configured Pi-holes, and those of an alias that is named for one.
func (e effect) piholes(ctx context.Context) ([]netip.Addr, error) {
	addresses, err := e.box.piholeAddresses(ctx, nil)
	for name, alias := range e.after.Aliases {
		if strings.Contains(strings.ToLower(strings.ReplaceAll(name, "_", "")), "pihole") {
			addresses = append(addresses, tool.Each(alias.Content, plainAddr)...)
		}
	}
	return addresses, err
}
