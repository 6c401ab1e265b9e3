package pihole

import (
	"context"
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
	taken := map[localName]bool{}
	var left []string
	for _, n := range differing(theirs, ours) {
		switch {
		case theirs[n] == nil && !s.prune && !contradicted(n):
		case slices.ContainsFunc(append(slices.Clone(tx.own), builtInName), func(own string) bool { return decides(n.name, own) }):
			left = tool.AppendNew(left, n.name)
		default:
			taken[n] = true
		}
	}
	if left != nil {
		s.Notef("Left as they are, since this server reaches a box by them: the records of %s. Set them in the web interface.", tool.Some(left))
	}
	kept, added := target.only(func(n localName) bool { return !taken[n] }), s.source.local.only(func(n localName) bool { return taken[n] })
	put := func(key string, had, merged, source []string) {
		if slices.Equal(had, merged) {
			return
		} else if s.prune && left == nil { // in its order, which decides an address's first name
			merged = source
		}
		tx.putItems(key, merged)
	}
	put(keyHosts, target.hosts, append(kept.hosts, added.hosts...), s.source.local.hosts)
	put(keyCNAMEs, target.cnames, append(kept.cnames, added.cnames...), s.source.local.cnames)
	return nil
}
