package mirror

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/instance"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/localdns"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/settings"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/ftlconfig"
)

// A Difference is something that two Pi-holes do not have alike.
type Difference struct {
	tools.PiholeDiffRow
	// Harmless says that only a comment differs.
	Harmless bool
}

// Diff compares two Pi-holes. It fails unless it has read all of both. halfLoaded
// are the lists that both have enabled, and only one has downloaded.
func Diff(ctx context.Context, source, target *instance.Pihole) (all []Difference, halfLoaded, notes []string, err error) {
	var sides [2]contents
	for i, box := range []*instance.Pihole{source, target} { // in turn, since reading takes several times the memory of what is kept
		if sides[i], err = readContents(ctx, box); err != nil {
			return nil, nil, nil, fmt.Errorf("nothing was compared, since %s could not be read: %w", box.Instance, err)
		}
		ends := rules.ReadEnds(box.Journal(), sides[i].groups)
		notes = append(notes, tool.Caveat(ends.Unread)...)
		for j, e := range sides[i].entries {
			sides[i].entries[j].Ends = ends.Of(e)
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
	ours, theirs := a.local.ByName(), b.local.ByName()
	for _, n := range localdns.Differing(ours, theirs) {
		answers := func(records map[localdns.Key][]string) string {
			return cmp.Or(strings.Join(records[n], ", "), rules.Absent)
		}
		all = append(all, Difference{PiholeDiffRow: tools.PiholeDiffRow{Kind: n.Type + " record", Item: n.Name, Source: answers(ours), Target: answers(theirs)}})
	}
	for _, row := range firstNames(a.local, b.local) {
		all = append(all, Difference{PiholeDiffRow: row})
	}
	all = append(all, diffSettings(a.config, b.config)...)
	for _, l := range a.lists {
		if slices.ContainsFunc(b.lists, func(o rules.List) bool {
			return o.Key() == l.Key() && o.Enabled && l.Enabled && o.Fetched() != l.Fetched()
		}) {
			halfLoaded = append(halfLoaded, l.URL)
		}
	}
	return all, halfLoaded, notes, nil
}

// showEnds adds its end to each side of a difference that is a timed entry.
func showEnds(all []Difference, source, target []rules.Entry) {
	endings := func(entries []rules.Entry) map[string]string {
		byKey := map[string]string{}
		for _, e := range entries {
			if e.Ends != "" {
				byKey[e.Key()] = rules.Ending(e.Ends)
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

func diffRows[T rules.Row[T]](kind string, source, target []T) (found []Difference) {
	unpaired := make(map[string]*T, len(target))
	for i, r := range target {
		unpaired[r.Key()] = &target[i]
	}
	sides := map[string][2]rules.Traits{} // of the rows that differ
	for _, r := range source {
		key, both := r.Key(), [2]rules.Traits{r.Traits()}
		if other := unpaired[key]; other != nil {
			both[1] = (*other).Traits()
			delete(unpaired, key)
		}
		if both[0] != both[1] {
			sides[key] = both
		}
	}
	for key, r := range unpaired {
		sides[key] = [2]rules.Traits{1: (*r).Traits()}
	}
	for _, key := range slices.Sorted(maps.Keys(sides)) {
		a, b := sides[key][0], sides[key][1]
		row := tools.PiholeDiffRow{Kind: kind, Item: key, Source: a.Against(b), Target: b.Against(a)}
		found = append(found, Difference{row, a[0] == b[0] && a[1] == b[1]})
	}
	return found
}

// KindSetting is the kind of a [Difference] in a setting, which a sync does not copy.
const KindSetting = "setting"

// diffSettings compares the settings that decide answers, and that both releases have.
// Local records are left out, since they are compared one by one.
func diffSettings(source, target ftlconfig.Config) (found []Difference) {
	for _, key := range slices.Sorted(maps.Keys(source)) {
		if key == pihole.KeyDNSHosts || key == pihole.KeyDNSCNAMERecords || !decidesAnswers(key) || !target[key].Exists() {
			continue
		}
		if ours, theirs := inEffect(source, key), inEffect(target, key); ours != theirs {
			found = append(found, Difference{PiholeDiffRow: tools.PiholeDiffRow{Kind: KindSetting, Item: key, Source: ours, Target: theirs}})
		}
	}
	return found
}

// inEffect returns a setting's value as text, without the details that change no answer.
func inEffect(c ftlconfig.Config, key string) string {
	text := c[key].String()
	switch {
	case key == pihole.KeyDNSRevServers:
		text = strings.Join(slice.Union(localdns.ActiveRevServers(c)), "; ")
	case key == pihole.KeyDNSUpstreams:
		items := c.Items(key)
		for i := range items {
			items[i] = settings.Tidy(strings.TrimSuffix(items[i], "#53"))
		}
		text = strings.Join(slice.Union(items), "; ")
	case c[key].IsArray():
		text = strings.Join(c.Items(key), "; ")
	}
	return cmp.Or(text, "empty")
}

// firstNames returns the addresses to which both give names, but another one first.
// That is the answer to a reverse lookup, and so decides which client row matches a device.
func firstNames(source, target localdns.Records) (found []tools.PiholeDiffRow) {
	first := func(l localdns.Records) map[string]string {
		names := map[string]string{}
		for _, h := range slice.Each(l.Hosts, localdns.ParseHost) {
			if ip, _ := rules.Canonical(h.IP); len(h.Names) > 0 {
				names[ip] = cmp.Or(names[ip], localdns.Bare(h.Names[0]))
			}
		}
		return names
	}
	a, b := first(source), first(target)
	for _, ip := range slices.Sorted(maps.Keys(a)) {
		if b[ip] != "" && b[ip] != a[ip] {
			found = append(found, tools.PiholeDiffRow{Kind: "PTR record", Item: ip, Source: a[ip], Target: b[ip]})
		}
	}
	return found
}
