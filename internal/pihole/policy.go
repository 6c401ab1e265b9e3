package pihole

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// A policy is what decides a Pi-hole's answers, either as it is or as some edits would leave it.
// On both sides a group goes by the name that it has now, so a rename changes nothing.
type policy struct {
	enabled      []string // groups
	defaultGroup string
	clients      []client
	lists        []list
	entries      []entry // those that were read, which may not be all
	// settings are only those that the edits change.
	settings map[string]setting

	index entryIndex
	local entryIndex // the names that settings answer in place of the upstream
	// searched has what FTL itself matches with some names. It is the only way to know what is on a list.
	searched map[string][]Match
	// edited has the rows that differ from those that FTL searched, by key. A deleted one is in no group.
	edited map[string]standing
	// ended, unless it is nil, makes this the policy for when the timed allow entries have ended.
	ended *ends
}

// A standing is for whom an entry or a list counts.
type standing struct {
	enabled bool
	groups  []string
}

func (s standing) appliesTo(groups []string) bool { return s.enabled && shares(s.groups, groups) }

func (e entry) standing() standing { return standing{e.Enabled, e.Groups} }
func (l list) standing() standing  { return standing{l.Enabled, l.Groups} }

func newPolicy(groups []group, clients []client) *policy {
	p := &policy{clients: clients}
	for _, g := range groups {
		if g.Enabled {
			p.enabled = append(p.enabled, g.Name)
		}
		if g.id == defaultGroup {
			p.defaultGroup = g.Name
		}
	}
	return p
}

// edits are all that a change does to a policy.
type edits struct {
	groups   []change.Edit[group]
	clients  []change.Edit[client]
	lists    []change.Edit[list]
	entries  []change.Edit[entry]
	settings []change.Edit[setting]
	renamed  map[string]string // from a group's new name to its present one
}

func editsOf(tx *change.Tx) edits {
	e := edits{
		groups: change.Planned[group](tx), clients: effective(change.Planned[client](tx)),
		lists: effective(change.Planned[list](tx)), entries: effective(change.Planned[entry](tx)),
		settings: slices.DeleteFunc(change.Planned[setting](tx), func(e change.Edit[setting]) bool { return !decidesAnswers(e.After.Name) }),
		renamed:  map[string]string{},
	}
	for _, g := range e.groups {
		if g.Before != nil && g.After != nil {
			e.renamed[g.After.Name] = g.Before.Name
		}
	}
	e.groups = effective(e.groups)
	return e
}

// effective drops the edits that change no more than a comment or a name.
func effective[T row[T]](all []change.Edit[T]) []change.Edit[T] {
	return slices.DeleteFunc(all, func(e change.Edit[T]) bool { return !changesAnswers(e) })
}

func changesAnswers[T row[T]](e change.Edit[T]) bool {
	return e.Before == nil || e.After == nil || (*e.Before).effect() != (*e.After).effect()
}

func (e edits) empty() bool {
	return len(e.groups)+len(e.clients)+len(e.lists)+len(e.entries)+len(e.settings) == 0
}

// presentNames returns groups by the names that they have now.
func (e edits) presentNames(groups []string) []string {
	names := make([]string, len(groups))
	for i, name := range groups {
		names[i] = cmp.Or(e.renamed[name], name)
	}
	return names
}

// applied returns rows as edits leave them.
func applied[T row[T], P member[T]](rows []T, all []change.Edit[T], e edits) []T {
	replaced := map[string]bool{}
	var after []T
	for _, edit := range all {
		replaced[edit.Subject().Key()] = true
		if edit.After != nil {
			r := *edit.After
			*P(&r).in() = e.presentNames(*P(&r).in())
			after = append(after, r)
		}
	}
	return append(slices.DeleteFunc(slices.Clone(rows), func(r T) bool { return replaced[r.Key()] }), after...)
}

// regrouped returns a policy whose groups, clients and settings are as the edits leave them.
func (p *policy) regrouped(e edits) *policy {
	after := &policy{enabled: slices.Clone(p.enabled), defaultGroup: p.defaultGroup}
	for _, edit := range e.groups {
		name := cmp.Or(edit.Before, edit.After).Name
		after.enabled = slices.DeleteFunc(after.enabled, func(other string) bool { return other == name })
		if edit.After != nil && edit.After.Enabled {
			after.enabled = append(after.enabled, name)
		}
	}
	after.clients = applied(p.clients, e.clients, e)
	newest := int64(0)
	for i, c := range after.clients {
		if c.id == 0 { // the newest row wins a tie, and new rows come last
			after.clients[i].id = newest + 1
		}
		newest = max(newest, after.clients[i].id)
	}
	p.settings, after.settings = map[string]setting{}, map[string]setting{}
	for _, edit := range e.settings {
		p.settings[edit.Before.Name], after.settings[edit.After.Name] = *edit.Before, *edit.After
	}
	return after
}

// fill gives a policy its entries and lists.
func (p *policy) fill(entries []entry, lists []list) {
	p.entries, p.lists = entries, lists
	p.index = indexEntries(slices.DeleteFunc(slices.Clone(entries), isNovel))
	var local []entry
	for _, s := range p.settings {
		local = append(local, takeovers(s)...)
	}
	p.local = indexEntries(local)
}

