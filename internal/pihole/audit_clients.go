package pihole

import (
	"context"
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// auditClients finds the rows of devices that do not decide for them, and the pins that were left behind.
func (b *Box) auditClients(ctx context.Context) (found []report.Finding, err error) {
	rows, byDefault, err := b.clientRows(ctx)
	if err != nil || !slices.ContainsFunc(rows, client.isMAC) {
		return nil, err
	}
	known, err := b.knownDevices(ctx, device.ReadPatience)
	if err != nil {
		return nil, err
	}
	candidates := indexClients(rows)
	for _, d := range known.All {
		own, exists := macRow(rows, d.MAC)
		if !exists || d.Fronts {
			continue
		}
		for _, a := range d.Current().Addresses {
			row, _ := deciding(candidates(a), a)
			lost := ftl.Missing(own.Groups, union(row.Groups, byDefault...))
			if !a.Asks() || row.standsFor(d) || len(lost) == 0 {
				continue
			}
			found = append(found, outrankedRow.finding("client "+tool.Quote(own.Client),
				fmt.Sprintf("It does not decide for %s at %s, since %s.", tool.Quote(d.Label()), a.IP, whyNotByMAC(a, row)),
				"The device is not in "+tool.Some(lost)+" there.",
				tools.PiholeAddClientArgs{Client: own.Client, Groups: own.Groups}.Fix().For("make the row apply")))
			break
		}
	}
	for _, pin := range rows {
		if mac := pin.pinOf(); mac != "" && known.HasLeft(mac, pin.address()) {
			found = append(found, leftBehind.finding("client "+tool.Quote(pin.Client),
				"It was made for "+mac+", which no longer has that address.",
				"It applies to whoever has the address, until a keeper runs.",
				tools.PiholeRemoveClientArgs{Client: pin.Client}.Fix().For("remove the row")))
		}
	}
	return found, nil
}
