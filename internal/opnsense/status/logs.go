package status

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/system"
)

// tail returns how many rows to read from the start of a log for a page, with
// one more to tell whether it is the last.
func tail(p tool.Paging) (int64, error) {
	if p.Offset+p.Limit >= opn.MaxTail {
		return 0, fmt.Errorf("the firewall gives only the newest %d rows. Narrow the search", opn.MaxTail)
	}
	return int64(p.Offset + p.Limit + 1), nil
}

// readZone starts finding the firewall's time zone. If that fails, it is this server's.
func (b Reader) readZone(ctx context.Context, g *gather.Group) **time.Location {
	return gather.Go(g, "time zone (times are taken to be in this server's)", func() (*time.Location, error) { return system.Zone(ctx, b.API()) })
}

// SystemLog implements opnsense_get_system_log.
func (b Reader) SystemLog(ctx context.Context, args tools.OPNsenseGetSystemLogArgs) (page tool.Page[tools.OPNsenseGetSystemLogRow], err error) {
	page.Paging = args.Paging
	body := opnsense.ListLogLinesBody{SearchPhrase: strings.TrimSpace(args.Search)}
	if body.RowCount, err = tail(args.Paging); err != nil {
		return page, err
	}
	levels := []string{"Emergency", "Alert", "Critical", "Error", "Warning", "Notice", "Informational"}
	body.Severity = strings.Join(levels[:slices.IndexFunc(levels, func(l string) bool { return strings.EqualFold(l, args.Severity) })+1], ",")
	if !args.Since.IsZero() {
		body.ValidFrom, page.Window = rest.Text(args.Since.Unix()), &tool.Window{Since: tool.At(args.Since), Until: tool.At(time.Now())}
	}
	var g gather.Group
	reply := gather.Go(&g, "log", func() (opnsense.LogLinesReply, error) {
		return b.API().ListLogLines(ctx, "core", cmp.Or(args.Source, "system"), body)
	})
	zone := b.readZone(ctx, &g)
	if page.Unavailable, err = g.Require("log"); err != nil {
		return page, err
	}
	for _, line := range reply.Rows {
		at := system.ParseTime(line.Timestamp, *zone)
		if !at.IsZero() && at.Before(args.Since) { // the firewall stops one row late
			return page, nil
		}
		// Searched again once redacted, so that a match cannot confirm a guess at a secret.
		remote.Offer(b.Firewall, &page, strings.ReplaceAll(args.Search, "*", " "), tools.OPNsenseGetSystemLogRow{
			Time: tool.At(at), Severity: line.Severity, Process: line.ProcessName, Message: strings.TrimSpace(line.Line),
		})
	}
	page.AtLeast = len(reply.Rows) == int(body.RowCount)
	return page, err
}

// SearchAlerts implements opnsense_search_ids_alerts. The search is ours, since
// the firewall's drops the colons and slashes of what it is given.
func (b Reader) SearchAlerts(ctx context.Context, args tools.OPNsenseSearchIDSAlertsArgs) (page tool.Page[tools.OPNsenseSearchIDSAlertsRow], err error) {
	page.Paging = args.Paging
	n, err := tail(args.Paging)
	if err != nil {
		return page, err
	}
	if args.Search != "" {
		n = opn.MaxTail
	}
	var g gather.Group
	reply := gather.Go(&g, "alerts", func() (opnsense.AlertsReply, error) { return b.API().ListAlerts(ctx, opnsense.Grid{RowCount: n}) })
	zone := b.readZone(ctx, &g)
	if page.Unavailable, err = g.Require("alerts"); err != nil {
		return page, err
	}
	var oldest tool.Time
	for _, a := range reply.Rows {
		oldest = tool.At(system.ParseTime(a.Timestamp, *zone))
		remote.Offer(b.Firewall, &page, args.Search, tools.OPNsenseSearchIDSAlertsRow{
			Time: oldest, Action: a.AlertAction, Signature: a.Alert, SignatureID: a.AlertSID, Protocol: strings.ToLower(a.Proto),
			Source: pf.HostPort(a.SrcIP, a.SrcPort), Destination: pf.HostPort(a.DestIP, a.DestPort), Device: a.InIface,
		})
	}
	page.AtLeast = args.Search == "" && len(reply.Rows) == int(n)
	if oldest == 0 {
		page.Notef("The current alert log is empty, as it also is when intrusion detection is off.")
	} else if !page.AtLeast {
		page.Window = &tool.Window{Since: oldest, Until: tool.At(time.Now())}
	}
	return page, err
}
