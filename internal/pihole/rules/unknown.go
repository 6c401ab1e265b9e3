package rules

import (
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
)

// carried is the part of a row that a later release of FTL has added. It is
// journalled and written back, but never compared or shown.
type carried struct {
	Unknown gravity.Unknown `json:"unknown,omitempty"`
}

func (c carried) unknown() gravity.Unknown { return c.Unknown }

// Novelty implements [Row] for groups and clients, which have no type or kind.
func (carried) Novelty() string { return "" }

func (g Group) carrying(u gravity.Unknown) Group   { g.Unknown = u; return g }
func (c Client) carrying(u gravity.Unknown) Client { c.Unknown = u; return c }
func (l List) carrying(u gravity.Unknown) List     { l.Unknown = u; return l }
func (e Entry) carrying(u gravity.Unknown) Entry   { e.Unknown = u; return e }

// Understood returns a row without its unknown members, or nil for nil.
func Understood[T Row[T]](r *T) *T {
	if r == nil {
		return nil
	}
	return new((*r).carrying(nil))
}

// SetMembers returns the names of the unknown members whose values are not empty.
func SetMembers(u gravity.Unknown) []string {
	members := gjson.ParseBytes(u).Map()
	maps.DeleteFunc(members, func(_ string, v gjson.Result) bool {
		return slices.Contains([]string{"null", "false", "0", `""`, "[]", "{}"}, v.Raw)
	})
	return slices.Sorted(maps.Keys(members))
}

// Novelty implements [Row].
func (l List) Novelty() string {
	if l.Type != pihole.ListTypeAllow && l.Type != pihole.ListTypeBlock {
		return "the type " + tool.Quote(string(l.Type))
	}
	return ""
}

// Novelty implements [Row].
func (e Entry) Novelty() string {
	switch {
	case e.Type != pihole.DomainTypeAllow && e.Type != pihole.DomainTypeDeny:
		return "the type " + tool.Quote(string(e.Type))
	case e.Kind != pihole.DomainKindExact && e.Kind != pihole.DomainKindRegex:
		return "the kind " + tool.Quote(string(e.Kind))
	}
	return ""
}

// IsNovel reports whether a row is of a sort that this server does not understand.
func IsNovel[T Row[T]](r T) bool { return r.Novelty() != "" }

// WithUnknownOf returns a row with the unknown members of another.
func WithUnknownOf[T Row[T]](r, other T) T { return r.carrying(other.unknown()) }
