package pihole

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A Difference is something that two Pi-holes do not have alike.
type Difference struct {
	tools.PiholeDiffRow
	// Harmless says that only a comment differs.
	Harmless bool
}

const absent = "absent"

// Diff compares two Pi-holes. It fails unless it has read all of both. halfLoaded
// are the lists that both have enabled, and only one has downloaded.
func Diff(ctx context.Context, source, target *Box) (all []Difference, halfLoaded, notes []string, err error) {
	var sides [2]contents
	for i, box := range []*Box{source, target} { // in turn, since reading takes several times the memory of what is kept
		if sides[i], err = box.contents(ctx); err != nil {
			return nil, nil, nil, fmt.Errorf("nothing was compared, since %s could not be read: %w", box.Instance, err)
		}
		ends := box.ends(sides[i].groups)
		notes = append(notes, tool.Caveat(ends.unread)...)
		for j, e := range sides[i].entries {
			sides[i].entries[j].ends = ends.of(e)
		}
	}
	a, b := &sides[0], &sides[1]
	if err := a.inTermsOf(b.groups, b.clients); err != nil {
		return nil, nil, nil, err
	}
	all = slices.Concat(
		diffRows("group", a.groups, b.groups), diffRows("client", a.clients, b.clients),
		diffRows("list", a.lists, b.lists), diffRows("entry", a.entries, b.entries),
	)
	showEnds(all, a.entries, b.entries)
	ours, theirs := a.local.records(), b.local.records()
	for _, n := range differing(ours, theirs) {
		answers := func(records map[localName][]string) string { return cmp.Or(strings.Join(records[n], ", "), absent) }
		all = append(all, Difference{PiholeDiffRow: tools.PiholeDiffRow{Kind: n.of + " record", Item: n.name, Source: answers(ours), Target: answers(theirs)}})
	}
	for _, row := range firstNames(a.local, b.local) {
		all = append(all, Difference{PiholeDiffRow: row})
	}
	all = append(all, diffSettings(a.config, b.config)...)
	for _, l := range a.lists {
		if slices.ContainsFunc(b.lists, func(o list) bool { return o.Key() == l.Key() && o.Enabled && l.Enabled && o.fetched() != l.fetched() }) {
			halfLoaded = append(halfLoaded, l.URL)
		}
	}
	return all, halfLoaded, notes, nil
}

// showEnds adds its end to each side of a difference that is a timed entry.
func showEnds(all []Difference, source, target []entry) {
	endings := func(entries []entry) map[string]string {
		byKey := map[string]string{}
		for _, e := range entries {
			if e.ends != "" {
				byKey[e.Key()] = ending(e.ends)
			}
		}
		return byKey
	}
	ours, theirs := endings(source), endings(target)
	for i, d := range all {
		if d.Kind == "entry" {
			all[i].Source += ours[d.Item]
			all[i].Target += theirs[d.Item]
		}
	}
}

// traits is what a row has beside its key, in words. The comment comes last.
type traits [3]string

func (g group) traits() traits  { return traits{onOff(g.Enabled), "", commented(g.Comment)} }
func (c client) traits() traits { return traits{"", grouped(c.Groups), commented(c.Comment)} }
func (l list) traits() traits {
	return traits{onOff(l.Enabled), grouped(l.Groups), commented(l.Comment)}
}
func (e entry) traits() traits {
	return traits{onOff(e.Enabled), grouped(e.Groups), commented(e.Comment)}
}

func onOff(enabled bool) string {
	if enabled {
		return "enabled"
	}
	return "disabled"
}

func grouped(names []string) string {
	if len(names) == 0 {
		return "in no group"
	}
	return "in " + strings.Join(tool.Each(names, strconv.Quote), ", ")
}

func commented(text string) string {
	if text == "" {
		return ""
	}
	return "comment " + strconv.Quote(text)
}

// against words the traits that other lacks.
func (t traits) against(other traits) string {
	if t == (traits{}) {
		return absent
	}
	var own []string
	for i := range t {
		if t[i] != other[i] {
			own = tool.AppendNew(own, t[i])
		}
	}
	return cmp.Or(strings.Join(own, "; "), "no comment")
}

func diffRows[T row[T]](kind string, source, target []T) (found []Difference) {
	unpaired := make(map[string]*T, len(target))
	for i, r := range target {
		unpaired[r.Key()] = &target[i]
	}
	sides := map[string][2]traits{} // of the rows that differ
	for _, r := range source {
		key, both := r.Key(), [2]traits{r.traits()}
		if other := unpaired[key]; other != nil {
			both[1] = (*other).traits()
			delete(unpaired, key)
		}
		if both[0] != both[1] {
			sides[key] = both
		}
	}
	for key, r := range unpaired {
		sides[key] = [2]traits{1: (*r).traits()}
	}
	for _, key := range slices.Sorted(maps.Keys(sides)) {
		a, b := sides[key][0], sides[key][1]
		row := tools.PiholeDiffRow{Kind: kind, Item: key, Source: a.against(b), Target: b.against(a)}
		found = append(found, Difference{row, a[0] == b[0] && a[1] == b[1]})
	}
	return found
}
