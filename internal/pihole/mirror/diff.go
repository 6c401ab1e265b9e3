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

func differs(kind, item, source, target string) Difference {
	return Difference{PiholeDiffRow: tools.PiholeDiffRow{Kind: kind, Item: item, Source: source, Target: target}}
}

// Diff compares two Pi-holes. It fails unless it has read all of both. halfLoaded
// are the lists that both have enabled, and only one has downloaded.
func Diff(ctx context.Context, source, target *instance.Pihole) (all []Difference, halfLoaded, notes []string, err error) {
	var sides [2]contents
	endings := [2]map[string]string{{}, {}}                  // of the timed entries, by key
	for i, box := range []*instance.Pihole{source, target} { // in turn, since reading takes several times the memory of what is kept
		if sides[i], err = readContents(ctx, box); err != nil {
			return nil, nil, nil, fmt.Errorf("nothing was compared, since %s could not be read: %w", box.Instance, err)
		}
		ends := rules.ReadEnds(box.Journal(), sides[i].groups)
		notes = append(notes, tool.Caveat(ends.Unread)...)
		for _, e := range sides[i].entries {
			if end := ends.Of(e); end != "" {
				endings[i][e.Key()] = rules.Ending(end)
			}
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
	for i, d := range all {
		if d.Kind == "entry" {
			all[i].Source += endings[0][d.Item]
			all[i].Target += endings[1][d.Item]
		}
	}
	ours, theirs := a.local.ByName(), b.local.ByName()
	for _, n := range localdns.Differing(ours, theirs) {
		answers := func(records map[localdns.Key][]string) string {
			return cmp.Or(strings.Join(records[n], ", "), rules.Absent)
		}
		all = append(all, differs(n.Type+" record", n.Name, answers(ours), answers(theirs)))
	}
	all = slices.Concat(all, firstNames(a.local, b.local), diffSettings(a.config, b.config))
	for _, l := range a.lists {
		if slices.ContainsFunc(b.lists, func(o rules.List) bool {
			return o.Key() == l.Key() && o.Enabled && l.Enabled && o.Fetched() != l.Fetched()
		}) {
			halfLoaded = append(halfLoaded, l.URL)
		}
	}
	return all, halfLoaded, notes, nil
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
			found = append(found, differs(KindSetting, key, ours, theirs))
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
		items := slice.Each(c.Items(key), func(item string) string { return settings.Tidy(strings.TrimSuffix(item, "#53")) })
		text = strings.Join(slice.Union(items), "; ")
	case c[key].IsArray():
		text = strings.Join(c.Items(key), "; ")
	}
	return cmp.Or(text, "empty")
}

// firstNames returns the addresses to which both give names, but another one first.
// That is the answer to a reverse lookup, and so decides which client row matches a device.
func firstNames(source, target localdns.Records) (found []Difference) {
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
			found = append(found, differs("PTR record", ip, a[ip], b[ip]))
		}
	}
	return found
}

// Nothing in FTL's config says which settings decide its answers. All of the dns
// section is taken to, so that a key of a later release is not missed, except
// those that only log, size a cache, or describe the machine itself.

var (
	answerKeysElsewhere = []string{
		pihole.KeyMiscDnsmasqLines, pihole.KeyMiscEtcDnsmasqD,
		// These decide whether a client row that has a host name or a MAC finds its device.
		pihole.KeyResolverResolveIPv4, pihole.KeyResolverResolveIPv6, pihole.KeyResolverMACNames,
		pihole.KeyResolverNetworkNames, pihole.KeyDatabaseNetworkParseARPcache,
	}
	dnsKeysWithoutAnswers = []string{
		pihole.KeyDNSPort, pihole.KeyDNSInterface, pihole.KeyDNSListeningMode, pihole.KeyDNSQueryLogging,
		pihole.KeyDNSShowDNSSEC, pihole.KeyDNSCacheSize, pihole.KeyDNSCacheRrtype,
		pihole.KeyDNSReplyHostForce4, pihole.KeyDNSReplyHostForce6, pihole.KeyDNSReplyHostIPv4, pihole.KeyDNSReplyHostIPv6,
	}
)

// decidesAnswers reports whether two Pi-holes that differ in a key can answer the same query differently.
func decidesAnswers(key string) bool {
	return slices.Contains(answerKeysElsewhere, key) || strings.HasPrefix(key, "dns.") && !slices.Contains(dnsKeysWithoutAnswers, key)
}
