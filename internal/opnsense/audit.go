package opnsense

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/flow"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// An audit is one reading of the saved rules, and what is found in it.
type audit struct {
	*ruleset
	survey *flow.Survey
	labels opn.Interfaces
	report report.Report
}

// Audit implements opnsense_audit.
func (b *Box) Audit(ctx context.Context, args tools.OPNsenseAuditArgs) (tool.Result, error) {
	var g tool.Gather
	read := tool.Get(ctx, &g, "ruleset", b.readRuleset)
	counters := tool.Get(ctx, &g, "unused rules", b.api.GetRuleCounters)
	unavailable, err := g.Require("ruleset")
	if err != nil {
		return nil, err
	}
	s := *read
	if why := s.Blind(); why != "" {
		return nil, errors.New(why)
	}
	a := audit{ruleset: s, survey: s.Survey(), labels: opn.Interfaces{}}
	a.report = report.Report{Subject: "the firewall's saved rules", Unavailable: unavailable, Kind: args.Kind, Offset: int(args.Offset)}
	for part, why := range s.Unread {
		a.report.Miss(string(part), why)
	}
	for _, i := range s.Interfaces {
		a.labels[i.ID] = i.Label
	}

	a.checkExposure()
	shadowed := a.checkShadows()
	a.checkForwards()
	a.checkAliases()
	if len(counters.Stats) > 0 {
		a.checkCounters(*counters, shadowed)
	} else if unavailable == nil {
		a.report.Miss("unused rules", "pf gave no counters. It may be switched off")
	}
	if len(a.report.Findings) > 0 {
		a.report.Notes = append(a.report.Notes, words("A fix to a rule or forward is only staged until opnsense_apply_firewall_changes.",
			when(b.readOnly != nil, "Fixes need OPNSENSE_ALLOW_WRITE=true.")))
	}
	return a.report, nil
}

// titled names a rule as people know it.
func titled(description, uuid string) string { return tool.Quote(cmp.Or(description, uuid)) }

func (a *audit) describe(r *opn.Rule) string {
	row := rowOf(*r, a.labels)
	return fmt.Sprintf("%s (%s %s on %s, %s to %s)", titled(r.Description, r.UUID), row.Action, row.Protocol, row.Interface, row.Source, row.Destination)
}

// addFor records a finding whose fix is a call on a rule, if the API can edit that rule.
func (a *audit) addFor(r *opn.Rule, f report.Finding) {
	if r.Origin != opn.OriginRule {
		f.Fix, f.ByHand = nil, cmp.Or(when(r.Origin == opn.OriginLegacy, "The API cannot edit a legacy rule. Use Firewall > Rules, or opnsense_migrate_rules first."),
			"The rule is generated. Change the port forward or setting that makes it.")
	}
	a.report.Add(f)
}

func switchOff(uuid string) *report.Fix {
	return tools.OPNsenseToggleFirewallRuleArgs{UUID: uuid, Enabled: false}.Fix()
}

// checkShadows returns the uuids of the rules that never decide.
func (a *audit) checkShadows() map[string]bool {
	shadowed, first := map[string]bool{}, map[ruleRow]*opn.Rule{}
	for at := range a.Rules {
		r := &a.Rules[at]
		if !r.Enabled || r.Origin == opn.OriginAutomatic {
			continue
		}
		shape := rowOf(*r, nil)
		shape.UUID, shape.Description, shape.Origin = "", "", ""
		twin := first[shape]
		first[shape] = cmp.Or(twin, r)
		by := a.survey.Shadow(at)
		if by == nil {
			continue
		}
		shadowed[r.UUID] = true
		f := report.Finding{
			Severity: report.Info, Kind: "shadowed_rule", Observed: fmt.Sprintf("Rule %s comes after %s.", a.describe(r), a.describe(by)),
			Inferred: "It adds nothing.", Fix: tools.OPNsenseDeleteFirewallRuleArgs{UUID: r.UUID}.Fix(),
		}
		switch {
		case twin != nil:
			f.Kind, f.Observed = "duplicate_rule", fmt.Sprintf("Rule %s repeats %s.", a.describe(r), titled(twin.Description, twin.UUID))
		case (by.Action == "pass") != (r.Action == "pass") || by.Row.Gateway != r.Row.Gateway:
			f.Severity, f.Inferred = report.Warning, "It never takes effect."
			f.Fix = tools.OPNsenseSetFirewallRuleArgs{UUID: r.UUID, Before: by.UUID}.Fix().Risky(overriding(by))
			if !r.Quick || by.Origin != opn.OriginRule || by.Row.Priority != r.Row.Priority {
				f.Fix, f.ByHand = nil, "Moving it would not help. Narrow the earlier rule, or delete this one: "+r.UUID
			}
		}
		a.addFor(r, f)
	}
	a.report.Checked = append(a.report.Checked, "shadowed and duplicate rules")
	return shadowed
}

