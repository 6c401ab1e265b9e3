package pihole

import (
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// purpose says in a sentence how a block shows that somebody meant it, and when
// it ends. It is empty for the household's ordinary blocks, which can hit a name by mistake.
//
// An allow entry would lift the outranked blocks too, so they count as well.
func (q inquiry) purpose(v verdict) string {
	if !v.blocks() {
		return ""
	}
	blocks := []Match{*v.by}
	for _, m := range v.others {
		if m.Ignored == outranked && m.status() != "" {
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
func (q inquiry) signOfPurpose(m Match) string {
	via := common(m.Groups, q.groups)
	switch {
	case m.source == specialDomain:
		return "keeps devices from going around Pi-hole"
	case m.source == denyRegex && redirects(m.Match):
		return "redirects it"
	case slices.ContainsFunc(via, func(group string) bool { return strings.HasPrefix(group, deviceGroupPrefix) }):
		return "is for this device in particular"
	case !shares(m.Groups, q.book.byDefault()):
		return "restricts " + tool.Some(via) + " and not the default group"
	case q.endOf(m) != 0:
		return "is a timed block"
	}
	return ""
}

// endOf returns when a match stops applying to the client, or zero for never.
func (q inquiry) endOf(m Match) (last tool.Time) {
	for _, group := range common(m.Groups, q.groups) {
		if m.until[group] == 0 {
			return 0
		}
		last = max(last, m.until[group])
	}
	return last
}
