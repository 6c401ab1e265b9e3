package opnsense

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// Rules are evaluated by class: the floating ones, then each group's, then each
// interface's. A sequence orders them only within that. The firewall's own move
// renumbers rules without saying which, so sequences are written here, as edits
// that can be taken back.

// classOf returns the one interface or group that a rule is on, or "" for a floating one.
func classOf(interfaces []string, negated bool) string {
	if len(interfaces) != 1 || negated {
		return ""
	}
	return interfaces[0]
}

// A place is a rule's sequence.
type place struct {
	uuid     string
	sequence int
}

// placesIn returns the editable rules of a class in their order, but for those to skip.
func placesIn(saved []opn.Rule, class string, skip ...string) (places []place) {
	for _, r := range saved {
		if r.Origin == opn.OriginRule && classOf(r.Interfaces, r.NotInterface) == class && !slices.Contains(skip, r.UUID) {
			sequence, _ := strconv.Atoi(r.Row.Sequence)
			places = append(places, place{r.UUID, sequence})
		}
	}
	return places
}

// placeBefore gives a rule the sequence that puts it just ahead of another.
func (w *work) placeBefore(ctx context.Context, rule item, target string, saved []opn.Rule) error {
	class := classOf(list(rule.Fields[field.RuleInterface]), rule.Fields[field.RuleInterfacenot] == "1")
	places := placesIn(saved, class, rule.UUID)
	i := slices.IndexFunc(places, func(p place) bool { return p.uuid == target })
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
	return w.makeRoom(ctx, ruleModel, places[i:], sequence)
}

// makeRoom moves as few rules as it takes for all of them to follow a sequence, in the order they have.
func (w *work) makeRoom(ctx context.Context, m *model, places []place, after int) error {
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
	rules, err := w.open(ctx, m, moved...)
	for i, uuid := range moved {
		if rule, ok := rules.Get(uuid); ok {
			rules.Put(m.with(rule, fields{field.RuleSequence: strconv.Itoa(after + i + 1)}))
		}
	}
	return err
}
