package gravitydb

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/querylog"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/settings"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A Verdict is what the lists say about a name. The zero value is that no rule
// applies.
type Verdict struct {
	allowed bool
	Status  string // if blocked
	ListID  int    // an entry's id, or -(id+2) for a list; 0 if neither decided
	Reply   string // what a regex or a special domain answers instead of the usual
}

// Decided reports whether a rule allowed or blocked the name.
func (v Verdict) Decided() bool { return v.allowed || v.Status != "" }

// Inquire prepares the verdicts for a query. The client is matched by its address, and then by its other names in order.
func (db Database) Inquire(cfg settings.Config, qtype, ip string, otherNames []string) Inquiry {
	groups := []int{DefaultGroup}
	if client := db.clientAt(ip, otherNames); client != nil {
		groups = client.groups
	}
	return Inquiry{db, cfg, db.enabledGroups(groups), qtype}
}

func (db Database) enabledGroups(ids []int) []int {
	return slices.DeleteFunc(slices.Clone(ids), func(id int) bool {
		group := db.group(id)
		return group == nil || !group.enabled
	})
}

// clientAt finds the one row that decides a client's groups. Any subnet beats any other name.
func (db Database) clientAt(ip string, otherNames []string) *row {
	clients := db.clients.byClass[class{}]
	addr, _ := netip.ParseAddr(ip)
	var best *row
	for _, r := range clients {
		if r.subnet.Bits() > 0 && r.subnet.Contains(addr) && (best == nil || r.subnet.Bits() >= best.subnet.Bits()) {
			best = r
		}
	}
	if best != nil {
		return best
	}
	for _, name := range otherNames {
		if i := slices.IndexFunc(clients, func(r *row) bool { return strings.EqualFold(r.name, name) }); i >= 0 {
			return clients[i]
		}
	}
	return nil
}

// An Inquiry asks the lists about names on behalf of one query.
type Inquiry struct {
	db     Database
	config settings.Config
	groups []int
	qtype  string
}

// Judge returns the verdict of the first rule that applies.
func (q Inquiry) Judge(name string) Verdict {
	if !q.config.Flag(settings.KeyBlocking) {
		return Verdict{}
	}
	if r := q.entry(name, class{allow, exact}); r != nil {
		return Verdict{allowed: true, ListID: r.id}
	}
	if r := q.regex(name, allow); r != nil {
		return Verdict{allowed: true, ListID: r.id}
	}
	if reply := q.special(name); reply != "" {
		return Verdict{Status: querylog.StatusSpecial, Reply: reply}
	}
	v := q.judgeByLists(name)
	if parent, isESNI := strings.CutPrefix(name, "_esni."); isESNI && !v.Decided() && q.config.Flag("dns.blockESNI") {
		return q.judgeByLists(parent)
	}
	return v
}

func (q Inquiry) judgeByLists(name string) Verdict {
	if r := q.entry(name, class{deny, exact}); r != nil {
		return Verdict{Status: querylog.StatusDenylist, ListID: r.id}
	}
	if r := q.list(name, allow); r != nil {
		return Verdict{allowed: true, ListID: -(r.id + 2)}
	}
	if r := q.list(name, block); r != nil {
		return Verdict{Status: querylog.StatusGravity, ListID: -(r.id + 2)}
	}
	if r := q.regex(name, deny); r != nil {
		return Verdict{Status: querylog.StatusRegex, ListID: r.id, Reply: r.pattern.reply}
	}
	return Verdict{}
}

// special returns the reply to a name that is blocked whatever the groups.
func (q Inquiry) special(name string) string {
	on := func(key string) bool { return q.config.Flag("dns.specialDomains." + key) }
	switch {
	case name == "use-application-dns.net" && (q.qtype == "A" || q.qtype == "AAAA") && on("mozillaCanary"),
		(name == "mask.icloud.com" || name == "mask-h2.icloud.com") && on("iCloudPrivateRelay"):
		return querylog.ReplyNXDomain
	case syntax.Within(name, "resolver.arpa") && on("designatedResolver"):
		return querylog.ReplyNoData
	}
	return ""
}

func (q Inquiry) applies(r *row) bool {
	return r.enabled && slice.Overlap(r.groups, q.groups)
}

func (q Inquiry) entry(name string, c class) *row {
	if r := q.db.domains.rows[key{name, c}]; r != nil && q.applies(r) {
		return r
	}
	return nil
}

func (q Inquiry) regex(name, typ string) *row {
	return slice.Find(q.db.domains.byClass[class{typ, regex}], func(r *row) bool { return q.applies(r) && r.pattern.matches(name, q.qtype) })
}

func (q Inquiry) list(name, typ string) *row {
	for _, entry := range listEntriesFor(name, typ) {
		for _, r := range q.db.lists.byClass[class{typ: typ}] {
			if file := r.download.loaded; file != nil && file.set[entry] && q.applies(r) {
				return r
			}
		}
	}
	return nil
}

// A pattern is a regex entry with the options that follow its semicolons.
type pattern struct {
	re          *regexp.Regexp
	invert      bool
	types       []string // nil means all
	exceptTypes bool
	reply       string
}

func compilePattern(text string) (*pattern, syntax.Problem) {
	parts := strings.Split(text, ";")
	p := &pattern{}
	for _, option := range parts[1:] {
		switch name, value, _ := strings.Cut(option, "="); strings.ToLower(name) {
		case "":
		case "invert":
			p.invert = true
		case "reply":
			p.reply = value
		case "querytype":
			value, p.exceptTypes = strings.CutPrefix(value, "!")
			p.types = strings.Split(strings.ToUpper(value), ",")
		default:
			return nil, syntax.Problemf(`Invalid regex option "%s"`, option)
		}
	}
	var bad syntax.Problem
	if p.re, bad = syntax.CompileRegex(parts[0]); bad != "" {
		return nil, bad
	}
	return p, ""
}

func (p *pattern) matchesName(name string) bool {
	return p != nil && p.re.MatchString(name) != p.invert
}

// matches tests the query type first; "invert" does not apply to it.
func (p *pattern) matches(name, qtype string) bool {
	return p != nil && (p.types == nil || slices.Contains(p.types, qtype) != p.exceptTypes) && p.matchesName(name)
}
