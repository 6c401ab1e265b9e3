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
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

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

// placeBefore gives a rule the sequence that puts it just ahead of another.
func (w *Work) placeBefore(ctx context.Context, rule store.Item, target string, saved []pf.Rule) error {
	class := ruleset.ClassOf(pf.List(rule.Fields[field.RuleInterface]), rule.Fields[field.RuleInterfacenot] == "1")
	places := PlacesIn(saved, class, rule.UUID)
	i := slices.IndexFunc(places, func(p Place) bool { return p.uuid == target })
	if i < 0 {
		return fmt.Errorf("before: %s is not another editable rule among the %s rules. Floating rules always come first, then a group's, "+
			"then an interface's, each ahead of its legacy rules. opnsense_search_firewall_rules lists them", tool.Quote(target), cmp.Or(class, "floating"))
	}
	previous, next := 0, places[i].sequence
	if i > 0 {
		previous = places[i-1].sequence
	}
	if now, _ := strconv.Atoi(rule.Fields[field.RuleSequence]); previous < now && now < next {
		return nil
	}
	sequence := max((previous+next)/2, previous+1)
	rule.Fields[field.RuleSequence] = strconv.Itoa(sequence)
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

// PlaceAllBefore gives the rules of one list the same place, just ahead of another rule.
func (w *Work) PlaceAllBefore(ctx context.Context, rules []store.Item, target string, saved []pf.Rule) error {
	others := slices.DeleteFunc(slices.Clone(saved), func(r pf.Rule) bool {
		return slices.ContainsFunc(rules, func(it store.Item) bool { return it.UUID == r.UUID })
	})
	if err := w.placeBefore(ctx, rules[0], target, others); err != nil {
		return err
	}
	for i, rule := range rules {
		rules[i] = store.RuleModel.With(rule, store.Fields{field.RuleSequence: rules[0].Fields[field.RuleSequence]})
	}
	return nil
}
