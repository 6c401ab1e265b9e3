package match

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/write"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A rule holds no list of ports, and no list that has an address written out in it.
// So such a list becomes one rule or port forward for each of its members. An alias
// would make it one, but an alias is live at once and shared, where these are
// staged, applied and undone together.

// listFields are the fields of a model for which a call may give lists.
type listFields struct {
	ports, addresses []string
	version          string // the field that holds the IP version
}

// The fields of a rule and of a port forward that take lists.
var (
	RuleLists = listFields{
		ports:     []string{field.RuleSourcePort, field.RuleDestinationPort},
		addresses: []string{field.RuleSourceNet, field.RuleDestinationNet},
		version:   field.RuleIpprotocol,
	}
	ForwardLists = listFields{
		ports:     []string{field.ForwardDestinationPort},
		addresses: []string{field.ForwardSourceNetwork, field.ForwardDestinationNetwork},
		version:   field.ForwardIpprotocol,
	}
)

// maxVariants is the most rules that one call makes of its lists.
const maxVariants = 32

// ToSplit returns the fields that hold a list which the firewall does not take.
func (l listFields) ToSplit(f store.Fields) []string {
	return slices.DeleteFunc(slices.Concat(l.addresses, l.ports), func(name string) bool {
		return !strings.Contains(f[name], ",") || slices.Contains(l.addresses, name) && f.Family(name) == ""
	})
}

// Split returns the fields once for each combination of the members of those lists.
func (l listFields) Split(f store.Fields) ([]store.Fields, error) {
	all, names := []store.Fields{f}, l.ToSplit(f)
	for _, name := range names {
		var longer []store.Fields
		for _, partial := range all {
			for _, member := range pf.List(f[name]) {
				variant := maps.Clone(partial)
				variant[name] = member
				longer = append(longer, variant)
			}
		}
		all = longer
		if len(all) > maxVariants {
			return nil, fmt.Errorf("these lists would make more than %d rules. "+
				"Put the ports or addresses in an alias with opnsense_set_alias, and give its name", maxVariants)
		}
	}
	// No packet goes from an address of one IP version to one of the other.
	all = slices.DeleteFunc(all, func(variant store.Fields) bool { return variant.Family(l.addresses...) == store.BothVersions })
	if len(all) == 0 {
		return nil, errors.New("source and destination have no IP version in common. Give two IPv4 or two IPv6 addresses")
	}
	for _, variant := range all {
		if len(names) > 0 && variant[l.version] == store.BothVersions {
			variant.SetWord(l.version, variant.Family(l.addresses...))
		}
	}
	return all, nil
}

// checkNegation refuses a negated list, whose rules together would match everything.
func checkNegation(f store.Fields, name, negation string) error {
	if f[negation] == "1" && strings.Contains(f[name], ",") {
		return fmt.Errorf("only one address can be negated, not %s. Put them in an alias with opnsense_set_alias, and negate that", f[name])
	}
	return nil
}

// Spread returns an item once for each variant. The first is the item itself, which
// keeps its own ports and addresses if a variant has them. The others are items of the table that
// are like that already, or else copies, which share its place in the order.
func Spread(w *write.Work, t store.Table, it store.Item, variants []store.Fields, l listFields) []store.Item {
	own := max(0, slices.IndexFunc(variants, func(variant store.Fields) bool {
		return !slices.ContainsFunc(slices.Concat(l.ports, l.addresses), func(name string) bool {
			value, given := variant[name]
			return given && value != it.Fields[name]
		})
	}))
	items := []store.Item{t.Model.With(it, variants[own])}
	for _, variant := range slices.Concat(variants[:own], variants[own+1:]) {
		sibling := t.Model.With(store.Item{UUID: pf.NewUUID(), Fields: it.Fields}, variant)
		if sibling.Fields[field.ForwardAssociatedRuleID] != "" { // a port forward's legacy pass rule is for its own port
			sibling.Fields[field.ForwardAssociatedRuleID], sibling.Fields[field.ForwardPass] = "", "rule"
		}
		wanted := sibling.Fields.WithoutPlace()
		twins := t.Where(func(other store.Item) bool { return other.UUID != it.UUID && t.Model.Has(other, wanted) })
		items = append(items, append(twins, sibling)[0])
	}
	if len(items) > 1 {
		w.Notef("A %s holds no list of ports or addresses, so this is %d of them: %s.", t.Model.Noun,
			len(items), strings.Join(slice.Each(items, store.Item.Key), ", "))
	}
	return items
}
