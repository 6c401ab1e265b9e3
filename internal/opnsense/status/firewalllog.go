package status

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/ruleset"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/filter"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/system"
)

const (
	defaultWindow = 1000
	maxWindow     = 50_000
)

// FirewallLog implements opnsense_get_firewall_log. The firewall cannot filter
// its log, so a window of the newest entries is searched here.
func (b Reader) FirewallLog(ctx context.Context, args tools.OPNsenseGetFirewallLogArgs) (page tool.Page[tools.OPNsenseGetFirewallLogRow], err error) {
	page.Paging = args.Paging
	if args.WindowSize > maxWindow {
		return page, fmt.Errorf("window_size can be at most %d", maxWindow)
	}
	filter, err := b.NewFlowFilter(ctx, args.Address, args.Port, args.Protocol, &page.About)
	if err != nil {
		return page, err
	}

	var g gather.Group
	size := cmp.Or(args.WindowSize, defaultWindow)
	read := func(ctx context.Context) ([]opnsense.LogEntry, error) {
		return b.API().ListLogEntries(ctx, opnsense.ListLogEntriesParams{Limit: size})
	}
	first := gather.Get(ctx, &g, "log", read)
	labels := gather.Get(ctx, &g, "interface names", b.API().GetInterfaceNames)
	found := b.readZone(ctx, &g)
	if page.Unavailable, err = g.Require("log"); err != nil {
		return page, err
	}
	entries, zone := *first, *found
	oldest := func() time.Time { return system.ParseTime(entries[len(entries)-1].Timestamp, zone) }
	short := func() bool { return len(entries) >= int(size) && !args.Since.IsZero() && oldest().After(args.Since) }
	for args.WindowSize == 0 && size < maxWindow && short() {
		size = min(8*size, maxWindow)
		if entries, err = read(ctx); err != nil {
			return page, err
		}
	}
	device, err := b.deviceOf(ctx, args.Interface, *labels)
	if err != nil {
		return page, err
	}

	for _, e := range entries {
		at := system.ParseTime(e.Timestamp, zone)
		if args.Action != "" && e.Action != args.Action || device != "" && e.Interface != device || !args.Since.IsZero() && at.Before(args.Since) ||
			!filter.Matches(e.Protoname, []string{e.Src, e.Dst}, []string{e.Srcport, e.Dstport}) {
			continue
		}
		page.Add(tools.OPNsenseGetFirewallLogRow{
			Time: tool.At(at), Action: e.Action, Interface: cmp.Or((*labels)[e.Interface], e.Interface), Direction: e.Dir, Protocol: e.Protoname,
			Source: pf.HostPort(e.Src, e.Srcport), Destination: pf.HostPort(e.Dst, e.Dstport), Rule: e.Label, RuleID: e.Rid,
		})
	}

	if len(entries) > 0 {
		page.Window = &tool.Window{Since: max(tool.At(oldest()), tool.At(args.Since)), Until: tool.At(time.Now())}
	}
	page.Notef("Searched the newest %d entries%s.", len(entries),
		phrase.If(len(entries) >= int(size) && (args.Since.IsZero() || short()), "; raise window_size to reach further back"))
	if page.Total == 0 {
		page.Notef("Only rules with logging on are recorded, so this does not show that nothing was sent.")
	}
	return page, nil
}

// deviceOf returns the device that a device name, label or identifier means, or "" for none given.
func (b Reader) deviceOf(ctx context.Context, name string, labels pf.Interfaces) (string, error) {
	if name = strings.TrimSpace(name); name == "" {
		return "", nil
	}
	if device, ok := labels.Identifier(name); ok {
		return device, nil
	}
	// Identifiers such as opt1 are known only under another privilege.
	if byID, err := filter.RuleInterfaces(ctx, b.API()); err == nil {
		id, _ := byID.Identifier(name)
		if device, ok := labels.Identifier(byID[id]); ok {
			return device, nil
		}
	}
	return "", ruleset.UnknownInterface(name, labels)
}
