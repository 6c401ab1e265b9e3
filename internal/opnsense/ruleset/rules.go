package ruleset

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/flow"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/filter"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/legacy"
)

// A RuleList is every filter rule that the firewall shows, in the order of evaluation.
type RuleList struct {
	filter.List
	groups []opnsense.InterfaceGroup
	// groupsErr says why the groups could not be read.
	groupsErr error
	// Gap is a sentence on the rules that may be missing, or "".
	Gap string
}

// ListRules adds the disabled legacy rules, which only the firewall's export has, to its list of rules.
func ListRules(ctx context.Context, fw *remote.Firewall) (all RuleList, err error) {
	var g gather.Group
	listed := gather.Go(&g, "rules", func() (filter.List, error) { return filter.Rules(ctx, fw.API()) })
	groups := remote.Grid(ctx, &g, "groups", fw.API().ListInterfaceGroups)
	export := gather.Get(ctx, &g, "export", fw.API().ExportLegacyRules)
	errs := g.Errors()
	if errs[0] != nil {
		return all, errs[0]
	}
	all = RuleList{List: *listed, groups: groups.Rows, groupsErr: errs[1]}
	all.Rules = legacy.WithDisabled(all.Rules, legacy.Rules(*export, all.Rules), all.groups)
	if errs[2] != nil {
		all.Gap = fmt.Sprintf("Disabled legacy rules, if there are any, are left out: %s. Firewall > Rules in the web interface shows them.", WhyNoExport(errs[2]))
	}
	return all, nil
}

// WhyNoExport words a failure to read the export of the legacy rules.
func WhyNoExport(err error) string {
	switch {
	case opn.Absent(err):
		return "releases before 26.1 cannot export the legacy rules"
	case opn.IsStatus(err, http.StatusForbidden):
		return fmt.Sprintf("the export of the legacy rules needs the privilege %q, which the API key lacks", opn.Privileges(opnsense.OpExportLegacyRules)[0])
	}
	return err.Error()
}

// AppliesOn returns a test for the rules that an interface's packets meet. The
// firewall knows which groups it is in, and does not always get negation right.
func (all RuleList) AppliesOn(ctx context.Context, api opnsense.API, name string) (func(pf.Rule) bool, error) {
	if name == "" {
		return func(pf.Rule) bool { return true }, nil
	}
	if strings.EqualFold(name, "floating") {
		return pf.Rule.Floating, nil
	}
	id, ok := all.Labels.Identifier(name)
	if !ok {
		return nil, UnknownInterface(name, all.Labels)
	}
	rows, err := filter.RowsOn(ctx, api, id)
	listed := map[string]bool{}
	for _, row := range rows {
		listed[row.UUID] = true
	}
	names := []string{id}
	for _, g := range all.groups {
		if slices.Contains(pf.List(g.Members), id) {
			names = append(names, g.Ifname)
		}
	}
	return func(r pf.Rule) bool {
		named := slices.ContainsFunc(r.Interfaces, func(name string) bool { return slices.Contains(names, name) })
		if r.NotInterface && all.groupsErr == nil {
			return !named
		}
		return listed[r.UUID] || len(r.Interfaces) == 0 || named && !r.NotInterface
	}, err
}

// ClassOf returns the one interface or group that a rule is on, or "" for a floating one.
func ClassOf(interfaces []string, negated bool) string {
	if len(interfaces) != 1 || negated {
		return ""
	}
	return interfaces[0]
}

// RuleIn returns the filter rule that decides an outcome, or nil.
func RuleIn(c *flow.Config, by flow.Decider) *pf.Rule {
	if at := c.RuleAt(by.UUID); at >= 0 {
		return &c.Rules[at]
	}
	return nil
}

// IsOwnersBlock reports whether a rule, which may be nil, is a block that somebody wrote.
func IsOwnersBlock(r *pf.Rule) bool {
	return r != nil && r.Action != "pass" && r.Origin != pf.OriginAutomatic
}
