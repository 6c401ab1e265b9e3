package block

import (
	"fmt"
	"net/netip"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Ends holds when each entry of a timed block ends.
type Ends map[store.Entry]tool.Time

// ReadEnds reads the journal. With an error it still returns what it could read.
func (b Blocker) ReadEnds() (Ends, error) {
	timed, err := change.TimedEdits[store.Entry](b.Journal(), store.EntryKind{}.Name())
	all := Ends{}
	for _, edits := range timed {
		for _, e := range edits {
			if e.After.Address != "" {
				all[store.Entry{Alias: e.After.Alias, Address: e.After.Address}] = tool.At(e.Ends)
			}
		}
	}
	return all, err
}

// where words the ends of the entries that match, in order.
func (all Ends) where(matches func(store.Entry) bool, word func(store.Entry, tool.Time) string) (found []string) {
	for e := range all {
		if matches(e) {
			found = append(found, word(e, all[e]))
		}
	}
	slices.Sort(found)
	return found
}

// In lists the timed entries of an alias.
func (all Ends) In(alias string) []string {
	return all.where(func(e store.Entry) bool { return e.Alias == alias },
		func(e store.Entry, end tool.Time) string { return e.Address + " at " + end.String() })
}

// TimedBlocks returns a sentence for each timed block on a device, and one if the journal cannot be read.
func (b Blocker) TimedBlocks(has func(netip.Addr) bool) []string {
	all, err := b.ReadEnds()
	return append(all.where(func(e store.Entry) bool { return has(pf.Addr(e.Address)) }, func(e store.Entry, end tool.Time) string {
		return fmt.Sprintf("The timed block of %s in %s ends at %s.", e.Address, e.Alias, end)
	}), tool.Caveat(err)...)
}
