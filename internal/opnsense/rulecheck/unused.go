package rulecheck

import (
	"cmp"
	"fmt"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/ruleset"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

func (a *audit) checkCounters(counters opnsense.RuleCountersReply, shadowed map[string]bool) {
	var unloaded []string
	for at := range a.Rules {
		r := &a.Rules[at]
		if !r.Enabled || r.Origin == pf.OriginAutomatic || shadowed[r.UUID] || ruleset.IsBlockList(r.Source.Net) || ruleset.IsBlockList(r.Destination.Net) {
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
