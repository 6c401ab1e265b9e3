package network

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A view is one call's reading of the boxes. It notes what it could not see, and goes on.
type view struct {
	unavailable map[string]string
	// pihole and firewall are nil once they have failed, so that a box that is down is waited for once.
	pihole   *pihole.Box
	firewall *opnsense.Box
	devices  []tool.Device
}

// could reports whether a read worked, and notes it if not.
func (v *view) could(what string, err error) bool {
	if err != nil {
		v.unavailable[what] = err.Error()
	}
	return err == nil
}

// census joins the devices of both boxes. It fails only when neither answers.
func (n *Network) census(ctx context.Context) (*view, error) {
	v := &view{unavailable: map[string]string{}}
	var g tool.Gather
	fromPihole, fromFirewall := new(tool.Sightings), new(tool.Sightings)
	if n.Pihole != nil {
		fromPihole = tool.Get(ctx, &g, "Pi-hole", n.Pihole.Sightings)
	} else {
		v.unavailable["Pi-hole"] = "not configured"
	}
	if n.Firewall != nil {
		fromFirewall = tool.Get(ctx, &g, "firewall", n.Firewall.Sightings)
	} else {
		v.unavailable["firewall"] = "not configured"
	}
	failed, err := g.Partial()
	maps.Copy(v.unavailable, failed)
	maps.Copy(v.unavailable, fromFirewall.Unavailable)
	if v.unavailable["Pi-hole"] == "" {
		v.pihole = n.Pihole
	}
	if v.unavailable["firewall"] == "" {
		v.firewall = n.Firewall
	}
	v.devices = tool.Join(*fromPihole, *fromFirewall)
	return v, err
}

// find returns the device that an argument names.
func (v *view) find(text string) (tool.Device, error) {
	d, err := tool.PickDevice(v.devices, text)
	if errors.Is(err, tool.ErrNoDevice) && len(v.unavailable) > 0 {
		err = fmt.Errorf("%w. It could not read: %s", err, v.missing())
	}
	return d, err
}

// at returns the device that has an address, and whether it is a known one.
func (v *view) at(ip netip.Addr) (tool.Device, bool) {
	if i := slices.IndexFunc(v.devices, func(d tool.Device) bool { return d.Has(ip) }); i >= 0 {
		return v.devices[i], true
	}
	return tool.Device{Addresses: []tool.Address{{IP: ip}}}, false
}

// target describes where a connection goes, such as "tcp 10.0.0.5:443 (nas)".
func (v *view) target(c opnsense.Connection) string {
	text := c.Protocol + " " + c.Destination.String()
	if c.Destination.Port() == 0 {
		text = c.Protocol + " " + c.Destination.Addr().String()
	}
	if d, _ := v.at(c.Destination.Addr()); d.Names() != nil {
		text += " (" + d.Label() + ")"
	}
	return text
}

func (v *view) missing() string { return strings.Join(slices.Sorted(maps.Keys(v.unavailable)), ", ") }

// sentence ends a summary, naming what could not be seen.
func (v *view) sentence(summary string) string {
	if len(v.unavailable) > 0 {
		summary += "; not seen: " + v.missing()
	}
	return summary + "."
}

// Introduce lets each box find the devices that only the other knows.
func (n *Network) Introduce() {
	if n.Pihole == nil || n.Firewall == nil {
		return
	}
	for _, t := range n.Tools() {
		if t.Name == "homenet_list_devices" {
			permit := rest.Permit{Tool: t.Name, Uses: t.Uses}
			n.Pihole.Peer, n.Firewall.Peer = peer{n.Firewall, permit}, peer{n.Pihole, permit}
		}
	}
}

// A peer reads under a permit of its own, since the caller's is for the other box.
type peer struct {
	box    tool.Witness
	permit rest.Permit
}

func (p peer) Sightings(ctx context.Context) (tool.Sightings, error) {
	return p.box.Sightings(rest.WithPermit(ctx, p.permit))
}
