package doctor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// A need is what some tools send to the firewall under the same privileges.
type need struct {
	anyOf []string
	op    *rest.Operation // one of them
	tools []string
}

// firewallNeeds leaves out the raw tool, which reaches whatever the key can, and
// migration, which takes every privilege and is no reason to grant them for good.
func firewallNeeds(tools []tool.Bound, writes bool) (needs []need) {
	for _, t := range tools {
		if t.Class == tool.Raw || t.Class != tool.Read && !writes {
			continue
		}
		for _, op := range t.Uses {
			if !slices.Contains(opnsense.Operations, op) || strings.HasPrefix(op.Path, "/firewall/migration/") {
				continue
			}
			anyOf := opn.Privileges(op)
			i := slices.IndexFunc(needs, func(n need) bool { return slices.Equal(n.anyOf, anyOf) })
			if i < 0 {
				i, needs = len(needs), append(needs, need{anyOf: anyOf, op: op})
			}
			needs[i].tools = slice.AppendNew(needs[i].tools, t.Name)
		}
	}
	return needs
}

// A grant is a privilege and the tools that it is for.
type grant struct {
	privilege string
	tools     []string
}

// least meets the needs with few and narrow privileges. Those that leave no choice go first.
func least(needs []need) (grants []grant) {
	for _, n := range slices.SortedStableFunc(slices.Values(needs), func(a, b need) int { return cmp.Compare(len(a.anyOf), len(b.anyOf)) }) {
		i := slices.IndexFunc(grants, func(g grant) bool { return slices.Contains(n.anyOf, g.privilege) })
		if i < 0 {
			i, grants = len(grants), append(grants, grant{privilege: n.anyOf[0]})
		}
		for _, name := range n.tools {
			grants[i].tools = slice.AppendNew(grants[i].tools, name)
		}
	}
	slices.SortFunc(grants, func(a, b grant) int { return cmp.Compare(a.privilege, b.privilege) })
	return grants
}

// Privileges prints the least that a firewall key needs for the tools. It asks no box.
func (d Doctor) Privileges() {
	reads := least(firewallNeeds(d.Tools, false))
	writes := least(slices.DeleteFunc(firewallNeeds(d.Tools, true), func(n need) bool {
		return slices.ContainsFunc(reads, func(g grant) bool { return slices.Contains(n.anyOf, g.privilege) })
	}))
	if len(reads)+len(writes) == 0 {
		fmt.Fprintln(d.Out, "These tools need nothing of a firewall.")
		return
	}
	list := func(heading string, grants []grant) {
		if grants != nil {
			fmt.Fprintf(d.Out, "%s\n  %s\n", heading, strings.Join(slice.Each(grants, func(g grant) string { return g.privilege }), "\n  "))
		}
	}
	list("Grant the key's user these, under System > Access > Users:", reads)
	list("With OPNSENSE_ALLOW_WRITE, also:", writes)
	fmt.Fprintln(d.Out, "Logs other than the system log, and raw requests, need their own; a refused call names it.")
	fmt.Fprintln(d.Out, "Listing disabled legacy rules, and migrating legacy rules, need full access.")
}
