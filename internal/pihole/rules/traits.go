package rules

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// Traits is what a row has beside its key, in words. The comment comes last.
type Traits [3]string

// Traits implements [Row].
func (g Group) Traits() Traits { return Traits{onOff(g.Enabled), "", commented(g.Comment)} }

// Traits implements [Row].
func (c Client) Traits() Traits { return Traits{"", grouped(c.Groups), commented(c.Comment)} }

// Traits implements [Row].
func (l List) Traits() Traits {
	return Traits{onOff(l.Enabled), grouped(l.Groups), commented(l.Comment)}
}

// Traits implements [Row].
func (e Entry) Traits() Traits {
	return Traits{onOff(e.Enabled), grouped(e.Groups), commented(e.Comment)}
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
	return "in " + strings.Join(slice.Each(names, strconv.Quote), ", ")
}

func commented(text string) string {
	if text == "" {
		return ""
	}
	return "comment " + strconv.Quote(text)
}

// Against describes the traits that other lacks.
func (t Traits) Against(other Traits) string {
	if t == (Traits{}) {
		return Absent
	}
	var own []string
	for i := range t {
		if t[i] != other[i] {
			own = slice.AppendNew(own, t[i])
		}
	}
	return cmp.Or(strings.Join(own, "; "), "no comment")
}

// Absent is what a comparison shows for the side that lacks a row.
const Absent = "absent"
