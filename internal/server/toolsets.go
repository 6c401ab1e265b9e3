package server

import (
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// compact is the toolset for small models and for clients that cap tools.
const compact = "compact"

// compactTools are the tools that compact lists beside the three that reach the rest.
var compactTools = []string{
	"homenet_health", "homenet_diagnose", "homenet_list_devices", "homenet_inspect_device", "homenet_undo_change",
	"pihole_overview", "pihole_query_log", "pihole_explain_domain", "pihole_block_domain", "pihole_allow_domain", "pihole_set_blocking",
	"opnsense_trace_flow", "opnsense_block_device",
}

// narrowTo narrows the catalog to toolsets such as "pihole" or "pihole.dns".
func (c *Catalog) narrowTo(toolsets []string) error {
	relays := func(t tool.Bound) bool { return t.Toolset == "homenet."+compact }
	c.Network.Reachable, c.Network.Redactor = slices.DeleteFunc(slices.Clone(c.Tools), relays), c.Redactor

	valid := []string{"all", compact}
	for _, t := range c.Network.Reachable {
		box, _, _ := strings.Cut(t.Toolset, ".")
		valid = slice.AppendNew(slice.AppendNew(valid, box), t.Toolset)
	}
	for _, name := range toolsets {
		if !slices.Contains(valid, name) {
			return fmt.Errorf("no configured box has a toolset %q. There are: %s", name, strings.Join(valid, ", "))
		}
	}

	has := func(name string) bool { return slices.Contains(toolsets, name) }
	c.Tools = slices.DeleteFunc(c.Tools, func(t tool.Bound) bool {
		if relays(t) {
			return !has(compact)
		}
		box, _, _ := strings.Cut(t.Toolset, ".")
		return len(toolsets) > 0 && !slices.ContainsFunc([]string{"all", box, t.Toolset}, has) && (!has(compact) || !slices.Contains(compactTools, t.Name))
	})
	return nil
}
