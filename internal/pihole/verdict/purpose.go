package verdict

import (
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/timing"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// purpose says in a sentence how a block shows that somebody meant it, and when
// it ends. It is empty for the household's ordinary blocks, which can hit a name by mistake.
//
// An allow entry would lift the outranked blocks too, so they count as well.
func (q Inquiry) purpose(v Verdict) string {
	if !v.Blocks() {
		return ""
	}
	blocks := v.blocks()
	for _, m := range blocks {
		sign, end := q.signOfPurpose(m), q.endOf(m)
		if sign == "" {
			continue
		}
		m.Ends = "" // it may be another group's
		text := "It is deliberate: " + m.String() + " " + sign
		if end == 0 {
			return text + ", and has no end."
		}
		text += ", and ends at " + end.String() + "."
		if i := slices.IndexFunc(blocks, func(other Match) bool { return q.endOf(other) == 0 || q.endOf(other) > end }); i >= 0 {
			text += " After that " + blocks[i].String() + " still blocks it."
		}
		return text
	}
	return ""
}

// blocks returns the match that blocks a name, and those that would without it.
func (v Verdict) blocks() []Match {
	return append([]Match{*v.By}, slice.Where(v.others, func(m Match) bool { return m.applies && m.status() != "" })...)
}

// restricted says which restriction blocks a name, if one does, and returns the call that suspends it.
// An allow entry would do too, but would defeat the restriction from then on.
func (q Inquiry) restricted(v Verdict, client string, now time.Time) (purpose string, fix *report.Fix) {
	if !v.Blocks() {
		return "", nil
	}
	for _, m := range v.blocks() {
		e := rules.Entry{Domain: m.Match, Kind: pihole.DomainKindRegex, Groups: m.Groups}
		i := slices.IndexFunc(q.book.Restrictions, func(r rules.Restriction) bool { return r.Owns(e) })
		if i < 0 {
			continue
		}
		r, does := q.book.Restrictions[i], "blocks it"
		if e.IsSafeSearch() {
			does = "answers with the address of its safe host"
		}
		if next := r.NextChange(now); !next.IsZero() {
			does += " until " + tool.At(next).String()
		}
		lift := tools.HomenetLiftRestrictionArgs{Name: r.Name, End: timing.EndAfter(30 * time.Minute)}
		if client != "" && !slice.Overlap(m.Groups, q.book.ByDefault()) {
			lift.Who = []string{client}
		}
		return "It is deliberate: the restriction " + tool.Quote(r.Name) + " " + does + ".", lift.Fix().For("suspend a deliberate restriction for a while")
	}
	return "", nil
}

// signOfPurpose says what sets a match apart from an ordinary block, if anything does.
func (q Inquiry) signOfPurpose(m Match) string {
	via := slice.Common(m.Groups, q.Groups)
	switch {
	case m.Sort == SpecialDomain:
		return "keeps devices from going around Pi-hole"
	case m.Sort == denyRegex && rules.Redirects(m.Match):
		return "redirects it"
	case slices.ContainsFunc(via, func(group string) bool { return strings.HasPrefix(group, rules.DeviceGroupPrefix) }):
		return "is for this device in particular"
	case !slice.Overlap(m.Groups, q.book.ByDefault()):
		return "restricts " + tool.Some(via) + " and not the default group"
	case q.endOf(m) != 0:
		return "is a timed block"
	}
	return ""
}

// endOf returns when a match stops applying to the client, or zero for never.
func (q Inquiry) endOf(m Match) (last tool.Time) {
	for _, group := range slice.Common(m.Groups, q.Groups) {
		if m.until[group] == 0 {
			return 0
		}
		last = max(last, m.until[group])
	}
	return last
}
