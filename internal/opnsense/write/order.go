package write

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/ruleset"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Rules are evaluated by class: the floating ones, then each group's, then each
// interface's. A sequence orders them only within that. The firewall's own move
// renumbers rules without saying which, so sequences are written here, as edits
// that can be taken back.

// A Place is a rule's sequence.
type Place struct {
	uuid     string
	sequence int
}

// PlacesIn returns the editable rules of a class in their order, but for those to skip.
func PlacesIn(saved []pf.Rule, class string, skip ...string) (places []Place) {
	for _, r := range saved {
		if r.Origin == pf.OriginRule && ruleset.ClassOf(r.Interfaces, r.NotInterface) == class && !slices.Contains(skip, r.UUID) {
			sequence, _ := strconv.Atoi(r.Row.Sequence)
			places = append(places, Place{r.UUID, sequence})
		}
	}
	return places
}

// PlaceAllBefore gives the rules of one list the same sequence, which puts them just ahead of another rule.
func (w *Work) PlaceAllBefore(ctx context.Context, rules []store.Item, target string, saved []pf.Rule) error {
	first := rules[0].Fields
	class := ruleset.ClassOf(pf.List(first[field.RuleInterface]), first[field.RuleInterfacenot] == "1")
	places := PlacesIn(saved, class, slice.Each(rules, store.Item.Key)...)
	i := slices.IndexFunc(places, func(p Place) bool { return p.uuid == target })
	if i < 0 {
		return fmt.Errorf("before: %s is not another editable rule among the %s rules. Floating rules always come first, then a group's, "+
			"then an interface's, each ahead of its legacy rules. opnsense_search_firewall_rules lists them", tool.Quote(target), cmp.Or(class, "floating"))
	}
	previous, next := 0, places[i].sequence
	if i > 0 {
		previous = places[i-1].sequence
	}
	sequence, _ := strconv.Atoi(first[field.RuleSequence])
	if sequence <= previous || next <= sequence {
		sequence = max((previous+next)/2, previous+1)
	}
	for at, rule := range rules {
		rules[at] = store.RuleModel.With(rule, store.Fields{field.RuleSequence: strconv.Itoa(sequence)})
	}
	return w.MakeRoom(ctx, store.RuleModel, places[i:], sequence)
}

// MakeRoom moves as few rules as it takes for all of them to follow a sequence, in the order they have.
func (w *Work) MakeRoom(ctx context.Context, m *store.Model, places []Place, after int) error {
	var moved []string
	for i, p := range places {
		if p.sequence > after+i {
			break
		}
		moved = append(moved, p.uuid)
	}
	if moved == nil {
		return nil
	}
	rules, err := w.Open(ctx, m, moved...)
	for i, uuid := range moved {
		if rule, ok := rules.Get(uuid); ok {
			rules.Put(m.With(rule, store.Fields{field.RuleSequence: strconv.Itoa(after + i + 1)}))
		}
	}
	return err
}
