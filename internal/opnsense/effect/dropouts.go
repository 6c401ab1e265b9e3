package effect

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/flow"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/ruleset"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// RefuseDropouts refuses an alias edit that would keep rules from being loaded. The firewall accepts it without a word.
func RefuseDropouts(after *flow.Config, p ruleset.Proposal) error {
	if len(p.Aliases) == 0 {
		return nil
	}
	already := after.Before.Dropouts()
	var names, reasons []string
	for _, d := range after.Dropouts() {
		if !slices.ContainsFunc(already, func(old flow.Dropout) bool { return old.UUID == d.UUID }) {
			names, reasons = append(names, d.Name), slice.AppendNew(reasons, d.Why)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(after.Aliases)) {
		outer := after.Aliases[name]
		for _, member := range outer.Content {
			inner, nested := after.Aliases[member]
			was, existed := after.Before.Aliases[member]
			if nested && existed && (was.Type == "port") != (inner.Type == "port") && (outer.Type == "port") != (inner.Type == "port") {
				names, reasons = append(names, "its entries in alias "+name), slice.AppendNew(reasons, "an alias cannot mix ports and addresses")
			}
		}
	}
	if names == nil {
		return nil
	}
	return fmt.Errorf("refused, and nothing was changed: after this %s, so the firewall would no longer load %s. Make a new alias instead, "+
		"or first change what uses this one, which opnsense_find_alias_references lists", strings.Join(reasons, ", and "), strings.Join(names, ", "))
}
