package pihole

import (
	"context"
	"maps"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// planLocalDNS writes both arrays in one step, so that FTL restarts at most once.
func (s *syncing) planLocalDNS(ctx context.Context) error {
	tx, err := s.box.openConfig(ctx, s.Tx, []string{pihole.KeyDNSHosts, pihole.KeyDNSCNAMERecords})
	if err != nil {
		return err
	}
	tx.holdsLists = true
	if rest.PermitOf(ctx).Write { // a dry run has read them already
		if err := tx.readLocks(ctx); err != nil {
			return err
		}
	}
	if settings := diffSettings(s.source.config, tx.config); settings != nil {
		keys := tool.Each(settings, func(d Difference) string { return d.Item })
		s.Notef("Left as they are: the settings %s, which differ. pihole_diff shows the values, and pihole_set_config sets them.", tool.Some(keys))
	}
	hosts, _ := tx.Get(pihole.KeyDNSHosts)
	cnames, _ := tx.Get(pihole.KeyDNSCNAMERecords)
	target := localDNS{hosts.items(), cnames.items()}
	theirs, ours := s.source.local.records(), target.records()

	// A name cannot have both an address and an alias, so the source's sort replaces the other.
	contradicted := func(n localName) bool {
		if n.of == typeCNAME {
			return theirs[localName{n.name, "A"}] != nil || theirs[localName{n.name, "AAAA"}] != nil
		}
		return theirs[localName{n.name, typeCNAME}] != nil
	}
	// lockedBy returns a key that would have to change for a record, and cannot.
	lockedBy := func(n localName) string {
		own, other, rival := pihole.KeyDNSHosts, pihole.KeyDNSCNAMERecords, ours[localName{n.name, typeCNAME}]
		if n.of == typeCNAME {
			own, other, rival = pihole.KeyDNSCNAMERecords, pihole.KeyDNSHosts, slices.Concat(ours[localName{n.name, "A"}], ours[localName{n.name, "AAAA"}])
		}
		switch {
		case tx.locks.Of(own) != "":
			return own
		case tx.locks.Of(other) != "" && (len(rival) > 0 || contradicted(n)):
			return other
		}
		return ""
	}
	newHosts, newAliases := false, false
	locked := map[string][]string{} // by key, the names and addresses that it holds back
	for _, ptr := range firstNames(s.source.local, target) {
		if newHosts = tx.locks.Of(pihole.KeyDNSHosts) == ""; !newHosts {
			locked[pihole.KeyDNSHosts] = append(locked[pihole.KeyDNSHosts], ptr.Item)
		}
	}
	left := map[string]bool{}
	for _, n := range differing(theirs, ours) {
		switch {
		case theirs[n] == nil && !s.prune && !contradicted(n):
		case slices.ContainsFunc(append(slices.Clone(tx.own), builtInName), func(own string) bool { return decides(n.name, own) }):
			left[n.name] = true
		case lockedBy(n) != "":
			locked[lockedBy(n)] = union(locked[lockedBy(n)], n.name)
		case n.of == typeCNAME:
			newAliases = true
		default:
			newHosts = true
		}
	}
	if len(left) > 0 {
		s.Notef("Left as they are: the records of %s. This server reaches a box by them, so set them in the web interface.", tool.Some(slices.Sorted(maps.Keys(left))))
	}
	for _, key := range slices.Sorted(maps.Keys(locked)) {
		s.Notef("Left as they are: the records of %s. %s cannot be changed on the target: %s.", tool.Some(locked[key]), key, tx.locks.Of(key))
		for _, name := range locked[key] {
			left[name] = true
		}
	}

	// The source's items come first, since an address is known by its first name.
	copied := s.source.local.only(func(n localName) bool { return !left[n.name] })
	kept := target.only(func(n localName) bool { return left[n.name] || theirs[n] == nil && !s.prune && !contradicted(n) })
	if newHosts {
		tx.putItems(pihole.KeyDNSHosts, append(copied.hosts, kept.hosts...))
	}
	if newAliases {
		tx.putItems(pihole.KeyDNSCNAMERecords, append(copied.cnames, kept.cnames...))
	}
	return nil
}
