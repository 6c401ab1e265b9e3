package ruleset

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/flow"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// ContentOf returns an alias's entries. It splits at line breaks alone, since a URL can hold a comma.
func ContentOf(a opnsense.Alias) []string { return strings.Fields(a.Content) }

// AliasOf returns an alias as the evaluator takes it.
func AliasOf(a opnsense.Alias) flow.Alias {
	return flow.Alias{Type: a.Type, Enabled: a.Enabled, Content: ContentOf(a), Table: a.Name}
}

// FindAlias matches a name exactly, or else in any case, or a uuid.
func FindAlias(all []opnsense.Alias, name string) (opnsense.Alias, error) {
	name = strings.TrimSpace(name)
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		if i := slices.IndexFunc(all, func(a opnsense.Alias) bool { return same(a.Name, name) || same(a.UUID, name) }); i >= 0 {
			return all[i], nil
		}
	}
	return opnsense.Alias{}, fmt.Errorf("there is no alias %s. There are: %s", tool.Quote(name),
		tool.Some(slice.Each(all, func(a opnsense.Alias) string { return a.Name })))
}

// Reference is one use of an alias.
type Reference = tools.OPNsenseFindAliasReferencesRow

// References returns the uses of every name that could be an alias's.
func References(rules []pf.Rule, nat []NATRule, aliases []opnsense.Alias) map[string][]Reference {
	uses, names := map[string][]Reference{}, map[string]string{}
	for _, a := range aliases {
		names[a.UUID] = a.Name
	}
	// fields come in pairs: a name, and its value.
	scan := func(r Reference, fields ...string) {
		found := map[string][]string{}
		for pair := range slices.Chunk(fields, 2) {
			for _, v := range pf.List(pair[1]) {
				name := strings.TrimPrefix(v, "!")
				found[name] = slice.AppendNew(found[name], pair[0])
			}
		}
		for name, in := range found {
			r.Field = strings.Join(in, ", ")
			uses[name] = append(uses[name], r)
		}
	}
	sides := func(from, to pf.Side, more ...string) []string {
		return append([]string{"source", from.Net, "source port", from.Port, "destination", to.Net, "destination port", to.Port}, more...)
	}
	for _, r := range rules {
		kind := phrase.Words(phrase.If(r.Origin != pf.OriginRule, r.Origin), "filter rule")
		scan(Reference{Kind: kind, UUID: r.UUID, Enabled: r.Enabled, Description: r.Description},
			sides(r.Source, r.Destination, "overload table", cmp.Or(names[r.Row.Overload], r.Row.Overload))...)
	}
	for _, r := range nat {
		scan(Reference{Kind: r.Sort, UUID: r.UUID, Enabled: r.Enabled, Description: r.Description},
			sides(r.Source, r.Destination, "target", r.Target.Net, "target port", r.Target.Port)...)
	}
	for _, a := range aliases {
		scan(Reference{Kind: "alias", UUID: a.UUID, Enabled: a.Enabled, Description: a.Name}, "content", a.Content)
	}
	return uses
}

// tables returns a function that asks once for each address which tables hold it.
func tables(ctx context.Context, fw *remote.Firewall) func(netip.Addr) ([]string, error) {
	var (
		mu    sync.Mutex
		asked = map[netip.Addr]func() ([]string, error){}
	)
	return func(ip netip.Addr) ([]string, error) {
		mu.Lock()
		if asked[ip] == nil {
			asked[ip] = sync.OnceValues(func() ([]string, error) { return TablesHolding(ctx, fw, ip) })
		}
		answer := asked[ip]
		mu.Unlock()
		return answer()
	}
}

// TablesHolding returns the names of the pf tables that hold an address.
func TablesHolding(ctx context.Context, fw *remote.Firewall, ip netip.Addr) ([]string, error) {
	reply, err := fw.API().FindTables(ctx, opnsense.FindTablesBody{IP: ip.String()})
	if err == nil && reply.Status != "ok" {
		err = fmt.Errorf("the firewall could not search its tables: %s", tool.Quote(reply.Status))
	}
	return reply.Matches, err
}

// LookUp asks about the ends of packets all at once, where the evaluator would ask in turn.
func (s *Saved) LookUp(packets ...flow.Packet) {
	var g gather.Group
	for _, p := range packets {
		for _, ip := range []netip.Addr{p.Source, p.Destination} {
			gather.Go(&g, ip.String(), func() ([]string, error) { return s.Tables(ip) })
		}
	}
	_ = g.Wait() // the evaluator gets each failure when it asks
}
