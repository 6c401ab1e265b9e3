package pihole

import (
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// Others may edit an array while a change to it is being made, or before that is
// undone. A change answers only for the items that it adds and removes.

// tidy returns one spelling of a value, since FTL tidies case, spaces and addresses.
func tidy(text string) string {
	return strings.Join(tool.Each(strings.Fields(text), func(word string) string {
		word, _ = canonical(word)
		return word
	}), " ")
}

// Kept allows for FTL's tidying, and for any order of items that means the same.
func (settingKind) Kept(want, got setting) bool {
	return slices.Equal(ftl.InOrder(want.Name, tool.Each(want.items(), tidy)), ftl.InOrder(got.Name, tool.Each(got.items(), tidy)))
}

// withoutOthersEdits returns an array as it would be now if nobody else had changed it since the edit began.
func withoutOthersEdits(e change.Edit[setting], now setting) setting {
	before, after := e.Before.items(), e.After.items()
	known, present := map[string]bool{}, map[string]bool{}
	for _, item := range slices.Concat(before, after) {
		known[tidy(item)] = true
	}
	items := slices.DeleteFunc(now.items(), func(item string) bool { return !known[tidy(item)] })
	for _, item := range items {
		present[tidy(item)] = true
	}
	for i, item := range after {
		if !present[tidy(item)] && slices.Contains(before, item) {
			items = slices.Insert(items, min(i, len(items)), item)
		}
	}
	now.Value = rest.JSON(items)
	return now
}

// Rebase takes back an edit to the items of an array, as long as later edits were to other items.
func (k settingKind) Rebase(e change.Edit[setting], now setting, _ change.Leeway) (*setting, bool) {
	before, after, items := e.Before.items(), e.After.items(), now.items()
	added, gone := ftl.Missing(after, before), ftl.Missing(before, after)
	// A change that was cut off may have written only some of its items.
	if !now.value().IsArray() || len(ftl.Missing(added, items)) > 0 && !k.tx.Forced() {
		return nil, false
	}
	later := ftl.Missing(items, slices.Concat(before, after))
	if shares(subjects(now.Name, later), subjects(now.Name, gone)) {
		return nil, false
	}
	items = ftl.Missing(items, added)
	for _, item := range ftl.Missing(gone, items) {
		items = slices.Insert(items, min(slices.Index(before, item), len(items)), item)
	}
	now.Value = rest.JSON(items)
	return &now, true
}

// subjects returns what the items of an array are about. Two items with one subject contradict each other.
func subjects(key string, items []string) (all []string) {
	for _, item := range items {
		switch key {
		case pihole.KeyDNSHosts:
			h := parseHost(item)
			for _, name := range h.names {
				n := hostName(name, h.ip)
				all = append(all, n.name+" "+n.of)
			}
		case pihole.KeyDNSCNAMERecords:
			all = append(all, tool.Each(parseCNAME(item).aliases, bare)...)
		case pihole.KeyDHCPHosts:
			all = append(all, tool.Each(parseReservation(item).all(fieldMAC, fieldIPv4, fieldIPv6, fieldName), tidy)...)
		}
	}
	return all
}
