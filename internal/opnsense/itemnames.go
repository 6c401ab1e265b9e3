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
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/form"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// These checks are for the items that decide where names point.

// checkAsTypedTool gives an edit the checks of the typed tool that writes the same model. Either state may be nil.
func (e itemEditor) checkAsTypedTool(ctx context.Context, before, after *item) error {
	edit := change.Edit[item]{Before: before, After: after}
	switch e.model {
	case overrideModel, hostAliasModel:
		return e.checkUnboundHost(ctx, edit)
	case dnsmasqHostModel:
		return e.checkDnsmasqHost(edit)
	}
	return nil
}

// statesOf returns the fields that an item has before and after an edit, as far as it exists.
func statesOf(e change.Edit[item]) (states []fields) {
	for _, it := range []*item{e.Before, e.After} {
		if it != nil {
			states = append(states, it.Fields)
		}
	}
	return states
}

// onlyDescribes reports whether an edit changes nothing but the item's description.
func (m *model) onlyDescribes(e change.Edit[item]) bool {
	if e.Before == nil || e.After == nil {
		return false
	}
	for name := range m.differing(e.After, e.Before) {
		if !form.IsDescription(name) {
			return false
		}
	}
	return true
}

func (e itemEditor) checkUnboundHost(ctx context.Context, edit change.Edit[item]) error {
	hosts, err := e.runningUnbound(ctx)
	if err != nil {
		return err
	}
	uuid, values := edit.Subject().UUID, cmp.Or(edit.After, &item{}).Fields
	if len(values[field.OverrideDescription]) > maxTXT || len(values[field.OverrideTxtdata]) > maxTXT {
		return fmt.Errorf("description and txtdata can each have at most %d bytes", maxTXT)
	}
	if e.model.onlyDescribes(edit) {
		return nil
	}
	after := hosts.clone()
	after.edit(e.model, uuid, values)
	touched := func(r hostRecord) bool { return r.override == uuid || r.alias == uuid }
	if err := e.box.keepsOwnNames(namesOf(slices.Concat(hosts.where(touched), after.where(touched)))...); err != nil {
		return err
	}
	followers := hosts.where(func(r hostRecord) bool { return r.override == uuid && r.alias != "" })
	if edit.After == nil && len(followers) > 0 {
		return fmt.Errorf("nothing was changed: its aliases (%s) would go with it. Use opnsense_delete_dns_override, whose undo brings them back", tool.Some(namesOf(followers)))
	}
	for _, r := range after.where(func(r hostRecord) bool { return touched(r) && r.enabled }) {
		if zone, wildcard := strings.CutPrefix(r.Name, "*."); wildcard && !strings.Contains(zone, ".") {
			e.Riskf("%s would take over every name in a whole top-level domain", r.Name)
		}
		if r.Type != "A" && r.Type != "AAAA" {
			continue
		}
		ip := plainAddr(r.Address)
		if !ip.IsValid() || ip.Is4() != (r.Type == "A") {
			return fmt.Errorf("a record of type %s needs an address of that IP version in server", r.Type)
		}
		if err := after.checkTop(r.Name, r.Type, ip); err != nil {
			return err
		}
	}
	return nil
}

func (e itemEditor) checkDnsmasqHost(edit change.Edit[item]) error {
	before, after := cmp.Or(edit.Before, &item{}).Fields, cmp.Or(edit.After, &item{}).Fields
	device := []string{field.DnsmasqHostHWAddr, field.DnsmasqHostClientID}
	reserves := slices.ContainsFunc(device, func(name string) bool { return before[name] != "" || after[name] != "" })
	moves := slices.ContainsFunc(append(device, field.DnsmasqHostIP), func(name string) bool { return before[name] != after[name] })
	if reserves && moves {
		return errors.New("nothing was changed: this host is a DHCP reservation. Use opnsense_set_dhcp_reservation, which checks that the address is free, or opnsense_delete_dhcp_reservation")
	}
	if e.model.onlyDescribes(edit) {
		return nil
	}
	var names []string
	for _, host := range statesOf(edit) {
		names = append(names, fullName(host[field.DnsmasqHostHost], host[field.DnsmasqHostDomain]))
		names = slices.Concat(names, list(host[field.DnsmasqHostAliases]), list(host[field.DnsmasqHostCnames]))
	}
	return e.box.keepsOwnNames(names...)
}

// guardForwarder judges an item that sends the queries for a domain, or for all, to another server.
func (w *work) guardForwarder(e change.Edit[item], domainField string) error {
	for _, forwarder := range statesOf(e) {
		domain := strings.Trim(forwarder[domainField], ".*#")
		if domain == "" {
			return w.riskDNS("it decides where every query goes")
		}
		if err := w.box.keepsOwnNames("*." + domain); err != nil {
			return err
		}
		if !strings.Contains(domain, ".") {
			w.Riskf("it decides where the queries for the whole top-level domain %s go", domain)
		}
	}
	return nil
}

// guardAccessList lets only a new list that allows queries through without a question.
func (w *work) guardAccessList(e change.Edit[item]) error {
	if e.Before == nil && strings.HasPrefix(e.After.Fields[field.AccessListAction], "allow") {
		return nil
	}
	return w.riskDNS("it can keep devices from querying the resolver")
}

// riskDNS is for an edit that can break DNS for anyone. This server could undo that only if it needs no DNS to reach the firewall.
func (w *work) riskDNS(why string) error {
	if slices.Contains(w.box.ownNames(), strings.ToLower(strings.TrimSuffix(w.box.host, "."))) {
		return fmt.Errorf("refused, and nothing was changed: %s, and this server needs DNS to find %s. Use the web interface, or first give OPNSENSE_URL by address", why, w.box.host)
	}
	w.Riskf("%s, so a mistake leaves them without DNS", why)
	return nil
}
