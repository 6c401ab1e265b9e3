package opnsense

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/flow"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// managementPorts returns those of the web interface and SSH. The API has no
// such setting, but the rules that the firewall generates for them name them.
func (s *ruleset) managementPorts() (ports []uint16) {
	for _, r := range s.Rules {
		if isAntiLockout(r) || r.Origin == opn.OriginAutomatic && r.Source.Net == "sshlockout" {
			port, _ := strconv.ParseUint(r.Destination.Port, 10, 16)
			ports = tool.AppendNew(ports, uint16(port))
		}
	}
	if ports == nil {
		return []uint16{22, 80, 443}
	}
	return ports
}

func (a *audit) checkExposure() {
	for _, r := range a.survey.WideOpen() {
		a.addFor(r, report.Finding{
			Severity: report.Critical, Kind: "open_wan", Observed: fmt.Sprintf("Rule %s limits neither source nor port.", a.describe(r)),
			Inferred: "Anyone outside can reach every service there that a route or NAT leads to.", Fix: switchOff(r.UUID),
		})
	}

	var deciders []flow.Decider
	ends := map[flow.Decider][]string{}
	for _, e := range a.survey.Exposures(a.managementPorts()) {
		if e.Verdict == flow.Uncertain || e.Rule == nil {
			a.report.Miss("management from "+e.On.Label, cmp.Or(cmp.Or(e.Why...), "no rule decides"))
			continue
		}
		deciders, ends[*e.Rule] = tool.AppendNew(deciders, *e.Rule), append(ends[*e.Rule], e.To.String())
	}
	for _, by := range deciders {
		f := report.Finding{
			Severity: report.Critical, Kind: "exposed_management",
			Observed: fmt.Sprintf("%s passes an arbitrary outside address to the firewall itself at %s.", titled(by.Description, by.UUID), strings.Join(ends[by], ", ")),
			Inferred: "Its web interface or SSH is open to the internet, if it listens there.", Fix: switchOff(by.UUID),
		}
		if at := slices.IndexFunc(a.Rules, func(r opn.Rule) bool { return r.UUID == by.UUID }); at >= 0 {
			a.addFor(&a.Rules[at], f)
		} else {
			f.Fix = closeForward(by.UUID)
			a.report.Add(f)
		}
	}

	for at := range a.Forwards {
		for _, service := range dangerousServices {
			n := &a.Forwards[at]
			if slices.ContainsFunc(service.tcp, func(port uint16) bool { return a.survey.Publishes(n, port) }) {
				a.report.Add(report.Finding{
					Severity: report.Warning, Kind: "exposed_management", Observed: describeForward(n) + " is passed for any source.",
					Inferred: "That opens " + service.name + " on that machine to the internet.", Fix: closeForward(n.UUID),
				})
				break
			}
		}
	}
	a.report.Checked = append(a.report.Checked, "open WAN rules", "exposed management")
}

func closeForward(uuid string) *report.Fix {
	return tools.OPNsenseSetPortForwardArgs{UUID: uuid, Enabled: new(false)}.Fix()
}
