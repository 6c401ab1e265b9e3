package opnsense

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

var overrideModel = &model{
	name: "opnsense.dns_override", noun: "DNS override", wrapper: "host",
	search: opnsense.OpListHostOverrides, get: opnsense.OpGetHostOverride, set: opnsense.OpSetHostOverride, del: opnsense.OpDeleteHostOverride,
	reconfigure: opnsense.OpReconfigureUnbound, status: opnsense.OpGetUnboundStatus,
	volatile: []string{"aliases"},
	loose:    []string{"hostname", "domain"},
	title:    []string{"hostname", "domain"},
	shown:    []string{"enabled", "hostname", "domain", "rr", "server", "mx", "txtdata", "ttl", "description"},
}

// overrideName reads a full host name, whose first label may be a star.
func overrideName(text string) (host, domain string, err error) {
	below, wildcard := strings.CutPrefix(strings.TrimSpace(text), "*.")
	name, err := tool.ParseDomain(below)
	if err != nil || wildcard {
		return "*", name, err
	}
	host, domain, ok := strings.Cut(name, ".")
	if !ok {
		err = fmt.Errorf("hostname needs its domain, as in %s.home.arpa", name)
	}
	return host, domain, err
}

// overridesWhere returns the uuids of the overrides that match, once it is known that Unbound can serve a change.
func (b *Box) overridesWhere(ctx context.Context, matches func(opnsense.HostOverride) bool) (uuids []string, err error) {
	if status, err := b.api.GetUnboundStatus(ctx); err != nil {
		return nil, err
	} else if status.Status != "running" {
		return nil, fmt.Errorf("nothing was changed: Unbound is not running (it is %s), so its overrides have no effect", status.Status)
	}
	reply, err := b.api.ListHostOverrides(ctx, opnsense.Grid{})
	for _, o := range reply.Rows {
		if matches(o) {
			uuids = append(uuids, o.UUID)
		}
	}
	return uuids, err
}

// SetDNSOverride implements opnsense_set_dns_override.
func (b *Box) SetDNSOverride(ctx context.Context, args tools.OPNsenseSetDNSOverrideArgs) (tool.Result, error) {
	host, domain, err := overrideName(args.Hostname)
	if err != nil {
		return nil, err
	}
	name, rr := fullName(host, domain), "A"+when(args.IP.Is6(), "AAA")
	return b.write(ctx, func(w *work) error {
		uuids, err := b.overridesWhere(ctx, func(o opnsense.HostOverride) bool {
			return fullName(o.Hostname, o.Domain) == name && strings.HasPrefix(o.Rr+" ", rr+" ") // 25.7 gives the label
		})
		if err != nil {
			return err
		}
		t, it, err := w.oneOrBlank(ctx, overrideModel, uuids, name)
		if err != nil {
			return err
		}
		values := fields{}
		values.flag("enabled", args.Enabled)
		values.text("description", args.Description)
		if plainAddr(it.Fields["server"]) != args.IP {
			values["server"] = args.IP.String()
		}
		if it.Fields["domain"] == "" {
			values["hostname"], values["domain"], values["rr"] = host, domain, rr
		}
		after := overrideModel.with(it, values)
		t.Put(after)
		if args.Enabled == nil && after.Fields["enabled"] == "0" {
			w.Notef("The override is disabled. enabled=true puts it in force.")
		}
		if overrideModel.has(it, fields{"enabled": after.Fields["enabled"], "server": after.Fields["server"]}) {
			return nil
		}
		if host == "*" && !strings.Contains(domain, ".") {
			w.Riskf("%s would take over every name in a whole top-level domain", name)
		}
		_, err = b.checkRepointing(ctx, after)
		return err
	})
}

// DeleteDNSOverride implements opnsense_delete_dns_override.
func (b *Box) DeleteDNSOverride(ctx context.Context, args tools.OPNsenseDeleteDNSOverrideArgs) (tool.Result, error) {
	name, uuid := strings.TrimSpace(args.Hostname), asUUID(args.UUID)
	if (name == "") == (uuid == "") {
		return nil, errors.New("give either hostname or uuid")
	} else if name != "" {
		host, domain, err := overrideName(name)
		if err != nil {
			return nil, err
		}
		name = fullName(host, domain)
	}
	return b.write(ctx, func(w *work) error {
		uuids, err := b.overridesWhere(ctx, func(o opnsense.HostOverride) bool {
			return o.UUID == uuid || name != "" && fullName(o.Hostname, o.Domain) == name
		})
		if err != nil {
			return err
		}
		items, err := w.removeAll(ctx, overrideModel, uuids, name+uuid)
		if err != nil {
			return err
		}
		for _, it := range items {
			if aliases, err := b.checkRepointing(ctx, it); err != nil {
				return err
			} else if aliases != nil {
				w.Riskf("its aliases (%s) go with it, and undo does not bring them back", tool.Some(aliases))
			}
		}
		return nil
	})
}

// checkRepointing refuses to change the answer of an override that a box's own
// name depends on. It returns the aliases, which follow the override.
func (b *Box) checkRepointing(ctx context.Context, it item) (aliases []string, err error) {
	reply, err := b.api.ListHostAliases(ctx, opnsense.Grid{})
	if err != nil {
		return nil, err
	}
	name := fullName(it.Fields["hostname"], it.Fields["domain"])
	for _, a := range reply.Rows {
		if a.Host == it.UUID || strings.EqualFold(a.Host, name) { // older grids show a relation by its label
			aliases = append(aliases, fullName(a.Hostname, cmp.Or(a.Domain, it.Fields["domain"])))
		}
	}
	return aliases, b.keepsOwnNames(append(aliases, name)...)
}
