package opnsense

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// The firewall saves overrides that Unbound then refuses to start with, which
// leaves everyone without DNS. So the names are checked here first.

// unboundHosts is Unbound's overrides and their aliases, by uuid.
type unboundHosts struct {
	overrides map[string]opnsense.HostOverride
	aliases   map[string]opnsense.HostAlias
	status    string // of the service
}

// readUnbound reads the hosts once for a work.
func (w *work) readUnbound(ctx context.Context) (*unboundHosts, error) {
	if w.unbound != nil {
		return w.unbound, nil
	}
	var g tool.Gather
	status := tool.Get(ctx, &g, "status", w.box.api.GetUnboundStatus)
	overrides := grid(ctx, &g, "overrides", w.box.api.ListHostOverrides)
	aliases := grid(ctx, &g, "aliases", w.box.api.ListHostAliases)
	if err := g.Wait(); err != nil {
		return nil, err
	}
	h := &unboundHosts{map[string]opnsense.HostOverride{}, map[string]opnsense.HostAlias{}, status.Status}
	for _, o := range overrides.Rows {
		o.Rr, _, _ = strings.Cut(o.Rr, " ") // 25.7 gives the label, "A (IPv4 address)"
		h.overrides[o.UUID] = o
	}
	for _, a := range aliases.Rows {
		// It also names an alias's override by its label.
		at := slices.IndexFunc(overrides.Rows, func(o opnsense.HostOverride) bool { return fullName(o.Hostname, o.Domain) == fullName(a.Host, "") })
		if at >= 0 {
			a.Host = overrides.Rows[at].UUID
		}
		h.aliases[a.UUID] = a
	}
	w.unbound = h
	return h, nil
}

// A hostRecord is one name that an override answers for: its own, or an alias's.
type hostRecord struct {
	opn.LocalRecord
	override string // its uuid
	alias    string // the uuid, or "" for the override's own name
	enabled  bool
}

func (h *unboundHosts) records() (all []hostRecord) {
	for _, uuid := range slices.Sorted(maps.Keys(h.overrides)) {
		o := h.overrides[uuid]
		all = append(all, hostRecord{opn.LocalRecord{Name: fullName(o.Hostname, o.Domain), Type: o.Rr, Address: o.Server}, uuid, "", o.Enabled})
	}
	for _, uuid := range slices.Sorted(maps.Keys(h.aliases)) {
		a := h.aliases[uuid]
		if o, ok := h.overrides[a.Host]; ok {
			name := fullName(cmp.Or(a.Hostname, o.Hostname), cmp.Or(a.Domain, o.Domain))
			all = append(all, hostRecord{opn.LocalRecord{Name: name, Type: o.Rr, Address: o.Server}, a.Host, uuid, a.Enabled && o.Enabled})
		}
	}
	return all
}

func (h *unboundHosts) where(matches func(hostRecord) bool) []hostRecord {
	return slices.DeleteFunc(h.records(), func(r hostRecord) bool { return !matches(r) })
}

// served returns the records that Unbound is given.
func (h *unboundHosts) served() []opn.LocalRecord {
	return tool.Each(h.where(func(r hostRecord) bool { return r.enabled }), func(r hostRecord) opn.LocalRecord { return r.LocalRecord })
}

func (h *unboundHosts) clone() *unboundHosts {
	return &unboundHosts{maps.Clone(h.overrides), maps.Clone(h.aliases), h.status}
}

// edit changes some fields of an override or an alias, or deletes it for nil.
func (h *unboundHosts) edit(m *model, uuid string, values fields) {
	switch {
	case m == overrideModel && values == nil:
		delete(h.overrides, uuid)
	case m == overrideModel:
		h.overrides[uuid] = opn.Edited(h.overrides[uuid], values)
	case values == nil:
		delete(h.aliases, uuid)
	default:
		h.aliases[uuid] = opn.Edited(h.aliases[uuid], values)
	}
}

// guardUnbound refuses edits, those of an undo included, after which Unbound would not start.
func (w *work) guardUnbound(ctx context.Context) error {
	var after *unboundHosts
	for _, t := range w.tables {
		if t.model != overrideModel && t.model != hostAliasModel {
			continue
		}
		for _, e := range t.Edits() {
			if after == nil {
				before, err := w.readUnbound(ctx)
				if err != nil {
					return err
				}
				after = before.clone()
			}
			after.edit(t.model, e.Subject().UUID, cmp.Or(e.After, &item{}).Fields)
		}
	}
	if after == nil {
		return nil
	}
	return w.box.checkUnbound(ctx, w.unbound, after)
}

// checkUnbound refuses to go from one set of hosts to another that Unbound cannot serve.
func (b *Box) checkUnbound(ctx context.Context, before, after *unboundHosts) error {
	others, err := opn.ReadLocalNames(ctx, b.api, before.served(), after.served())
	if err != nil {
		return fmt.Errorf("nothing was changed, since Unbound's other names could not be read: %w", err)
	}
	if why := others.Clash(after.served()); why != "" {
		return fmt.Errorf("refused, and nothing was changed: Unbound would not start, since %s. Give single names instead of a wildcard or put it on a domain of its own; "+
			"opnsense_delete_dns_override removes an override that is in the way", why)
	}
	return nil
}
