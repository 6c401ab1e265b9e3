package opnsense

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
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

var (
	ruleLists = listFields{
		ports:     []string{field.RuleSourcePort, field.RuleDestinationPort},
		addresses: []string{field.RuleSourceNet, field.RuleDestinationNet},
		version:   field.RuleIpprotocol,
	}
	forwardLists = listFields{
		ports:     []string{field.ForwardDestinationPort},
		addresses: []string{field.ForwardSourceNetwork, field.ForwardDestinationNetwork},
		version:   field.ForwardIpprotocol,
	}
)

// maxVariants is the most rules that one call makes of its lists.
const maxVariants = 32

// toSplit returns the fields that hold a list which the firewall does not take.
func (l listFields) toSplit(f fields) []string {
	return slices.DeleteFunc(slices.Concat(l.addresses, l.ports), func(name string) bool {
		return !strings.Contains(f[name], ",") || slices.Contains(l.addresses, name) && f.family(name) == ""
	})
}

// split returns the fields once for each combination of the members of those lists.
func (l listFields) split(f fields) ([]fields, error) {
	all, names := []fields{f}, l.toSplit(f)
	for _, name := range names {
		var longer []fields
		for _, partial := range all {
			for _, member := range list(f[name]) {
				variant := maps.Clone(partial)
				variant[name] = member
				longer = append(longer, variant)
			}
		}
		all = longer
		if len(all) > maxVariants {
			return nil, fmt.Errorf("these lists would make more than %d rules. Put the ports or addresses in an alias with opnsense_set_alias, and give its name", maxVariants)
		}
	}
	// No packet goes from an address of one IP version to one of the other.
	all = slices.DeleteFunc(all, func(variant fields) bool { return variant.family(l.addresses...) == bothVersions })
	if len(all) == 0 {
		return nil, errors.New("source and destination have no IP version in common. Give two IPv4 or two IPv6 addresses")
	}
	for _, variant := range all {
		if len(names) > 0 && variant[l.version] == bothVersions {
			variant.word(l.version, variant.family(l.addresses...))
		}
	}
	return all, nil
}

// checkNegation refuses a negated list, whose rules together would match everything.
func checkNegation(f fields, name, negation string) error {
	if f[negation] == "1" && strings.Contains(f[name], ",") {
		return fmt.Errorf("only one address can be negated, not %s. Put them in an alias with opnsense_set_alias, and negate that", f[name])
	}
	return nil
}

// spread returns an item once for each variant. The first is the item itself, which
// keeps its own ports and addresses if a variant has them. The others are items of the table that
// are like that already, or else copies, which share its place in the order.
func (w *work) spread(t itemTable, it item, variants []fields, l listFields) []item {
	own := max(0, slices.IndexFunc(variants, func(variant fields) bool {
		return !slices.ContainsFunc(slices.Concat(l.ports, l.addresses), func(name string) bool {
			value, given := variant[name]
			return given && value != it.Fields[name]
		})
	}))
	items := []item{t.model.with(it, variants[own])}
	for _, variant := range slices.Concat(variants[:own], variants[own+1:]) {
		sibling := t.model.with(item{newUUID(), it.Fields}, variant)
		if sibling.Fields[field.ForwardAssociatedRuleID] != "" { // a port forward's legacy pass rule is for its own port
			sibling.Fields[field.ForwardAssociatedRuleID], sibling.Fields[field.ForwardPass] = "", "rule"
		}
		wanted := sibling.Fields.withoutPlace()
		twins := t.Where(func(other item) bool { return other.UUID != it.UUID && t.model.has(other, wanted) })
		items = append(items, append(twins, sibling)[0])
	}
	if len(items) > 1 {
		w.Notef("A %s holds no list of ports or addresses, so this is %d of them: %s.", t.model.noun, len(items), strings.Join(tool.Each(items, item.Key), ", "))
	}
	return items
}
