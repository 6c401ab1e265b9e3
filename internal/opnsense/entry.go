package opnsense

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// An entry is an address or a network in the pf table of an alias.
type entry struct {
	Alias   string `json:"alias"`
	Address string `json:"address"` // as pf spells it
	owner
}

// An owner is the device that a block put an address in an alias for. Only the journal knows it.
type owner struct {
	MAC  string `json:"-"`
	Name string `json:"-"`
}

// Key implements [change.Object].
func (e entry) Key() string { return e.Alias + " " + e.Address }

// pfSpelling is the only text by which the firewall finds an entry to delete.
func pfSpelling(network netip.Prefix) string {
	if network.IsSingleIP() {
		return network.Addr().String()
	}
	return network.Masked().String()
}

// savesEntries reports whether a change to an alias's table is also saved as its content.
func savesEntries(a opnsense.Alias) bool { return a.Type == "host" || a.Type == "network" }

// lists reports whether an alias's content has an address in a spelling that the firewall matches to it.
func lists(a opnsense.Alias, address string) bool {
	mask := cmp.Or(when(strings.Contains(address, ":"), "/128"), "/32")
	return slices.ContainsFunc(contentOf(a), func(line string) bool { return line == address || line == address+mask })
}

// openEntries reads the tables that these keys are in.
func (w *work) openEntries(ctx context.Context, keys ...string) (*change.Table[entry], error) {
	return w.openOwned(ctx, nil, keys...)
}

// openOwned is openEntries for a change that knows the owners of entries, by key.
func (w *work) openOwned(ctx context.Context, owners map[string]owner, keys ...string) (*change.Table[entry], error) {
	w.needMaster(ctx)
	table, err := change.Open(ctx, w.Tx, entryKind{w.box, owners}, keys...)
	w.entries = append(w.entries, table)
	return table, err
}

// entryKind is the [change.Kind] of table entries. They are live as soon as they are written.
type entryKind struct {
	box    *Box
	owners map[string]owner
}

func (entryKind) Name() string { return "opnsense.alias_entry" }

// Load reads the whole of every table that a key names. An alias's name will do as a key.
func (k entryKind) Load(ctx context.Context, keys []string) (entries []entry, err error) {
	var aliases []string
	for _, key := range keys {
		alias, _, _ := strings.Cut(key, " ")
		aliases = tool.AppendNew(aliases, alias)
	}
	for _, alias := range aliases {
		reply, err := k.box.api.ListTableEntries(ctx, alias, opnsense.Grid{})
		if err != nil {
			return nil, err
		}
		for _, row := range reply.Rows {
			e := entry{Alias: alias, Address: row.IP}
			e.owner = k.owners[e.Key()]
			entries = append(entries, e)
		}
	}
	return entries, nil
}

// Check keeps everything but addresses from the firewall, which takes "ALL" as the whole table.
func (entryKind) Check(e change.Edit[entry]) error {
	_, err := parseEntry(e.Subject().Address)
	return err
}

func parseEntry(text string) (netip.Prefix, error) {
	if ip, err := netip.ParseAddr(text); err == nil && ip.Zone() == "" {
		return ip.Unmap().Prefix(ip.Unmap().BitLen())
	}
	network, err := netip.ParsePrefix(text) // not masked, so that a slip can be told from a network
	if err != nil {
		return network, fmt.Errorf("%s is not an address or a network. Host names, ranges and exclusions are set with opnsense_set_alias", tool.Quote(text))
	}
	return network, nil
}

func (k entryKind) Apply(ctx context.Context, edits []change.Edit[entry]) error {
	var saved opnsense.AliasesReply
	if slices.ContainsFunc(edits, func(e change.Edit[entry]) bool { return e.After != nil }) {
		var err error
		if saved, err = k.box.api.ListAliases(ctx, opnsense.Grid{}); err != nil {
			return err
		}
	}
	for _, e := range edits {
		it := e.Subject()
		// Adding what is saved but missing from the table could save it twice.
		listed := slices.ContainsFunc(saved.Rows, func(a opnsense.Alias) bool { return a.Name == it.Alias && lists(a, it.Address) })
		if e.After == nil || listed {
			if err := k.box.api.DeleteTableEntry(ctx, it.Alias, opnsense.DeleteTableEntryBody{Address: it.Address}); err != nil {
				return err
			}
		}
		if e.After != nil {
			if err := k.box.api.AddTableEntry(ctx, it.Alias, opnsense.AddTableEntryBody{Address: it.Address}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (entryKind) Describe(e change.Edit[entry]) change.Change {
	return change.Diff(e.Subject().Address+" in alias "+e.Subject().Alias, e.Before != nil, e.After != nil)
}
