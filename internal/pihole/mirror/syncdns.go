package mirror

import (
	"context"
	"maps"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/localdns"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/settings"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// planLocalDNS writes both arrays in one step, so that FTL restarts at most once.
func (s *syncing) planLocalDNS(ctx context.Context) error {
	tx, err := settings.Open(ctx, s.Box, s.Tx.Tx, []string{pihole.KeyDNSHosts, pihole.KeyDNSCNAMERecords})
	if err != nil {
		return err
	}
	tx.HoldsLists = true
	if rest.PermitOf(ctx).Write { // a dry run has read them already
		if err := tx.ReadLocks(ctx); err != nil {
			return err
		}
	}
	if settings := diffSettings(s.source.config, tx.Config); settings != nil {
		keys := slice.Each(settings, func(d Difference) string { return d.Item })
		s.Notef("Left as they are: the settings %s, which differ. pihole_diff shows the values, and pihole_set_config sets them.", tool.Some(keys))
	}
	hosts, _ := tx.Get(pihole.KeyDNSHosts)
	cnames, _ := tx.Get(pihole.KeyDNSCNAMERecords)
	target := localdns.Records{Hosts: hosts.Items(), CNAMEs: cnames.Items()}
	theirs, ours := s.source.local.ByName(), target.ByName()

	// The source's address replaces the target's alias of the same name, and the reverse.
	contradicted := func(n localdns.Key) bool { return hasRival(theirs, n) }
	// lockedBy returns a key that would have to change for a record, and cannot.
	lockedBy := func(n localdns.Key) string {
		own, other := pihole.KeyDNSHosts, pihole.KeyDNSCNAMERecords
		if n.Type == localdns.TypeCNAME {
			own, other = other, own
		}
		switch {
		case tx.Locks.Of(own) != "":
			return own
		case tx.Locks.Of(other) != "" && (hasRival(ours, n) || contradicted(n)):
			return other
		}
		return ""
	}
	newHosts, newAliases := false, false
	locked := map[string][]string{} // by key, the names and addresses that it holds back
	for _, ptr := range firstNames(s.source.local, target) {
		if newHosts = tx.Locks.Of(pihole.KeyDNSHosts) == ""; !newHosts {
			locked[pihole.KeyDNSHosts] = append(locked[pihole.KeyDNSHosts], ptr.Item)
		}
	}
	left := map[string]bool{}
	for _, n := range localdns.Differing(theirs, ours) {
		switch {
		case theirs[n] == nil && !s.prune && !contradicted(n):
		case slices.ContainsFunc(append(slices.Clone(tx.Own), localdns.BuiltInName), func(own string) bool { return settings.Decides(n.Name, own) }):
			left[n.Name] = true
		case lockedBy(n) != "":
			locked[lockedBy(n)] = slice.Union(locked[lockedBy(n)], n.Name)
		case n.Type == localdns.TypeCNAME:
			newAliases = true
		default:
			newHosts = true
		}
	}
	if len(left) > 0 {
		s.Notef("Left as they are: the records of %s. This server reaches a box by them, "+
			"so set them in the web interface.", tool.Some(slices.Sorted(maps.Keys(left))))
	}
	for _, key := range slices.Sorted(maps.Keys(locked)) {
		s.Notef("Left as they are: the records of %s. %s cannot be changed on the target: %s.", tool.Some(locked[key]), key, tx.Locks.Of(key))
		for _, name := range locked[key] {
			left[name] = true
		}
	}

	// The source's items come first, since an address is known by its first name.
	copied := s.source.local.Only(func(n localdns.Key) bool { return !left[n.Name] })
	kept := target.Only(func(n localdns.Key) bool { return left[n.Name] || theirs[n] == nil && !s.prune && !contradicted(n) })
	if newHosts {
		tx.PutItems(pihole.KeyDNSHosts, append(copied.Hosts, kept.Hosts...))
	}
	if newAliases {
		tx.PutItems(pihole.KeyDNSCNAMERecords, append(copied.CNAMEs, kept.CNAMEs...))
	}
	return nil
}

func hasRival(records map[localdns.Key][]string, n localdns.Key) bool {
	return slices.ContainsFunc(n.Rivals(), func(rival localdns.Key) bool { return records[rival] != nil })
}
