package migrate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/flow"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/ruleset"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/write"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/filter"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/item"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/legacy"
)

// A migration is the legacy rules, and the editable rules that stand for them.
type migration struct {
	*ruleset.Saved
	originals []original // the floating ones first
	loaded    opnsense.RuleCountersReply
	errLoaded error // why it is not known which rules pf has
}

// An original is one legacy rule.
type original struct {
	legacy.Rule
	copies      []*ruleCopy
	adjustments []string // how the copies differ from it
	obstacle    error    // why it has no copy
}

// name is how a result refers to the rule.
func (o original) name() string {
	return phrase.Words(o.UUID, phrase.If(o.Description != "", tool.Quote(o.Description)), phrase.If(!o.Enabled, "(disabled)"))
}

func (o original) lacksCopy() bool {
	return slices.ContainsFunc(o.copies, func(c *ruleCopy) bool { return c.saved == nil })
}

// A ruleCopy is an editable rule that stands for a legacy rule, or for a part of one.
type ruleCopy struct {
	store.Item
	saved *pf.Rule // nil until it is on the firewall
}

// planMigration reads the legacy rules, and works out their copies.
func planMigration(ctx context.Context, w *write.Work) (*migration, error) {
	var g gather.Group
	export := gather.Get(ctx, &g, "export", w.Firewall.API().ExportLegacyRules)
	saved := gather.Get(ctx, &g, "rules", w.Ruleset)
	blank := gather.Go(&g, "defaults", func() (*rest.Reply, error) {
		return w.Firewall.API().Do(ctx, &rest.Request{Op: opnsense.OpGetRule, Path: []string{""}})
	})
	loaded := gather.Get(ctx, &g, "counters", w.Firewall.API().GetRuleCounters)
	errs := g.Errors()
	if err := errs[0]; err != nil {
		return nil, fmt.Errorf("nothing was changed: %s. %s", ruleset.WhyNoExport(err), phrase.Either(opn.Absent(err),
			"Upgrade under System > Firmware, or edit the rules under Firewall > Rules",
			"Check the key's user under System > Access > Users, or use Firewall > Migration assistant"))
	}
	if err := cmp.Or(errs[1], errs[2]); err != nil {
		return nil, err
	}
	m := &migration{Saved: *saved, loaded: *loaded, errLoaded: errs[3]}
	for _, part := range []flow.Part{flow.Rules, flow.Interfaces, flow.Groups, flow.Aliases} {
		if m.Unread[part] != "" {
			return nil, errors.New("nothing was changed: " + m.Missing(part))
		}
	}
	exported := legacy.Rules(*export, m.Rules)
	if err := checkPaired(exported, m.Rules); err != nil {
		return nil, err
	}

	form := legacy.NewRuleForm((*blank).Body, m.AliasRows)
	defaults := item.Flatten((*blank).Body, store.RuleModel.Table.Wrapper)
	// A floating rule may become a rule of its interface, and must then be the first there.
	for _, floating := range []bool{true, false} {
		for _, l := range exported {
			if l.Floating() == floating {
				m.originals = append(m.originals, m.draft(l, form, defaults))
			}
		}
	}
	m.settleQuestions(form)
	m.findSaved()
	return m, m.number()
}

// checkPaired fails unless the export and the list have the same enabled rules.
func checkPaired(exported []legacy.Rule, rules []pf.Rule) error {
	unpaired := slices.DeleteFunc(slices.Clone(rules), func(r pf.Rule) bool {
		return r.Origin != pf.OriginLegacy || slices.ContainsFunc(exported,
			func(l legacy.Rule) bool { return l.Listed && l.Row.SortOrder == r.Row.SortOrder })
	})
	for _, l := range exported {
		if l.Enabled && !l.Listed {
			unpaired = append(unpaired, l.Rule)
		}
	}
	if len(unpaired) == 0 {
		return nil
	}
	return fmt.Errorf("nothing was changed: the firewall's export and its list of rules disagree on %s. The list is up to a minute old, "+
		"so try again then. If they still disagree, use Firewall > Migration assistant",
		tool.Some(slice.Each(unpaired, func(r pf.Rule) string { return cmp.Or(r.Description, r.UUID) })))
}

// draft works out the copies of one rule. Each has a uuid that follows from the rule, so it is never made twice.
func (m *migration) draft(l legacy.Rule, form legacy.RuleForm, defaults store.Fields) original {
	o := original{Rule: l}
	var copies []map[string]string
	copies, o.adjustments, o.obstacle = form.Copy(l)
	for i, values := range copies {
		on := pf.List(values[field.RuleInterface])
		if len(on) == 1 && values[field.RuleInterfacenot] != "1" && legacy.MustFloat(l.Rule, on[0], m.Rules, m.isGroup) {
			values[field.RuleInterface] = item.FloatingOn(on[0])
			o.adjustments = slice.AppendNew(o.adjustments, "it is floating on one interface, and the copy names that twice to keep its place. "+
				"Saving the copy in the web interface moves it behind the floating and group rules")
		}
		f := maps.Clone(defaults)
		maps.Copy(f, values)
		maps.DeleteFunc(f, func(name, _ string) bool {
			_, inModel := defaults[name]
			return !inModel || store.RuleModel.IsVolatile(name) || !store.RuleModel.Knows(name)
		})
		o.copies = append(o.copies, &ruleCopy{Item: store.Item{UUID: pf.UUIDFor(fmt.Sprint("copy of legacy rule ", l.ID, " ", i)), Fields: f}})
	}
	return o
}

