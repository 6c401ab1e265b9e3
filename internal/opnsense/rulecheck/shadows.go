package rulecheck

import (
	"cmp"
	"fmt"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/ruleset"
	"github.com/homenetmcp/homenet-mcp/internal/report"
)

// checkShadows returns the uuids of the rules that never decide.
func (a *audit) checkShadows() map[string]bool {
	shadowed, first := map[string]bool{}, map[ruleset.RuleRow]*pf.Rule{}
	for at := range a.Rules {
		r := &a.Rules[at]
		if !r.Enabled || r.Origin == pf.OriginAutomatic {
			continue
		}
		shape := ruleset.RowOf(*r, nil)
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
			f.Fix = tools.OPNsenseSetFirewallRuleArgs{UUID: r.UUID, Before: by.UUID}.Fix().Risky(ruleset.Overriding(by))
			if !r.Quick || by.Origin != pf.OriginRule || by.Row.Priority != r.Row.Priority {
				f.Fix, f.ByHand = nil, "Moving it would not help. Narrow the earlier rule, or delete this one: "+r.UUID
			}
		}
		a.addFor(r, f)
	}
	a.report.Checked = append(a.report.Checked, "shadowed and duplicate rules")
	return shadowed
}
