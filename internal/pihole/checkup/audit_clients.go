package checkup

import (
	"context"
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// auditClients finds the rows of devices that do not decide for them, and the pins that were left behind.
func (b Checker) auditClients(ctx context.Context) (found []report.Finding, err error) {
	rows, byDefault, err := b.ClientRows(ctx)
	if err != nil || !slices.ContainsFunc(rows, rules.Client.IsMAC) {
		return nil, err
	}
	known, err := b.KnownDevices(ctx, device.ReadPatience)
	if err != nil {
		return nil, err
	}
	candidates := rules.IndexClients(rows)
	for _, d := range known.All {
		own, exists := rules.MacRow(rows, d.MAC)
		if !exists || d.Fronts {
			continue
		}
		for _, a := range d.Current().Addresses {
			row := rules.RowFor(candidates(a), a)
			lost := slice.Missing(own.Groups, slice.Union(row.Groups, byDefault...))
			if !a.Asks() || row.StandsFor(d) || len(lost) == 0 {
				continue
			}
			found = append(found, outrankedRow.finding("client "+tool.Quote(own.Client),
				fmt.Sprintf("It does not decide for %s at %s, since %s.", tool.Quote(d.Label()), a.IP, rules.WhyNotByMAC(a, row)),
				"The device is not in "+tool.Some(lost)+" there.",
				tools.PiholeAddClientArgs{Client: own.Client, Groups: own.Groups}.Fix().For("make the row apply")))
			break
		}
	}
	for _, pin := range rows {
		if mac := pin.PinOf(); mac != "" && known.HasLeft(mac, pin.Address()) {
			found = append(found, leftBehind.finding("client "+tool.Quote(pin.Client),
				"It was made for "+mac+", which no longer has that address.",
				"It applies to whoever has the address, until a keeper runs.",
				tools.PiholeRemoveClientArgs{Client: pin.Client}.Fix().For("remove the row")))
		}
	}
	return found, nil
}
