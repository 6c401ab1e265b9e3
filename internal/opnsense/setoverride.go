package opnsense

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"unicode"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

var overrideModel = liveModel(opnsense.ModelOverride, model{
	name: "opnsense.dns_override", noun: "DNS override",
	volatile: []string{"aliascount"},
	loose:    []string{field.OverrideHostname, field.OverrideDomain},
	title:    []string{field.OverrideHostname, field.OverrideDomain},
	shown: []string{
		field.OverrideEnabled, field.OverrideHostname, field.OverrideDomain, field.OverrideRr, field.OverrideServer,
		field.OverrideMx, field.OverrideTxtdata, field.OverrideTTL, field.OverrideDescription,
	},
})

var hostAliasModel = liveModel(opnsense.ModelHostAlias, model{
	name: "opnsense.dns_alias", noun: "DNS override's alias",
	loose: []string{field.HostAliasHostname, field.HostAliasDomain},
	title: []string{field.HostAliasHostname, field.HostAliasDomain},
	shown: []string{field.HostAliasEnabled, field.HostAliasHostname, field.HostAliasDomain, field.HostAliasDescription},
})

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

// runningUnbound reads the hosts, once it is known that Unbound can serve a change.
func (w *work) runningUnbound(ctx context.Context) (*unboundHosts, error) {
	w.needMaster(ctx)
	hosts, err := w.readUnbound(ctx)
	if err == nil && hosts.status != "running" {
		err = fmt.Errorf("nothing was changed: Unbound is not running (it is %s), so its overrides have no effect. "+
			"opnsense_control_service starts it if it is stopped, and Services > Unbound DNS > General enables it", hosts.status)
	}
	return hosts, err
}

// split returns the uuids of the overrides and of the aliases among records.
func split(records []hostRecord) (overrides, aliases []string) {
	for _, r := range records {
		if r.alias == "" {
			overrides = append(overrides, r.override)
		} else {
			aliases = append(aliases, r.alias)
		}
	}
	return overrides, aliases
}

func namesOf(records []hostRecord) []string {
	return tool.Each(records, func(r hostRecord) string { return r.Name })
}

// maxTXT is the most bytes of a TXT record's text, as which Unbound may be set to serve a description.
const maxTXT = 255

// SetDNSOverride implements opnsense_set_dns_override.
func (b *Box) SetDNSOverride(ctx context.Context, args tools.OPNsenseSetDNSOverrideArgs) (tool.Result, error) {
	host, domain, err := overrideName(args.Hostname)
	if err != nil {
		return nil, err
	}
	if d := args.Description; d != nil && (len(*d) > maxTXT || strings.ContainsFunc(*d, unicode.IsControl)) {
		return nil, fmt.Errorf("description must be one line of at most %d bytes", maxTXT)
	}
	name, rr := fullName(host, domain), "A"+when(args.IP.Is6(), "AAA")
	return b.write(ctx, func(w *work) error {
		hosts, err := w.runningUnbound(ctx)
		if err != nil {
			return err
		}
		same := hosts.where(func(r hostRecord) bool { return r.Name == name && r.Type == rr && (r.alias == "" || r.enabled) })
		overrides, aliases := split(same)
		onlyAddress := args.Description == nil && (args.Enabled == nil || *args.Enabled)
		if len(same) == 1 && aliases != nil && plainAddr(same[0].Address) == args.IP && onlyAddress {
			w.Notef("%s is an alias of another override, which has this address already.", name)
			return nil
		}
		if aliases != nil { // the name would have the address of the alias too
			w.Notef("%s was an alias of another override, and is now an override of its own.", name)
			if _, err := w.removeAll(ctx, hostAliasModel, aliases, name); err != nil {
				return err
			}
		}
		t, it, err := w.oneOrBlank(ctx, overrideModel, overrides, name, "opnsense_delete_dns_override")
		if err != nil {
			return err
		}
		values := fields{}
		values.flag(field.OverrideEnabled, args.Enabled)
		values.text(field.OverrideDescription, args.Description)
		if plainAddr(it.Fields[field.OverrideServer]) != args.IP {
			values[field.OverrideServer] = args.IP.String()
		}
		if it.Fields[field.OverrideDomain] == "" {
			values[field.OverrideHostname], values[field.OverrideDomain], values[field.OverrideRr] = host, domain, rr
		}
		after := overrideModel.with(it, values)
		t.Put(after)
		if args.Enabled == nil && after.Fields[field.OverrideEnabled] == "0" {
			w.Notef("The override is disabled. enabled=true puts it in force.")
		}
		answer := fields{field.OverrideEnabled: after.Fields[field.OverrideEnabled], field.OverrideServer: after.Fields[field.OverrideServer]}
		if aliases == nil && overrideModel.has(it, answer) {
			return nil
		}
		if host == "*" && !strings.Contains(domain, ".") {
			w.Riskf("%s would take over every name in a whole top-level domain", name)
		}
		followers := namesOf(hosts.where(func(r hostRecord) bool { return r.override == it.UUID && r.alias != "" }))
		if len(followers) > 0 {
			w.Notef("Its aliases follow it: %s.", tool.Some(followers))
		}
		if err := b.keepsOwnNames(append(followers, name)...); err != nil || after.Fields[field.OverrideEnabled] == "0" {
			return err
		}
		return hosts.checkTop(name, rr, args.IP)
	})
}

// checkTop refuses different addresses for a wildcard and for its domain itself.
// They are one name to Unbound, which would answer everything below it with both.
func (h *unboundHosts) checkTop(name, rr string, ip netip.Addr) error {
	other, wildcard := strings.CutPrefix(name, "*.")
	if !wildcard {
		other = "*." + name
	}
	for _, r := range h.served() {
		if r.Name == other && r.Type == rr && plainAddr(r.Address) != ip {
			return fmt.Errorf("refused, and nothing was changed: Unbound keeps %s and %s as one name, so both would answer with %s and %s. "+
				"First remove %[2]s with opnsense_delete_dns_override", name, other, ip, r.Address)
		}
	}
	return nil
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
		hosts, err := w.runningUnbound(ctx)
		if err != nil {
			return err
		}
		asked := hosts.where(func(r hostRecord) bool { return r.Name == name || cmp.Or(r.alias, r.override) == uuid })
		overrides, aliases := split(asked)
		followers := hosts.where(func(r hostRecord) bool { return slices.Contains(overrides, r.override) && !slices.Contains(asked, r) })
		if len(followers) > 0 {
			w.Riskf("its aliases (%s) go with it", tool.Some(namesOf(followers)))
		}
		if err := b.keepsOwnNames(namesOf(slices.Concat(asked, followers))...); err != nil {
			return err
		}
		// The firewall would delete the followers itself, but an undo could not bring those back.
		_, following := split(followers)
		if aliases = append(aliases, following...); aliases != nil {
			_, err = w.removeAll(ctx, hostAliasModel, aliases, name+uuid)
		}
		if err == nil && (overrides != nil || aliases == nil) {
			_, err = w.removeAll(ctx, overrideModel, overrides, name+uuid)
		}
		return err
	})
}