// fillFrom gives a policy the entries and lists of another, as the edits leave them.
func (p *policy) fillFrom(before *policy, e edits) {
	p.fill(applied(before.entries, e.entries, e), applied(before.lists, e.lists, e))
	p.edited = map[string]standing{}
	note := func(key string, s standing) { p.edited[key] = standing{s.enabled, e.presentNames(s.groups)} }
	for _, edit := range e.entries {
		note(edit.Subject().Key(), cmp.Or(edit.After, &entry{}).standing())
	}
	for _, edit := range e.lists {
		note(edit.Subject().Key(), cmp.Or(edit.After, &list{}).standing())
	}
}

// matches returns all that matches a name, whomever it applies to.
func (p *policy) matches(name string) (all []Match) {
	if name == builtInName {
		return nil
	}
	for _, e := range p.index.matching(name) {
		if p.ended != nil && e.Type == pihole.DomainTypeAllow {
			e.Groups = ftl.Missing(e.Groups, slices.Collect(maps.Keys(p.ended.byGroup(e))))
		}
		all = append(all, e.match())
	}
	for _, m := range p.searched[name] {
		if s, ok := p.edited[m.key]; ok {
			m.enabled, m.Groups = s.enabled, s.groups
		}
		if !slices.ContainsFunc(all, func(known Match) bool { return known.key == m.key }) {
			all = append(all, m)
		}
	}
	if key := specialSwitch(name, "A"); key != "" && p.settings[key].value().Bool() {
		all = append(all, specialMatch(key))
	}
	return all
}

// An outcome is what a device gets for a name.
type outcome string

const (
	resolved outcome = "allowed"
	blocked  outcome = "blocked"
	local    outcome = "local"
)

// An answer is an outcome and the rule that decides it, if any does.
type answer struct {
	outcome
	by *Match
}

// answers returns what a name gives a device in these enabled groups, while blocking is on.
func (p *policy) answers(name string) func(groups []string) answer {
	found, taken := p.matches(name), p.local.matching(name)
	return func(groups []string) answer {
		v := inquiry{groups: groups, qtype: "A"}.decide(found)
		switch {
		case v.blocks():
			return answer{blocked, v.by}
		case len(taken) > 0:
			return answer{local, new(taken[0].match())}
		}
		return answer{resolved, v.by}
	}
}

// listBlocks reports whether a list with domains blocks for a device in these enabled groups.
func (p *policy) listBlocks(groups []string) bool {
	return p.allowsAll(groups) == nil && slices.ContainsFunc(p.lists, func(l list) bool {
		return l.blocks() && l.fetched() && l.standing().appliesTo(groups)
	})
}

// anyBlocks reports whether a list or an entry does.
func (p *policy) anyBlocks(groups []string) bool {
	return p.listBlocks(groups) || p.allowsAll(groups) == nil && slices.ContainsFunc(p.entries, func(e entry) bool {
		return e.Type == pihole.DomainTypeDeny && e.standing().appliesTo(groups)
	})
}

// allowsAll returns an entry by which nearly every name is allowed in these groups, if there is one.
func (p *policy) allowsAll(groups []string) *Match {
	var by []*Match
	for _, name := range probes {
		if a := p.answers(name)(groups); a.by != nil && a.by.source < denyExact && a.outcome == resolved {
			by = append(by, a.by)
		}
	}
	if 3*len(by) <= len(probes) {
		return nil
	}
	return by[0]
}

// decidesAnswers reports whether a setting bears on what a policy answers.
func decidesAnswers(key string) bool {
	records := []string{
		pihole.KeyDNSHosts, pihole.KeyDNSCNAMERecords, pihole.KeyDNSHostRecord,
		pihole.KeyDNSDomain, pihole.KeyDNSDomainName, pihole.KeyDNSRevServers,
	}
	matching := []string{pihole.KeyResolverMACNames, pihole.KeyResolverResolveIPv4, pihole.KeyResolverResolveIPv6}
	return slices.Contains(records, key) || slices.Contains(matching, key) || strings.HasPrefix(key, "dns.specialDomains.")
}

// takeovers returns the names that a setting keeps from the upstream, in the form of entries.
func takeovers(s setting) (all []entry) {
	add := func(subdomains bool, names ...string) {
		for _, name := range names {
			name, wildcard := strings.CutPrefix(strings.ToLower(strings.TrimSpace(name)), "*.")
			all = append(all, pasted{name: name, subdomains: subdomains || wildcard}.entry(pihole.DomainTypeDeny))
		}
	}
	for _, item := range s.items() {
		switch fields := strings.Split(item, ","); s.Name {
		case pihole.KeyDNSHosts:
			add(false, parseHost(item).names...)
		case pihole.KeyDNSCNAMERecords:
			add(false, parseCNAME(item).aliases...)
		case pihole.KeyDNSHostRecord:
			add(false, fields...)
		case pihole.KeyDNSDomain, pihole.KeyDNSDomainName:
			add(true, item)
		case pihole.KeyDNSRevServers: // "<enabled>,<subnet>,<server>,<domain>"
			if len(fields) > 3 && fields[0] == "true" {
				add(true, fields[3])
			}
		}
	}
	return all
}

// newTakeovers returns those that edits add.
func newTakeovers(all []change.Edit[setting]) (added []entry) {
	for _, edit := range all {
		had := map[string]bool{}
		for _, e := range takeovers(*edit.Before) {
			had[e.Key()] = true
		}
		added = append(added, slices.DeleteFunc(takeovers(*edit.After), func(e entry) bool { return had[e.Key()] })...)
	}
	return added
}
