package pihole

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// A source is a sort of rule. They are in FTL's order: the first that applies decides.
type source int

const (
	allowExact source = iota
	allowRegex
	specialDomain
	denyExact
	allowList
	blockList
	denyRegex
	novelRule // of a later release; its place in the order is not known
)

var sources = [...]struct{ name, status string }{
	allowExact:    {"exact allow entry", ""},
	allowRegex:    {"regex allow entry", ""},
	specialDomain: {"special-domain setting", "SPECIAL_DOMAIN"},
	denyExact:     {"exact deny entry", "DENYLIST"},
	allowList:     {"allow list", ""},
	blockList:     {"block list", "GRAVITY"},
	denyRegex:     {"regex deny entry", "REGEX"},
	novelRule:     {"rule of an unknown sort", ""},
}

// A Match is an entry, a line of a list, or a setting that matches a name.
type Match struct {
	Source  string   `json:"source"`
	ID      int64    `json:"id,omitempty"`
	Match   string   `json:"match"`
	List    string   `json:"list,omitempty"`
	Groups  []string `json:"groups,omitempty"`
	Comment string   `json:"comment,omitempty"`
	Ends    string   `json:"ends,omitempty"`
	Ignored string   `json:"ignored,omitempty"` // why it does not decide
	source  source
	key     string // of its entry or list
	enabled bool
	until   map[string]tool.Time // when it ends, for the groups in which it is timed
	novelty string               // the type or kind that this server does not understand, if any
	unknown []string             // the members that are set, and that it does not know
}

// match returns an entry as a match of some name.
func (e entry) match() Match {
	s := denyRegex
	switch allow, exact := e.Type == pihole.DomainTypeAllow, e.Kind == pihole.DomainKindExact; {
	case allow && exact:
		s = allowExact
	case allow:
		s = allowRegex
	case exact:
		s = denyExact
	}
	return Match{source: s, Source: sources[s].name, key: e.Key(), ID: e.id, Match: e.Domain, Groups: e.Groups, Comment: e.Comment, enabled: e.Enabled}
}

// forOneSite reports whether a match is an entry that matches nothing outside one site.
func (m Match) forOneSite() bool {
	return m.source == denyExact || m.source == denyRegex && entry{Domain: m.Match}.forOneSite()
}

// disabling returns the call that disables an allow entry.
func (m Match) disabling() *report.Fix {
	return tools.PiholeUpdateDomainArgs{Domain: idText(m.ID), Type: pihole.DomainTypeAllow, Enabled: new(false)}.Fix().
		For("stop this entry allowing it, in all its groups")
}

func (m Match) status() string { return sources[m.source].status }

// IsList reports whether it is a line of a subscribed list.
func (m Match) IsList() bool { return m.source == allowList || m.source == blockList }

func (m Match) String() string {
	return "the " + m.Source + " " + tool.Quote(cmp.Or(m.List, m.Match)) + ending(m.Ends)
}

