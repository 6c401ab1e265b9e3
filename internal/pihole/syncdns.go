package pihole

import (
	"context"
	"maps"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// planLocalDNS writes both arrays in one request, so that FTL restarts at most once.
func (s *syncing) planLocalDNS(ctx context.Context) error {
	tx, err := s.box.openConfig(ctx, s.Tx, []string{keyHosts, keyCNAMEs})
	if err != nil {
		return err
	}
	tx.holdsLists = true
	hosts, _ := tx.Get(keyHosts)
	cnames, _ := tx.Get(keyCNAMEs)
	target := localDNS{hosts.items(), cnames.items()}
	theirs, ours := s.source.local.records(), target.records()

	// A name cannot have both an address and an alias, so the source's sort replaces the other.
	contradicted := func(n localName) bool {
		if n.of == typeCNAME {
			return theirs[localName{n.name, "A"}] != nil || theirs[localName{n.name, "AAAA"}] != nil
		}
		return theirs[localName{n.name, typeCNAME}] != nil
	}
	newHosts, newAliases := firstNames(s.source.local, target) != nil, false
	left := map[string]bool{}
	for _, n := range differing(theirs, ours) {
		switch {
		case theirs[n] == nil && !s.prune && !contradicted(n):
		case slices.ContainsFunc(append(slices.Clone(tx.own), builtInName), func(own string) bool { return decides(n.name, own) }):
			left[n.name] = true
		case n.of == typeCNAME:
			newAliases = true
		default:
			newHosts = true
		}
	}
	if len(left) > 0 {
		s.Notef("Left as they are: the records of %s. This server reaches a box by them, so set them in the web interface.", tool.Some(slices.Sorted(maps.Keys(left))))
	}

	// The source's items come first, since an address is known by its first name.
	copied := s.source.local.only(func(n localName) bool { return !left[n.name] })
	kept := target.only(func(n localName) bool { return left[n.name] || theirs[n] == nil && !s.prune && !contradicted(n) })
	if newHosts {
		tx.putItems(keyHosts, append(copied.hosts, kept.hosts...))
	}
	if newAliases {
		tx.putItems(keyCNAMEs, append(copied.cnames, kept.cnames...))
	}
	return nil
}