func (a *audit) checkCounters(counters opnsense.RuleCountersReply, shadowed map[string]bool) {
	var unloaded []string
	for at := range a.Rules {
		r := &a.Rules[at]
		if !r.Enabled || r.Origin == opn.OriginAutomatic || shadowed[r.UUID] || isBlockList(r.Source.Net) || isBlockList(r.Destination.Net) {
			continue
		}
		if c, loaded := counters.Stats[r.UUID]; !loaded {
			unloaded = append(unloaded, cmp.Or(r.Description, r.UUID))
		} else if c.Packets == 0 {
			f := report.Finding{
				Severity: report.Info, Kind: "unused_rule", Observed: fmt.Sprintf("Rule %s matched no packet in %d evaluations.", a.describe(r), c.Evaluations),
				Inferred: "It may not be needed, but counters restart at every apply.", Fix: switchOff(r.UUID),
			}
			if r.Action != "pass" {
				f.Inferred, f.Fix = "Nothing has tried it since the last apply, which is no reason to remove a block.", nil
			}
			a.addFor(r, f)
		}
	}
	if unloaded != nil {
		a.report.Miss("use of rules that are not loaded", "not applied yet, out of schedule or invalid: "+tool.Some(unloaded))
	}
	a.report.Checked = append(a.report.Checked, "unused rules")
}

func describeForward(n *flow.NAT) string {
	return fmt.Sprintf("Port forward %s (%s to %s)", titled(n.Description, n.UUID), sideText(n.Destination), sideText(n.Target))
}

func (a *audit) checkForwards() {
	if a.Unread[flow.Forwards] != "" || a.Unread[flow.Groups] != "" {
		return
	}
	for at := range a.Forwards {
		n := &a.Forwards[at]
		by, unpassed := a.survey.Unpassed(n)
		if !unpassed {
			continue
		}
		f := report.Finding{
			Severity: report.Warning, Kind: "blocked_forward", Observed: describeForward(n) + " has no pass rule.",
			Inferred: "Nothing gets through it. The fix opens it, so delete it instead if it is not wanted.",
			Fix:      tools.OPNsenseSetPortForwardArgs{UUID: n.UUID, Filter: "rule"}.Fix(),
		}
		if by != nil {
			f.Observed, f.Inferred = fmt.Sprintf("%s meets %s before any pass rule.", describeForward(n), a.describe(by)), "Nothing gets through it."
			f.Fix, f.ByHand = nil, "Put a pass rule before "+by.UUID+", or delete the forward "+n.UUID
		}
		a.report.Add(f)
	}
	a.report.Checked = append(a.report.Checked, "port forwards")
}

func (a *audit) checkAliases() {
	if a.Unread[flow.Aliases] != "" {
		return
	}
	uses := references(a.Rules, a.nat, a.aliases)
	// An alias may be in use in a list that could not be read.
	complete := a.Unread[flow.Forwards]+a.Unread[flow.SourceNATs]+a.Unread[flow.OneToOnes] == ""
	for _, alias := range a.aliases {
		if alias.UUID == alias.Name || isBlockList(alias.Name) { // the firewall's own, and ours
			continue
		}
		name, users := "Alias "+tool.Quote(alias.Name), uses[alias.Name]
		blank := len(contentOf(alias)) == 0 && (aliasOf(alias).Listed() || alias.Type == "port")
		unfed := alias.Enabled && alias.CurrentItems == "0" && len(contentOf(alias)) > 0 && alias.Type != "port"
		switch active := slices.IndexFunc(users, func(r reference) bool { return r.Enabled }); {
		case len(users) == 0 && complete:
			a.report.Add(report.Finding{
				Severity: report.Info, Kind: cmp.Or(when(blank, "empty_alias"), "unused_alias"), Observed: words(name, "is", when(blank, "empty, and"), "in no rule or alias."),
				Inferred: "It is unused, unless by a legacy Outbound or disabled legacy rule.", Fix: tools.OPNsenseDeleteAliasArgs{Name: alias.Name}.Fix(),
			})
		case active >= 0 && (blank || unfed):
			a.report.Add(report.Finding{
				Severity: report.Warning, Kind: "empty_alias",
				Observed: fmt.Sprintf("%s %s, and %s uses it.", name, cmp.Or(when(blank, "is empty"), "has no address loaded"), titled(users[active].Description, users[active].UUID)),
				Inferred: words("It matches nothing, or everything where it is negated.", when(unfed, "Its feed or names may not resolve.")),
				Look:     tools.OPNsenseFindAliasReferencesArgs{Alias: alias.Name}.Fix(), ByHand: "Give it working content with opnsense_set_alias, or remove what uses it.",
			})
		}
	}
	a.report.Checked = append(a.report.Checked, words("empty", when(complete, "and unused"), "aliases"))
}
