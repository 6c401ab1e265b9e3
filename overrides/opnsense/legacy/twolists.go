// Package legacy holds the quirks of the rules that were made on OPNsense's old rules page.
package legacy

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/filter"
)

// The legacy rules are shown in two places, and neither is complete:
//
//   - The list of rules has the enabled ones as the rule generator reads them,
//     under a hash.
//   - The export has all of them, but does not say which are floating, and drops
//     some fields. Its uuid is empty for a rule that has none, or in some
//     releases a new random one in each export.
//
// They share no id, so they are paired by what they say, in order.

// A Rule is one record of the export.
type Rule struct {
	// Rule is the list's row if Listed, and otherwise what the export says.
	pf.Rule
	Listed bool
	// ID stays the same for as long as the rule does. It differs between twins.
	ID string
	// Fields are the export's, which are named as those of an editable rule.
	Fields map[string]string
}

// Rules pairs the records of the export with the listed rules.
func Rules(export []map[string]string, rules []pf.Rule) []Rule {
	free := slice.Where(rules, func(r pf.Rule) bool { return r.Origin == pf.OriginLegacy })
	slices.SortStableFunc(free, func(a, b pf.Rule) int { return cmp.Compare(a.Row.Seq, b.Row.Seq) })

	all := make([]Rule, len(export))
	twins := map[string]int{}
	for i, record := range export {
		content := contentOf(record)
		twins[content]++
		sum := sha256.Sum256([]byte(content + strconv.Itoa(twins[content])))
		all[i] = unlisted(fmt.Sprintf("%x", sum[:16]), record)
	}
	// The list names interfaces by label, which need not lead back to the identifier.
	for _, byInterface := range []bool{true, false} {
		for i := range all {
			if !all[i].Enabled || all[i].Listed {
				continue
			}
			if at := all[i].pairWith(free, byInterface); at >= 0 {
				free = slices.Delete(free, at, at+1)
			}
		}
	}
	return all
}

// contentOf returns what a record says, apart from its id and its place.
func contentOf(record map[string]string) string {
	var content strings.Builder
	for _, name := range slices.Sorted(maps.Keys(record)) {
		if record[name] != "" && name != "@uuid" && name != field.RuleSequence {
			fmt.Fprintf(&content, "%s=%q ", name, record[name])
		}
	}
	return content.String()
}

// unlisted returns a rule as the export alone describes it.
func unlisted(id string, record map[string]string) Rule {
	l := Rule{ID: id, Fields: record}
	l.Rule = filter.Normalise(filter.Edited(opnsense.Rule{UUID: id}, withSide(record, "destination")), nil)
	l.Origin = pf.OriginLegacy
	return l
}

// withSide returns a record whose lone side, if it has one, is taken for this one.
func withSide(record map[string]string, side string) map[string]string {
	record = maps.Clone(record)
	for _, suffix := range opn.SideSuffixes {
		if value, ok := record[opn.LoneSide+suffix]; ok {
			record[side+suffix] = value
			delete(record, opn.LoneSide+suffix)
		}
	}
	return record
}

// pairWith adopts the first of the rules that says what the record does, and returns its index, or -1.
func (l *Rule) pairWith(rules []pf.Rule, byInterface bool) int {
	readings := []Rule{unlisted(l.ID, withSide(l.Fields, "destination")), unlisted(l.ID, withSide(l.Fields, "source"))}
	for at, r := range rules {
		for _, reading := range readings {
			if alike(reading.Rule, r) && (!byInterface || slices.Equal(l.Interfaces, r.Interfaces)) {
				l.Rule, l.Fields, l.Listed = r, reading.Fields, true
				return at
			}
		}
	}
	return -1
}

// alike compares what the export and the list are sure to agree on.
func alike(exported, listed pf.Rule) bool {
	sameSide := func(a, b pf.Side) bool { return a.Net == b.Net && closedRange(a.Port) == closedRange(b.Port) }
	return exported.Action == listed.Action && exported.Description == listed.Description &&
		exported.Direction == listed.Direction && exported.Protocol == listed.Protocol &&
		sameSide(exported.Source, listed.Source) && sameSide(exported.Destination, listed.Destination)
}

// closedRange spells the open end of a port range as the export does.
func closedRange(port string) string {
	return strings.ReplaceAll(strings.ReplaceAll(port, "-any", "-65535"), "any-", "1-")
}

// WithDisabled returns the rules with the disabled legacy ones in their places.
// A disabled floating rule on one interface is taken for a rule of that interface.
func WithDisabled(rules []pf.Rule, legacy []Rule, groups []opnsense.InterfaceGroup) []pf.Rule {
	rules = slices.Clone(rules)
	next := map[int]string{} // by class, the sort order of the legacy rule that follows
	for _, l := range slices.Backward(legacy) {
		if l.Listed {
			next[l.Class()] = l.Row.SortOrder
		}
		if l.Enabled {
			continue
		}
		class := filter.ClassOf(l.Rule, groups)
		l.Row.SortOrder = cmp.Or(next[class], fmt.Sprintf("%06d.1999999", class))
		at := slices.IndexFunc(rules, func(r pf.Rule) bool { return r.Row.SortOrder >= l.Row.SortOrder })
		if at < 0 {
			at = len(rules)
		}
		rules = slices.Insert(rules, at, l.Rule)
	}
	return rules
}
