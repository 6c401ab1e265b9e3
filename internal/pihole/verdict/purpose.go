package verdict

import (
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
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
	blocks := []Match{*v.By}
	for _, m := range v.others {
		if m.applies && m.status() != "" {
			blocks = append(blocks, m)
		}
	}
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
