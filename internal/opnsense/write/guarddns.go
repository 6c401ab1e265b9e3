package write

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/system"
)

// ReadUnbound reads the hosts once for a work.
func (w *Work) ReadUnbound(ctx context.Context) (*store.UnboundHosts, error) {
	if w.unbound != nil {
		return w.unbound, nil
	}
	var g gather.Group
	status := gather.Get(ctx, &g, "status", w.Firewall.API().GetUnboundStatus)
	overrides := remote.Grid(ctx, &g, "overrides", w.Firewall.API().ListHostOverrides)
	aliases := remote.Grid(ctx, &g, "aliases", w.Firewall.API().ListHostAliases)
	if err := g.Wait(); err != nil {
		return nil, err
	}
	h := &store.UnboundHosts{Overrides: map[string]opnsense.HostOverride{}, Aliases: map[string]opnsense.HostAlias{}, Status: status.Status}
	for _, o := range overrides.Rows {
		o.Rr, _, _ = strings.Cut(o.Rr, " ") // 25.7 gives the label, "A (IPv4 address)"
		h.Overrides[o.UUID] = o
	}
	for _, a := range aliases.Rows {
		// It also names an alias's override by its label.
		at := slices.IndexFunc(overrides.Rows, func(o opnsense.HostOverride) bool {
			return remote.FullName(o.Hostname, o.Domain) == remote.FullName(a.Host, "")
		})
		if at >= 0 {
			a.Host = overrides.Rows[at].UUID
		}
		h.Aliases[a.UUID] = a
	}
	w.unbound = h
	return h, nil
}

// RunningUnbound reads the hosts, once it is known that Unbound can serve a change.
func (w *Work) RunningUnbound(ctx context.Context) (*store.UnboundHosts, error) {
	w.NeedMaster(ctx)
	hosts, err := w.ReadUnbound(ctx)
	if err == nil && hosts.Status != "running" {
		err = fmt.Errorf("nothing was changed: Unbound is not running (it is %s), so its overrides have no effect. "+
			"opnsense_control_service starts it if it is stopped, and Services > Unbound DNS > General enables it", hosts.Status)
	}
	return hosts, err
}

// guardUnbound refuses edits, those of an undo included, after which Unbound would not start.
func (w *Work) guardUnbound(ctx context.Context) error {
	var after *store.UnboundHosts
	for _, t := range w.tables {
		if t.Model != store.OverrideModel && t.Model != store.HostAliasModel {
			continue
		}
		for _, e := range t.Edits() {
			if after == nil {
				before, err := w.ReadUnbound(ctx)
				if err != nil {
					return err
				}
				after = before.Clone()
			}
			after.Edit(t.Model, e.Subject().UUID, cmp.Or(e.After, &store.Item{}).Fields)
		}
	}
	if after == nil {
		return nil
	}
	return CheckUnbound(ctx, w.Firewall, w.unbound, after)
}

// CheckUnbound refuses to go from one set of hosts to another that Unbound cannot serve.
func CheckUnbound(ctx context.Context, fw *remote.Firewall, before, after *store.UnboundHosts) error {
	others, err := system.ReadLocalNames(ctx, fw.API(), before.Served(), after.Served())
	if err != nil {
		return fmt.Errorf("nothing was changed, since Unbound's other names could not be read: %w", err)
	}
	if why := others.Clash(after.Served()); why != "" {
		return fmt.Errorf("refused, and nothing was changed: Unbound would not start, since %s. "+
			"Give single names instead of a wildcard or put it on a domain of its own; "+
			"opnsense_delete_dns_override removes an override that is in the way", why)
	}
	return nil
}

// guardForwarder judges an item that sends the queries for a domain, or for all, to another server.
func (w *Work) guardForwarder(e change.Edit[store.Item], domainField string) error {
	for _, forwarder := range store.StatesOf(e) {
		domain := strings.Trim(forwarder[domainField], ".*#")
		if domain == "" {
			return w.riskDNS("it decides where every query goes")
		}
		if err := w.Firewall.KeepsOwnNames("*." + domain); err != nil {
			return err
		}
		if !strings.Contains(domain, ".") {
			w.Riskf("it decides where the queries for the whole top-level domain %s go", domain)
		}
	}
	return nil
}

// guardAccessList lets only a new list that allows queries through without a question.
func (w *Work) guardAccessList(e change.Edit[store.Item]) error {
	if e.Before == nil && strings.HasPrefix(e.After.Fields[field.AccessListAction], "allow") {
		return nil
	}
	return w.riskDNS("it can keep devices from querying the resolver")
}

// riskDNS is for an edit that can break DNS for anyone. This server could undo that only if it needs no DNS to reach the firewall.
func (w *Work) riskDNS(why string) error {
	if slices.Contains(w.Firewall.OwnNames(), strings.ToLower(strings.TrimSuffix(w.Firewall.Host, "."))) {
		return fmt.Errorf("refused, and nothing was changed: %s, and this server needs DNS to find %s. "+
			"Use the web interface, or first give OPNSENSE_URL by address", why, w.Firewall.Host)
	}
	w.Riskf("%s, so a mistake leaves them without DNS", why)
	return nil
}
