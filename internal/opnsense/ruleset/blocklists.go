package ruleset

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A BlockList is an alias of blocked devices, and the rule that blocks them.
// The firewall ages entries by alias, so each lifetime has a list of its own.
type BlockList struct {
	Alias    string
	Lifetime time.Duration // zero for the one that is saved
}

const day = 24 * time.Hour

// BlockLists has the list without an end first, and then the others by lifetime.
var BlockLists = []BlockList{
	{"homenet_blocked", 0},
	{"homenet_blocked_15m", 15 * time.Minute},
	{"homenet_blocked_1h", time.Hour},
	{"homenet_blocked_4h", 4 * time.Hour},
	{"homenet_blocked_12h", 12 * time.Hour},
	{"homenet_blocked_1d", day},
	{"homenet_blocked_7d", 7 * day},
	{"homenet_blocked_30d", 30 * day},
}

// AliasUUID returns the fixed uuid of the list's alias.
func (l BlockList) AliasUUID() string { return pf.UUIDFor("alias " + l.Alias) }

// RuleUUID returns the fixed uuid of the list's rule.
func (l BlockList) RuleUUID() string { return pf.UUIDFor("rule " + l.Alias) }

// RestrictionPrefix begins the name of the list that each restriction has of its own.
const RestrictionPrefix = "homenet_restrict_"

// RestrictionList returns the list for the restriction with a tag.
func RestrictionList(tag string) BlockList { return BlockList{Alias: RestrictionPrefix + tag} }

// IsRestriction reports whether the list is a restriction's.
func (l BlockList) IsRestriction() bool { return strings.HasPrefix(l.Alias, RestrictionPrefix) }

// IsBlockList reports whether an alias is one of the lists of blocked devices.
func IsBlockList(alias string) bool {
	return BlockList{Alias: alias}.IsRestriction() || slices.ContainsFunc(BlockLists, func(l BlockList) bool { return l.Alias == alias })
}

// SetsUpBlockList reports whether the edits are to the rule of a list of blocked devices, which blocks nobody by itself.
func (p Proposal) SetsUpBlockList() bool {
	return slices.ContainsFunc(BlockLists, func(l BlockList) bool {
		_, alias := p.Aliases[l.AliasUUID()]
		_, rule := p.Rules[l.RuleUUID()]
		return alias && rule
	})
}

// OnlyBlockLists reports whether all that the edits do is block and unblock devices.
func (p Proposal) OnlyBlockLists() bool {
	names := slices.Concat(slices.Collect(maps.Keys(p.Added)), slices.Collect(maps.Keys(p.Removed)))
	return len(p.Rules)+len(p.Forwards)+len(p.Aliases)+p.natEdits() == 0 && slice.Every(names, IsBlockList)
}
