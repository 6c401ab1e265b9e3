package flow

import (
	"cmp"
	"errors"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// An Alias is a named set of addresses or ports.
type Alias struct {
	Type    string
	Enabled bool
	Content []string
	Table   string // its name in pf, which a rename has not reached yet
	Stale   bool   // its table does not show what its host names or its feed will give
}

// Listed reports whether an alias's table is made from its content.
func (a Alias) Listed() bool {
	return a.Type == "host" || a.Type == "network" || a.Type == "networkgroup"
}

// An entry is a range of addresses in an alias.
type entry struct {
	first, last netip.Addr
	bits        int // the most specific entry decides
	excluded    bool
}

func entryOf(network netip.Prefix) entry {
	bytes := network.Addr().AsSlice()
	for bit := network.Bits(); bit < len(bytes)*8; bit++ {
		bytes[bit/8] |= 0x80 >> (bit % 8)
	}
	last, _ := netip.AddrFromSlice(bytes)
	return entry{first: network.Masked().Addr(), last: last, bits: network.Bits()}
}

func parseEntry(text string) (e entry, ok bool) {
	text, excluded := strings.CutPrefix(text, "!")
	if network, isNetwork := ParseNetwork(text); isNetwork {
		e, ok = entryOf(network), true
	} else if from, to, isRange := strings.Cut(text, "-"); isRange {
		first, errFirst := netip.ParseAddr(from)
		last, errLast := netip.ParseAddr(to)
		e, ok = entry{first: first, last: last, bits: first.BitLen() - 1}, errFirst == nil && errLast == nil
	}
	e.excluded = excluded
	return e, ok
}

func (e entry) holds(ip netip.Addr) bool { return e.first.Compare(ip) <= 0 && ip.Compare(e.last) <= 0 }

func (e entry) isOnly(ip netip.Addr) bool { return e.first == ip && e.last == ip }

// Names returns the entries of an alias's content that are neither addresses nor other aliases.
func (c *Config) Names(a Alias) []string {
	return slices.DeleteFunc(slices.Clone(a.Content), func(text string) bool {
		_, literal := parseEntry(text)
		_, nested := c.Aliases[text]
		return literal || nested
	})
}

// flatten returns the addresses written in an alias and in those that it nests,
// and the aliases among them that get addresses from elsewhere.
func (c *Config) flatten(name string, within ...string) (entries []entry, fed []string) {
	alias, ok := c.Aliases[name]
	switch {
	case ok && !alias.Enabled, slices.Contains(within, name):
		return nil, nil
	case !alias.Listed():
		return nil, []string{name}
	}
	for _, text := range alias.Content {
		if e, ok := parseEntry(text); ok {
			entries = append(entries, e)
		} else if _, nested := c.Aliases[text]; nested {
			more, moreFed := c.flatten(text, append(within, name)...)
			entries, fed = append(entries, more...), append(fed, moreFed...)
		} else {
			fed = slice.AppendNew(fed, name)
		}
	}
	return entries, fed
}

// An index says in one search what the entries of an alias say of an address.
type index struct {
	starts  []netip.Addr // of the ranges that the entries cut the addresses into
	decides []*entry     // for each range, the most specific entry that holds it
	fed     []string     // see flatten
}

func (c *Config) indexOf(alias string) *index {
	if x := c.indexes[alias]; x != nil {
		return x
	}
	entries, fed := c.flatten(alias)
	x := &index{starts: startsOf(entries), fed: fed}
	x.decides = make([]*entry, len(x.starts))
	for i := range entries {
		e := &entries[i]
		for at := rangeAt(x.starts, e.first); at < len(x.starts) && e.holds(x.starts[at]); at++ {
			if old := x.decides[at]; old == nil || e.bits > old.bits || e.bits == old.bits && e.excluded {
				x.decides[at] = e
			}
		}
	}
	if c.indexes != nil {
		c.indexes[alias] = x
	}
	return x
}

// lookUp returns what the entries say of an address, if anything.
func (x *index) lookUp(ip netip.Addr) (held, found bool) {
	e := x.decides[rangeAt(x.starts, ip)]
	return e != nil && !e.excluded, e != nil
}

// startsOf cuts all addresses into ranges that no entry begins or ends within, and returns their first addresses in order.
func startsOf(entries []entry) []netip.Addr {
	starts := []netip.Addr{netip.IPv4Unspecified(), netip.IPv6Unspecified()}
	for _, e := range entries {
		starts = append(starts, e.first)
		if next := e.last.Next(); next.IsValid() {
			starts = append(starts, next)
		}
	}
	slices.SortFunc(starts, netip.Addr.Compare)
	return slices.Compact(starts)
}

// rangeAt returns the index of the range that holds an address.
func rangeAt(starts []netip.Addr, ip netip.Addr) int {
	at, exact := slices.BinarySearchFunc(starts, ip, netip.Addr.Compare)
	if exact {
		return at
	}
	return max(at-1, 0)
}

func (w *walk) holds(name string, ip netip.Addr) bool {
	if !w.Reloaded {
		if held, err := w.inTable(name, ip); err == nil {
			return held
		}
	}
	x := w.indexOf(name)
	if held, found := x.lookUp(ip); found {
		return held
	}
	return slices.ContainsFunc(x.fed, func(name string) bool { return w.isFed(name, ip) })
}

// isFed reports whether an alias gets an address from a host name, a feed or a program.
func (w *walk) isFed(name string, ip netip.Addr) bool {
	alias := w.Aliases[name]
	held, err := w.inTable(name, ip)
	switch table := cmp.Or(alias.Table, name); {
	case errors.Is(err, errNoTables) && !alias.Stale:
		return w.askAboutf(ip.String()+" in "+table, "the address is in alias %s", name)
	case err != nil && !alias.Stale:
		return w.askf("%s is in table %s (%v)", ip, table, err)
	}
	doubtful := alias.Stale
	if held && w.Before != nil && alias.Listed() {
		// The table may hold it only for an entry that the edit removes.
		written, _ := w.Before.indexOf(alias.Table).lookUp(ip)
		doubtful = doubtful || written
	}
	if doubtful {
		return w.askAboutf(ip.String()+" soon in "+name, "alias %s will hold the address once it is refreshed", name)
	}
	return held
}

var errNoTables = errors.New("pf's tables were not read")

func (c *Config) inTable(name string, ip netip.Addr) (bool, error) {
	if c.Tables == nil {
		return false, errNoTables
	}
	tables, err := c.Tables(ip)
	return slices.Contains(tables, cmp.Or(c.Aliases[name].Table, name)), err
}

// written returns the addresses of one family that a rule's list spells out, and whether they are all that it means.
func (c *Config) written(list string, v4 bool) (entries []entry, exact bool) {
	exact = true
	for _, name := range items(cmp.Or(list, "any")) {
		if e, ok := parseEntry(name); ok {
			entries = append(entries, e)
		} else if networks, ok := c.special(name); ok {
			entries = append(entries, slice.Each(networks, entryOf)...)
		} else if more, fed := c.flatten(name); slices.ContainsFunc(more, func(e entry) bool { return e.excluded }) {
			exact = false
		} else {
			entries, exact = append(entries, more...), exact && len(fed) == 0
		}
	}
	return slices.DeleteFunc(entries, func(e entry) bool { return e.first.Is4() != v4 }), exact
}