func (m *migration) isGroup(name string) bool {
	_, group := m.Groups[name]
	return group
}

// inPF reports whether pf has loaded a rule.
func (m *migration) inPF(uuid string) bool {
	_, ok := m.loaded.Stats[uuid]
	return ok
}

// settleQuestions tells the evaluator what it would have to leave open about
// legacy rules that name a schedule or a port alias which is gone.
func (m *migration) settleQuestions(form legacy.RuleForm) {
	for _, o := range m.originals {
		at := slices.IndexFunc(m.Rules, func(r pf.Rule) bool { return r.UUID == o.UUID && r.Row.SortOrder == o.Row.SortOrder })
		if at < 0 {
			continue
		}
		r := &m.Rules[at]
		if form.LacksSchedule(r.Row.Sched) {
			r.Row.Sched = ""
		}
		if errors.Is(o.obstacle, legacy.ErrUnknownPort) && r.Row.Sched == "" && m.errLoaded == nil && !m.inPF(r.UUID) {
			r.Enabled = false
		}
	}
}

// findSaved marks the copies that the firewall has: our own, whatever has been
// done to them since, and those that its own migration assistant imported.
func (m *migration) findSaved() {
	free := slice.Where(m.Rules, func(r pf.Rule) bool { return r.Origin == pf.OriginRule })
	claim := func(matches func(*original, *ruleCopy, pf.Rule) bool) {
		for i := range m.originals {
			o := &m.originals[i]
			for _, c := range o.copies {
				at := slices.IndexFunc(free, func(r pf.Rule) bool { return c.saved == nil && matches(o, c, r) })
				if at >= 0 {
					c.saved = new(free[at])
					free = slices.Delete(free, at, at+1)
				}
			}
		}
	}
	claim(func(_ *original, c *ruleCopy, r pf.Rule) bool { return r.UUID == c.UUID })
	claim(func(o *original, _ *ruleCopy, r pf.Rule) bool { return r.UUID == o.Fields["@uuid"] })
	claim(func(_ *original, c *ruleCopy, r pf.Rule) bool {
		if r.Description != c.Fields[field.RuleDescription] {
			return false
		}
		twin := filter.Edited(r.Row, c.Fields)
		twin.Sequence = r.Row.Sequence
		return reflect.DeepEqual(twin, r.Row)
	})
}

func (m *migration) copies() (all []*ruleCopy) {
	for _, o := range m.originals {
		all = append(all, o.copies...)
	}
	return all
}

// missing returns the copies that the firewall lacks, in their order.
func (m *migration) missing() []*ruleCopy {
	return slices.DeleteFunc(m.copies(), func(c *ruleCopy) bool { return c.saved != nil })
}

// number gives the missing copies their sequences. Editable rules come before the legacy
// ones, so a copy goes last, unless it must precede a copy that an earlier call made.
func (m *migration) number() error {
	const highest, roomy = 999999, 100
	var last []*ruleCopy
	following := map[string]int{} // by class, the sequence of the copy that comes next
	for _, c := range slices.Backward(m.copies()) {
		class := ruleset.ClassOf(pf.List(c.Fields[field.RuleInterface]), c.Fields[field.RuleInterfacenot] == "1")
		switch {
		case c.saved != nil && c.saved.UUID == c.UUID:
			following[class] = pf.Sequence(c.saved.Row.Sequence)
		case c.saved != nil:
		case following[class] > 1:
			following[class]--
			c.Fields[field.RuleSequence] = strconv.Itoa(following[class])
		default:
			last = append(last, c)
		}
	}
	sequence := 0
	for _, r := range m.Rules {
		if n := pf.Sequence(r.Row.Sequence); r.Origin == pf.OriginRule && n <= highest {
			sequence = max(sequence, n)
		}
	}
	if len(last) > highest-sequence {
		return fmt.Errorf("nothing was changed: a rule has the sequence %d, which leaves no room for %d copies after it. "+
			"Lower it under Firewall > Rules", sequence, len(last))
	}
	step := min(roomy, (highest-sequence)/max(len(last), 1))
	for _, c := range slices.Backward(last) {
		sequence += step
		c.Fields[field.RuleSequence] = strconv.Itoa(sequence)
	}
	return nil
}

// summary counts the legacy rules, and names those whose copies differ from them or cannot be made.
func (m *migration) summary() migrateResult {
	r := migrateResult{LegacyRules: len(m.originals)}
	for _, o := range m.originals {
		if o.obstacle != nil {
			r.NotCopied = withRemark(r.NotCopied, o.obstacle.Error(), o.name())
			continue
		}
		r.Copied++
		if o.lacksCopy() {
			for _, adjustment := range o.adjustments {
				r.Adjusted = withRemark(r.Adjusted, adjustment, o.name())
			}
		}
	}
	return r
}

// leftOut puts the rules that cannot be copied into a format, or returns "" when there are none.
func (m *migration) leftOut(format string) string {
	var rules []string
	for _, o := range m.originals {
		if o.obstacle != nil {
			rules = append(rules, fmt.Sprintf("%s, as %s", o.name(), o.obstacle))
		}
	}
	const shown = 5
	if len(rules) > shown {
		rules = append(rules[:shown], fmt.Sprintf("and %d more, which dry_run=true lists", len(rules)-shown))
	}
	return phrase.If(rules != nil, fmt.Sprintf(format, strings.Join(rules, "; ")))
}
