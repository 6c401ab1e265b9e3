package settings

import (
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/localdns"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/ftlconfig"
)

// Others may edit an array while a change to it is being made, or before that is
// undone. A change answers only for the items that it adds and removes.

// Tidy returns one spelling of a value, since FTL tidies case, spaces and addresses.
func Tidy(text string) string {
	return strings.Join(slice.Each(strings.Fields(text), func(word string) string {
		word, _ = rules.Canonical(word)
		return word
	}), " ")
}

// Kept allows for FTL's tidying, and for any order of items that means the same.
func (settingKind) Kept(want, got Setting) bool {
	return slices.Equal(ftlconfig.InOrder(want.Name, slice.Each(want.Items(), Tidy)), ftlconfig.InOrder(got.Name, slice.Each(got.Items(), Tidy)))
}

// withoutOthersEdits returns an array as it would be now if nobody else had changed it since the edit began.
func withoutOthersEdits(e change.Edit[Setting], now Setting) Setting {
	before, after := e.Before.Items(), e.After.Items()
	known := slice.Set(slices.Concat(before, after), Tidy)
	items := slices.DeleteFunc(now.Items(), func(item string) bool { return !known[Tidy(item)] })
	present := slice.Set(items, Tidy)
	for i, item := range after {
		if !present[Tidy(item)] && slices.Contains(before, item) {
			items = slices.Insert(items, min(i, len(items)), item)
		}
	}
	now.Value = rest.JSON(items)
	return now
}

// Rebase takes back an edit to the items of an array, as long as later edits were to other items.
func (k settingKind) Rebase(e change.Edit[Setting], now Setting, _ change.UndoMode) (*Setting, bool) {
	before, after, items := e.Before.Items(), e.After.Items(), now.Items()
	added, gone := slice.Missing(after, before), slice.Missing(before, after)
	// A change that was cut off may have written only some of its items.
	if !now.Parsed().IsArray() || len(slice.Missing(added, items)) > 0 && !k.tx.Forced() {
		return nil, false
	}
	later := slice.Missing(items, slices.Concat(before, after))
	if slice.Overlap(subjects(now.Name, later), subjects(now.Name, gone)) {
		return nil, false
	}
	items = slice.Missing(items, added)
	for _, item := range slice.Missing(gone, items) {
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
			h := localdns.ParseHost(item)
			for _, name := range h.Names {
				n := localdns.HostKey(name, h.IP)
				all = append(all, n.Name+" "+n.Type)
			}
		case pihole.KeyDNSCNAMERecords:
			all = append(all, slice.Each(localdns.ParseCNAME(item).Aliases, localdns.Bare)...)
		case pihole.KeyDHCPHosts:
			all = append(all, slice.Each(localdns.ParseReservation(item).All(localdns.FieldMAC, localdns.FieldIPv4, localdns.FieldIPv6, localdns.FieldName), Tidy)...)
		}
	}
	return all
}