// clip keeps an owner's text from crowding out an answer.
func clip(text string) string {
	const most = 100
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

// A groupBook is the names of all groups, which are enabled, and when entries leave them.
type groupBook struct {
	names        tool.GroupNames
	all, enabled []string
	ends         ends
}

func (b *Box) groupBook(ctx context.Context) (groupBook, error) {
	reply, err := b.api.ListGroups(ctx)
	groups := tool.Each(reply.Groups, groupOf)
	book := bookOf(groups)
	book.ends = b.ends(groups)
	return book, err
}

// bookOf returns a book that knows of no ends.
func bookOf(groups []group) groupBook {
	book := groupBook{names: tool.GroupNames{}}
	for _, g := range groups {
		book.names[g.id], book.all = g.Name, append(book.all, g.Name)
		if g.Enabled {
			book.enabled = append(book.enabled, g.Name)
		}
	}
	return book
}

func common(a, b []string) []string {
	return slices.DeleteFunc(slices.Clone(a), func(s string) bool { return !slices.Contains(b, s) })
}

// matches has FTL find what matches a name, so that regexes are read in its own dialect.
func (b *Box) matches(ctx context.Context, name string, book groupBook) (all []Match, err error) {
	names := book.names
	r := ftl.NewReader(b.api)
	reply, err := r.Search(ctx, name, pihole.SearchParams{N: 10_000})
	ofEntries, ofLists := ftl.UnknownIn(r, "search.domains", reply.Search.Domains), ftl.UnknownIn(r, "search.gravity", reply.Search.Gravity)
	add := func(s source, m Match, novelty string, unknown ftl.Unknown) {
		if m.novelty, m.unknown = novelty, setMembers(unknown); novelty != "" {
			s = novelRule
		}
		m.source, m.Source, m.Comment = s, sources[s].name, clip(m.Comment)
		all = append(all, m)
	}
	for i, d := range reply.Search.Domains {
		e := foundEntry(d, names)
		e.Enabled, e.Comment = d.Enabled, d.Comment
		m := e.match()
		m.Ends, m.until = book.ends.of(e), book.ends.byGroup(e)
		add(m.source, m, e.novelty(), ofEntries[i])
	}
	for i, l := range reply.Search.Gravity {
		s := blockList
		if l.Type == pihole.ListTypeAllow {
			s = allowList
		}
		add(s, Match{key: list{URL: l.Address, Type: l.Type}.Key(), ID: l.ID, Match: l.Domain, List: l.Address, Groups: names.Of(l.Groups), Comment: l.Comment, enabled: l.Enabled},
			list{Type: l.Type}.novelty(), ofLists[i])
	}
	return all, err
}

// An inquiry asks what the rules say about names, for one client and query type.
type inquiry struct {
	box    *Box
	book   groupBook
	config gjson.Result // the tree, with its dns section only
	groups []string     // the client's enabled ones
	qtype  string
}

// A verdict is the match that decides, if any does, and the rest.
type verdict struct {
	by     *Match
	others []Match
}

func (v verdict) blocks() bool { return v.by != nil && v.by.status() != "" }

// doubts returns what a later release has added that could make the verdict wrong.
func (v verdict) doubts() (all []string) {
	if v.by != nil && len(v.by.unknown) > 0 {
		all = append(all, fmt.Sprintf("%s has the fields %s", v.by, tool.Some(v.by.unknown)))
	}
	for _, m := range v.others {
		if m.Ignored == notUnderstood {
			all = tool.AppendNew(all, fmt.Sprintf("%s also matches, and has %s", tool.Quote(cmp.Or(m.List, m.Match)), m.novelty))
		}
	}
	return all
}

func (q inquiry) judge(ctx context.Context, name string) (verdict, error) {
	found, err := q.box.matches(ctx, name, q.book)
	if err != nil || name == builtInName {
		return verdict{}, err
	}
	if key := specialSwitch(name, q.qtype); key != "" && q.config.Get(key).Bool() {
		found = append(found, specialMatch(key))
	}
	v := q.decide(found)
	if parent, ok := strings.CutPrefix(name, "_esni."); ok && v.by == nil && q.config.Get(pihole.KeyDNSBlockESNI).Bool() {
		inherited, err := q.box.matches(ctx, parent, q.book)
		// FTL does not look at the parent's allow entries.
		return q.decide(append(found, slices.DeleteFunc(inherited, func(m Match) bool { return m.source < denyExact })...)), err
	}
	return v, nil
}

func (q inquiry) decide(found []Match) (v verdict) {
	slices.SortStableFunc(found, func(a, b Match) int { return cmp.Or(cmp.Compare(a.source, b.source), cmp.Compare(a.ID, b.ID)) })
	for _, m := range found {
		if m.Ignored = q.obstacle(m); m.Ignored == "" && v.by == nil {
			v.by = &m
			continue
		}
		m.Ignored = cmp.Or(m.Ignored, outranked)
		v.others = append(v.others, m)
	}
	return v
}

const notUnderstood, outranked = "not understood", "outranked"

// obstacle says why a match does not apply to this query, if it does not.
func (q inquiry) obstacle(m Match) string {
	switch {
	case m.source == specialDomain:
	case !m.enabled:
		return "disabled"
	case len(common(m.Groups, q.groups)) == 0:
		return "shares no enabled group with the client"
	case m.source == novelRule:
		return notUnderstood
	case (m.source == allowRegex || m.source == denyRegex) && !coversType(m.Match, q.qtype):
		return "not for " + q.qtype + " queries"
	}
	return ""
}

func specialMatch(key string) Match {
	return Match{source: specialDomain, Source: sources[specialDomain].name, Match: key}
}

// specialSwitch returns the config key by which FTL blocks a name for everyone.
func specialSwitch(name, qtype string) string {
	switch {
	case name == "use-application-dns.net" && (qtype == "A" || qtype == "AAAA"):
		return pihole.KeyDNSSpecialDomainsMozillaCanary
	case name == "mask.icloud.com" || name == "mask-h2.icloud.com":
		return pihole.KeyDNSSpecialDomainsICloudPrivateRelay
	case strings.HasSuffix("."+name, ".resolver.arpa"):
		return pihole.KeyDNSSpecialDomainsDesignatedResolver
	}
	return ""
}

// queryTypes are those that FTL tells apart.
var queryTypes = strings.Fields("A AAAA ANY SRV SOA PTR TXT NAPTR MX DS RRSIG DNSKEY NS SVCB HTTPS OTHER")

func parseQueryType(text string) (string, error) {
	qtype := cmp.Or(strings.ToUpper(strings.TrimSpace(text)), "A")
	if !slices.Contains(queryTypes, qtype) {
		return "", fmt.Errorf("type: Pi-hole does not tell %s apart. Give one of %s", tool.Quote(text), strings.Join(queryTypes, ", "))
	}
	return qtype, nil
}

func idText(id int64) string { return strconv.FormatInt(id, 10) }
