package ruleset

import (
	"context"
	"fmt"
	"net/netip"
	"sync"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/flow"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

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
