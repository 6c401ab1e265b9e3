package opnsense

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// ListInterfaces implements opnsense_list_interfaces.
func (b *Box) ListInterfaces(ctx context.Context, args tools.OPNsenseListInterfacesArgs) (page tool.Page[tools.OPNsenseListInterfacesRow], err error) {
	var g tool.Gather
	interfaces := tool.Go(&g, "interfaces", func() (opnsense.InterfacesReply, error) { return b.api.ListInterfaces(ctx, "", opnsense.Grid{}) })
	groups := grid(ctx, &g, "groups", b.api.ListInterfaceGroups)
	page.Paging = args.Paging
	page.Unavailable, err = g.Require("interfaces")
	for _, i := range interfaces.Rows {
		row := tools.OPNsenseListInterfacesRow{
			Identifier: i.Identifier, Name: i.Description, Device: i.Device, Status: i.Status,
			Addresses: addressesOf(i), Gateways: i.Gateways, VLAN: i.VLANTag, MAC: i.Macaddr, Media: i.Media,
		}
		if i.Identifier != "" && !i.Enabled {
			row.Status = "disabled"
		}
		for _, group := range groups.Rows {
			if slices.Contains(list(group.Members), i.Identifier) {
				row.Groups = append(row.Groups, group.Ifname)
			}
		}
		page.Add(row)
	}
	return page, err
}

func addressesOf(i opnsense.Interface) []string {
	return slices.Concat(
		tool.Each(i.IPv4, func(a opnsense.InterfaceIPv4Item) string { return a.Ipaddr }),
		tool.Each(i.IPv6, func(a opnsense.InterfaceIPv6Item) string { return a.Ipaddr }))
}

// InterfaceStatistics implements opnsense_get_interface_statistics.
func (b *Box) InterfaceStatistics(ctx context.Context, args tools.OPNsenseGetInterfaceStatisticsArgs) (page tool.Page[tools.OPNsenseGetInterfaceStatisticsRow], err error) {
	page.Paging = args.Paging
	reply, err := b.api.GetInterfaceCounters(ctx)
	if err != nil {
		return page, err
	}
	labels, totals := opn.Interfaces{}, map[string]opnsense.InterfaceCountersStatisticsValue{}
	for key, s := range reply.Statistics { // "[LAN] (igc1) / 10.0.0.1"
		if strings.HasPrefix(s.Network, "<Link") {
			label, _, found := strings.Cut(strings.TrimPrefix(key, "["), "] (")
			labels[s.Name], totals[s.Name] = cmp.Or(when(found, label), s.Name), s
		}
	}
	device, err := b.deviceOf(ctx, args.Interface, labels)
	for _, name := range slices.Sorted(maps.Keys(totals)) {
		if s := totals[name]; device == "" || device == name {
			page.Add(tools.OPNsenseGetInterfaceStatisticsRow{
				Name: labels[name], Device: name, BytesIn: s.ReceivedBytes, BytesOut: s.SentBytes, PacketsIn: s.ReceivedPackets, PacketsOut: s.SentPackets,
				ErrorsIn: s.ReceivedErrors, ErrorsOut: s.SendErrors, Dropped: s.DroppedPackets, Collisions: s.Collisions,
			})
		}
	}
	return page, err
}

// Gateways implements opnsense_get_gateways.
func (b *Box) Gateways(ctx context.Context, args tools.OPNsenseGetGatewaysArgs) (page tool.Page[tools.OPNsenseGetGatewaysRow], err error) {
	page.Paging = args.Paging
	reply, err := b.api.GetGateways(ctx)
	for _, g := range reply.Items {
		row := gatewayRow(g)
		if row.Status == Unmonitored {
			page.Notes = []string{"The firewall takes a gateway that is not monitored to be online. opnsense_ping tests it."}
		}
		page.Add(row)
	}
	return page, err
}

// Unmonitored is the status of a gateway that the firewall does not watch.
const Unmonitored = "not monitored"

func gatewayRow(g opnsense.GatewaysItem) tools.OPNsenseGetGatewaysRow {
	measured := func(figure string) string { return strings.TrimPrefix(figure, "~") }
	status := cmp.Or(map[string]string{
		"none": "online", "force_down": "marked down", "delay": "high delay", "loss": "packet loss", "delay+loss": "high delay and packet loss",
	}[g.Status], g.Status)
	// The firewall calls a gateway online when it does not watch it at all.
	if g.Status == "none" && measured(g.Delay) == "" {
		status = Unmonitored
	}
	return tools.OPNsenseGetGatewaysRow{Name: g.Name, Address: measured(g.Address), Status: status, Delay: measured(g.Delay), Loss: measured(g.Loss)}
}
