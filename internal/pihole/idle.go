package pihole

import (
	"context"
	"net/netip"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// An idleness is a large part of the household for which the Pi-hole blocks
// nothing, or next to nothing, although its switch may be on.
type idleness struct {
	obstacle
	whom    string
	nothing bool // not even an entry blocks for them
	// disarmed tells lists and entries that have stopped applying from an owner's choice to have none.
	disarmed bool
}

// sentence is empty for nil.
func (i *idleness) sentence() string {
	switch {
	case i == nil:
		return ""
	case i.nothing:
		return "Nothing is blocked for " + i.whom + ", because " + i.cause + "."
	}
	return "No list blocks anything for " + i.whom + ", because " + i.cause + "."
}

// idleness returns nil if the Pi-hole's rules apply to the household.
func (b *Box) idleness(ctx context.Context) (*idleness, error) {
	groups, err := groupStore{b.api}.Load(ctx, nil, nil)
	if err != nil {
		return nil, err
	}
	book := bookOf(groups)
	names := book.names
	var g tool.Gather
	clients := tool.Go(&g, "clients", func() ([]client, error) { return clientStore{b.api}.Load(ctx, nil, names) })
	lists := tool.Go(&g, "lists", func() ([]list, error) { return listStore{b.api}.Load(ctx, nil, names) })
	entries := tool.Go(&g, "entries", func() ([]entry, error) {
		reply, err := b.api.ListDomainsOfKind(ctx, pihole.DomainTypeAllow, pihole.DomainKindRegex)
		return entriesOf(reply.Domains, names), err
	})
	if err := g.Wait(); err != nil {
		return nil, err
	}
	p := newPolicy(groups, *clients)
	p.fill(*entries, *lists)
	if p.index.unreadable != nil { // FTL can tell whether such a regex allows everything
		if p.searched, err = b.searchAll(ctx, probes, book, searchesAtOnce); err != nil {
			return nil, err
		}
	}
	if idle, _ := p.unlisted(nil); len(idle) == 0 {
		return nil, nil
	}

	// Only now does it matter who is in those groups, and which entries block there.
	seen := tool.Get(ctx, &g, "devices", b.Sightings)
	entries = tool.Go(&g, "entries", func() ([]entry, error) { return entryStore{api: b.api}.Load(ctx, nil, names) })
	if err := g.Wait(); err != nil {
		return nil, err
	}
	p.fill(*entries, *lists)
	idle, all := p.unlisted(device.Join(*seen))
	blocks := func(who *cohort) bool { return p.anyBlocks(who.after.groups) }
	if !slices.ContainsFunc(p.lists, list.blocks) { // the owner blocks by entries alone
		idle = slices.DeleteFunc(idle, blocks)
	}
	if !largePart(idle, all) {
		return nil, nil
	}
	// The cause to tell is one that overrides rules, if there is one.
	worst := idle[max(0, slices.IndexFunc(idle, func(who *cohort) bool {
		_, overrides := p.whyIdle(who.after)
		return overrides
	}))]
	i := &idleness{whom: whom(idle...), nothing: !blocks(worst)}
	i.obstacle, i.disarmed = p.whyIdle(worst.after)
	if len(idle) == len(all) {
		i.whom, i.nothing = "any device", !slices.ContainsFunc(idle, blocks)
		i.disarmed = i.disarmed || slices.ContainsFunc(p.lists, list.fetched)
	}
	return i, nil
}

// unlisted returns the cohorts that no block list applies to, and all of them.
func (p *policy) unlisted(devices []device.Device) (idle, all []*cohort) {
	all = cohortsOf(listeners(devices, p.clients, netip.Addr{}), p, p)
	return slices.DeleteFunc(slices.Clone(all), func(who *cohort) bool { return p.listBlocks(who.after.groups) }), all
}

// whyIdle names the cause, and reports whether it overrides lists and entries that would apply.
func (p *policy) whyIdle(s seat) (_ obstacle, overrides bool) {
	if by := p.allowsAll(s.groups); by != nil {
		return obstacle{by.String() + " allows nearly every name", "Disable that entry with pihole_update_domain", by.disabling()}, true
	}
	if len(s.groups) == 0 && len(s.member) > 0 {
		return groupIsDisabled(s.member[0]), true
	}
	for _, l := range p.lists {
		switch {
		case !l.blocks() || !shares(l.Groups, s.member):
		case !shares(l.Groups, s.groups):
			return groupIsDisabled(common(l.Groups, s.member)[0]), true
		case !l.Enabled:
			fix := tools.PiholeUpdateListArgs{URL: idText(l.id), Enabled: new(true)}.Fix()
			return obstacle{"their block lists are disabled", "pihole_update_list with enabled=true enables one", fix}, false
		default:
			return obstacle{"their block lists have no domains", "pihole_refresh_gravity downloads them", tools.PiholeRefreshGravityArgs{}.Fix()}, false
		}
	}
	return obstacle{cause: "no block list is in their groups", cure: "pihole_add_list subscribes to one, and pihole_update_list gives one more groups"}, false
}

// Disarmed reports whether the Pi-hole has lists or entries, and they block nothing for a large part of the household.
// It reads what pihole_overview may, which the household profile does not allow.
func (b *Box) Disarmed(ctx context.Context) (bool, error) {
	permit := rest.PermitOf(ctx)
	for _, t := range tools.PiholeTools {
		if t.Name == "pihole_overview" {
			permit.Uses = t.Uses
		}
	}
	i, err := b.idleness(rest.WithPermit(ctx, permit))
	return i != nil && i.nothing && i.disarmed, err
}

// checkIdleness is the finding of health and of the audit.
func (b *Box) checkIdleness(ctx context.Context) ([]report.Finding, error) {
	i, err := b.idleness(ctx)
	if i == nil {
		return nil, err
	}
	f := report.Finding{Severity: report.Warning, Kind: "nothing_blocked", Observed: i.sentence(), Fix: i.fix}
	if i.nothing && i.disarmed {
		f.Severity = report.Critical
	}
	if f.Fix == nil {
		f.ByHand = i.cure + "."
	}
	return []report.Finding{f}, nil
}

// warnIfIdle tells a caller who turns blocking on that this is not enough. A failed look does not keep blocking off.
func (b *Box) warnIfIdle(ctx context.Context, tx *change.Tx) {
	i, err := b.idleness(ctx)
	if err != nil {
		tx.Notef("It could not be checked that the lists apply: %v.", err)
	} else if i != nil && i.nothing {
		tx.Warnf("No effect for %s: %s. %s.", i.whom, i.cause, i.cure)
		tx.Propose(i.fix.On(b.Instance))
	}
}
