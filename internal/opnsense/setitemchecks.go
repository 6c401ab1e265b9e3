package opnsense

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// These checks are for the items that decide where names point.

// checkAsTypedTool gives an edit the checks of the typed tool that writes the same model. Either state may be nil.
func (e itemEditor) checkAsTypedTool(ctx context.Context, before, after *store.Item) error {
	edit := change.Edit[store.Item]{Before: before, After: after}
	switch e.model {
	case store.OverrideModel, store.HostAliasModel:
		return e.checkUnboundHost(ctx, edit)
	case store.DnsmasqHostModel:
		return e.checkDnsmasqHost(edit)
	}
	return nil
}

func (e itemEditor) checkUnboundHost(ctx context.Context, edit change.Edit[store.Item]) error {
	hosts, err := e.RunningUnbound(ctx)
	if err != nil {
		return err
	}
	uuid, values := edit.Subject().UUID, cmp.Or(edit.After, &store.Item{}).Fields
	if len(values[field.OverrideDescription]) > maxTXT || len(values[field.OverrideTxtdata]) > maxTXT {
		return fmt.Errorf("description and txtdata can each have at most %d bytes", maxTXT)
	}
	if e.model.OnlyDescribes(edit) {
		return nil
	}
	after := hosts.Clone()
	after.Edit(e.model, uuid, values)
	touched := func(r store.HostRecord) bool { return r.Override == uuid || r.Alias == uuid }
	if err := e.Firewall.KeepsOwnNames(store.NamesOf(slices.Concat(hosts.Where(touched), after.Where(touched)))...); err != nil {
		return err
	}
	followers := hosts.Where(func(r store.HostRecord) bool { return r.Override == uuid && r.Alias != "" })
	if edit.After == nil && len(followers) > 0 {
		return fmt.Errorf("nothing was changed: its aliases (%s) would go with it. "+
			"Use opnsense_delete_dns_override, whose undo brings them back", tool.Some(store.NamesOf(followers)))
	}
	for _, r := range after.Where(func(r store.HostRecord) bool { return touched(r) && r.Enabled }) {
		if zone, wildcard := strings.CutPrefix(r.Name, "*."); wildcard && !strings.Contains(zone, ".") {
			e.Riskf("%s would take over every name in a whole top-level domain", r.Name)
		}
		if r.Type != "A" && r.Type != "AAAA" {
			continue
		}
		ip := pf.Addr(r.Address)
		if !ip.IsValid() || ip.Is4() != (r.Type == "A") {
			return fmt.Errorf("a record of type %s needs an address of that IP version in server", r.Type)
		}
		if err := after.CheckTop(r.Name, r.Type, ip); err != nil {
			return err
		}
	}
	return nil
}

func (e itemEditor) checkDnsmasqHost(edit change.Edit[store.Item]) error {
	before, after := cmp.Or(edit.Before, &store.Item{}).Fields, cmp.Or(edit.After, &store.Item{}).Fields
	device := []string{field.DnsmasqHostHWAddr, field.DnsmasqHostClientID}
	reserves := slices.ContainsFunc(device, func(name string) bool { return before[name] != "" || after[name] != "" })
	moves := slices.ContainsFunc(append(device, field.DnsmasqHostIP), func(name string) bool { return before[name] != after[name] })
	if reserves && moves {
		return errors.New("nothing was changed: this host is a DHCP reservation. " +
			"Use opnsense_set_dhcp_reservation, which checks that the address is free, or opnsense_delete_dhcp_reservation")
	}
	if e.model.OnlyDescribes(edit) {
		return nil
	}
	var names []string
	for _, host := range store.StatesOf(edit) {
		names = append(names, remote.FullName(host[field.DnsmasqHostHost], host[field.DnsmasqHostDomain]))
		names = slices.Concat(names, pf.List(host[field.DnsmasqHostAliases]), pf.List(host[field.DnsmasqHostCnames]))
	}
	return e.Firewall.KeepsOwnNames(names...)
}
