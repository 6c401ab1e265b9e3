package pihole

import (
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// carried is the part of a row that a later release of FTL has added. It is
// journalled and written back, but never compared or shown.
type carried struct {
	Unknown ftl.Unknown `json:"unknown,omitempty"`
}

func (c carried) unknown() ftl.Unknown { return c.Unknown }

func (g group) carrying(u ftl.Unknown) group   { g.Unknown = u; return g }
func (c client) carrying(u ftl.Unknown) client { c.Unknown = u; return c }
func (l list) carrying(u ftl.Unknown) list     { l.Unknown = u; return l }
func (e entry) carrying(u ftl.Unknown) entry   { e.Unknown = u; return e }

// understood returns a row without its unknown members, or nil for nil.
func understood[T row[T]](r *T) *T {
	if r == nil {
		return nil
	}
	return new((*r).carrying(nil))
}

// setMembers returns the names of the unknown members whose values are not empty.
func setMembers(u ftl.Unknown) []string {
	members := gjson.ParseBytes(u).Map()
	maps.DeleteFunc(members, func(_ string, v gjson.Result) bool {
		return slices.Contains([]string{"null", "false", "0", `""`, "[]", "{}"}, v.Raw)
	})
	return slices.Sorted(maps.Keys(members))
}

func (group) novelty() string  { return "" }
func (client) novelty() string { return "" }

func (l list) novelty() string {
	if l.Type != pihole.ListTypeAllow && l.Type != pihole.ListTypeBlock {
		return "the type " + tool.Quote(string(l.Type))
	}
	return ""
}

func (e entry) novelty() string {
	switch {
	case e.Type != pihole.DomainTypeAllow && e.Type != pihole.DomainTypeDeny:
		return "the type " + tool.Quote(string(e.Type))
	case e.Kind != pihole.DomainKindExact && e.Kind != pihole.DomainKindRegex:
		return "the kind " + tool.Quote(string(e.Kind))
	}
	return ""
}

// isNovel reports whether a row is of a sort that this server does not understand.
func isNovel[T row[T]](r T) bool { return r.novelty() != "" }
