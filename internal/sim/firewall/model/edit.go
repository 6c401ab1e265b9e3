package model

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/web"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// Merge drops fields that the model lacks. It stops at a field that is given an
// array or an object, as one that is sent back in option form is.
func (m *Model) Merge(it Item, posted gjson.Result) (merged Item, misshapen string) {
	merged = maps.Clone(it)
	for _, f := range m.Fields {
		switch value := posted.Get(f.Name); {
		case !value.Exists() || !f.IsWritable():
		case value.Type == gjson.JSON:
			return nil, f.Name
		default:
			merged[f.Name] = php.String(value)
		}
	}
	return merged, ""
}

// Validate checks each field, and then the item as a whole.
func (m *Model) Validate(it Item) (p Problems) {
	for _, f := range m.Fields {
		message := f.problem(it[f.Name])
		p.AddIf(message != "", f.Name, message)
	}
	if m.Check != nil {
		m.Check(m, it, &p)
	}
	return p
}

// Problems are the reasons that an item is not valid.
type Problems []Problem

// A Problem is what is wrong with one field.
type Problem struct{ Field, Message string }

// AddIf adds a problem if wrong is true.
func (p *Problems) AddIf(wrong bool, field, message string) {
	if wrong {
		*p = append(*p, Problem{field, message})
	}
}

// Reply gives a field with one problem a string, and one with more a list in
// which none is repeated.
func (p Problems) Reply(prefix string) web.Reply {
	var validations php.Object
	for _, first := range p {
		same := slice.Where(p, func(other Problem) bool { return other.Field == first.Field })
		var value any = first.Message
		if len(same) > 1 {
			value = slices.Compact(slice.Each(same, func(p Problem) string { return p.Message }))
		}
		validations = validations.With(prefix+"."+first.Field, value)
	}
	return web.Result("failed", php.Member{"validations", validations})
}

// MakeRoom returns a sequence just before the target's. Where there is no gap it
// pushes the target and its followers back.
func (m *Model) MakeRoom(peers []Item, target Item) int {
	const step = 50
	slices.SortStableFunc(peers, func(a, b Item) int { return cmp.Compare(a.Sequence(), b.Sequence()) })
	at := slices.IndexFunc(peers, func(it Item) bool { return it.ID() == target.ID() })
	previous, free := 1, 1
	if at > 0 {
		previous = peers[at-1].Sequence()
		free = previous + step
	}
	if gap := target.Sequence() - previous; gap > 2 {
		return previous + gap/2
	}
	floor := free
	for i, it := range peers[at:] {
		if i > 0 && it.Sequence() >= floor {
			break
		}
		floor += step
		m.Resequence(it, floor)
	}
	return free
}

// Resequence gives an item another sequence number.
func (m *Model) Resequence(it Item, sequence int) { m.Put(it.With("sequence", strconv.Itoa(sequence))) }
