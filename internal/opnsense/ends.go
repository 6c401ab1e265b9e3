package opnsense

import (
	"fmt"
	"net/netip"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// ends holds when each entry of a timed block ends.
type ends map[entry]tool.Time

// ends reads the journal. With an error it still returns what it could read.
func (b *Box) ends() (ends, error) {
	timed, err := change.TimedEdits[entry](b.journal, entryKind{}.Name())
	all := ends{}
	for _, edits := range timed {
		for _, e := range edits {
			if e.After.Address != "" {
				all[entry{Alias: e.After.Alias, Address: e.After.Address}] = tool.At(e.Ends)
			}
		}
	}
	return all, err
}

// where words the ends of the entries that match, in order.
func (all ends) where(matches func(entry) bool, word func(entry, tool.Time) string) (found []string) {
	for e := range all {
		if matches(e) {
			found = append(found, word(e, all[e]))
		}
	}
	slices.Sort(found)
	return found
}

// in lists the timed entries of an alias.
func (all ends) in(alias string) []string {
	return all.where(func(e entry) bool { return e.Alias == alias }, func(e entry, end tool.Time) string { return e.Address + " at " + end.String() })
}

// TimedBlocks returns a sentence for each timed block on a device, and one if the journal cannot be read.
func (b *Box) TimedBlocks(has func(netip.Addr) bool) []string {
	all, err := b.ends()
	return append(all.where(func(e entry) bool { return has(plainAddr(e.Address)) }, func(e entry, end tool.Time) string {
		return fmt.Sprintf("The timed block of %s in %s ends at %s.", e.Address, e.Alias, end)
	}), tool.Caveat(err)...)
}
