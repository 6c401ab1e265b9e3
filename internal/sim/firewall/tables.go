package firewall

import (
	"maps"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/model"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/validate"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/web"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A table is what pf holds for an alias: its entries, in pf's spelling, and when each was added.
type table map[string]time.Time

func (s *Server) newTable(entries []string) table {
	t := table{}
	for _, entry := range entries {
		t.add(entry, s.now)
	}
	return t
}

// add ignores what pf rejects, and does not renew an entry that is there.
func (t table) add(entry string, now time.Time) {
	bare, excluded := strings.CutPrefix(entry, "!")
	network, ok := syntax.ParseNetwork(bare)
	entry = network.String()
	if network.IsSingleIP() {
		entry = network.Addr().String()
	}
	if excluded {
		entry = "!" + entry
	}
	if _, present := t[entry]; ok && !present {
		t[entry] = now
	}
}

func (t table) entries() []string { return slices.Sorted(maps.Keys(t)) }

// holds lets the most specific entry decide, as pf does.
func (t table) holds(address netip.Addr) (held bool) {
	longest := -1
	for entry := range t {
		bare, excluded := strings.CutPrefix(entry, "!")
		if network, _ := syntax.ParseNetwork(bare); network.Contains(address) && network.Bits() > longest {
			longest, held = network.Bits(), !excluded
		}
	}
	return held
}

// tableCounters are the same for every table, since no packet passes.
var tableCounters = php.Object{
	{"eval_nomatch", 1200}, {"eval_match", 34},
	{"in_block_p", 0}, {"in_block_b", 0}, {"in_pass_p", 0}, {"in_pass_b", 0},
	{"out_block_p", 0}, {"out_block_b", 0}, {"out_pass_p", 0}, {"out_pass_b", 0},
}

// isListed reports whether an alias's table is made from its content.
func isListed(alias model.Item) bool {
	return alias["type"] == "host" || alias["type"] == "network" || alias["type"] == "networkgroup"
}

// refreshTables makes the tables agree with the saved aliases. Those that are
// filled from elsewhere keep their entries.
func (s *Server) refreshTables() {
	tables := map[string]table{}
	for _, alias := range slice.Where(s.aliases.Items, model.Item.HasTable) {
		name := alias["name"]
		if kept := s.pf.tables[name]; kept != nil && !isListed(alias) && alias["enabled"] == "1" {
			tables[name] = kept
		} else {
			tables[name] = s.newTable(s.resolve(alias, map[string]bool{}))
		}
	}
	s.pf.tables = tables
}

// maxRange limits how many addresses a range turns into.
const maxRange = 1024

// resolve expands nested aliases and ranges. Host names resolve to nothing.
func (s *Server) resolve(alias model.Item, seen map[string]bool) (entries []string) {
	name := alias["name"]
	if seen[name] || alias["enabled"] != "1" {
		return nil
	}
	seen[name] = true
	if !isListed(alias) {
		return s.pf.tables[name].entries()
	}
	for _, entry := range alias.Lines() {
		if nested := s.aliases.Find("name", entry); nested != nil {
			entries = append(entries, s.resolve(nested, seen)...)
		} else if next, last, ok := syntax.ParseRange(entry); ok {
			for n := 0; n < maxRange && next.IsValid() && !last.Less(next); n, next = n+1, next.Next() {
				entries = append(entries, next.String())
			}
		} else {
			entries = append(entries, entry)
		}
	}
	return entries
}

// expireEntries stands for the cron jobs that age external aliases. They run every
// quarter of an hour for a lifetime of an hour or more. For a shorter one they run
// hourly, and every minute from 26.7.5.
func (s *Server) expireEntries() {
	for _, alias := range s.aliases.Items {
		if alias["expire"] == "" || alias["type"] != "external" {
			continue
		}
		lifetime, period := time.Duration(php.Number(alias["expire"]))*time.Second, time.Hour
		switch {
		case lifetime >= time.Hour:
			period = 15 * time.Minute
		case s.since(R26710):
			period = time.Minute
		}
		lastRun := s.now.Truncate(period)
		maps.DeleteFunc(s.pf.tables[alias["name"]], func(_ string, added time.Time) bool { return lastRun.Sub(added) > lifetime })
	}
}

func (s *Server) tableNames(*web.Call) web.Reply {
	return web.Answer(slices.SortedFunc(maps.Keys(s.pf.tables), php.CompareNatural))
}

func (s *Server) tableSizes(*web.Call) web.Reply {
	var details php.Object
	used := 0
	for _, name := range slices.Sorted(maps.Keys(s.pf.tables)) {
		count := len(s.pf.tables[name])
		used += count
		details = append(details, php.Member{name, append(php.Object{{"count", count}, {"updated", nil}}, tableCounters...)})
	}
	size := s.documents["pf_memory"].At("memory", "table-entries")
	return web.Status("ok", php.Member{"size", size}, php.Member{"used", used}, php.Member{"details", details})
}

// listTable gives an empty grid for a name that is not a table's.
func (s *Server) listTable(c *web.Call) web.Reply {
	rows := slice.Each(s.pf.tables[c.Param(0)].entries(), func(entry string) php.Object { return php.Object{{"ip", entry}} })
	return web.Answer(web.RecordSet(c).Of(rows))
}

func (s *Server) tablesHolding(text string) []string {
	address, _ := netip.ParseAddr(text) // no table holds the zero value
	return slice.Where(slices.Sorted(maps.Keys(s.pf.tables)), func(name string) bool { return s.pf.tables[name].holds(address) })
}

// addressChars are all that the controller checks of an address.
const addressChars = syntax.LowerHex + ":./_"

func (s *Server) findReferences(c *web.Call) web.Reply {
	ip := c.Posted("ip")
	switch {
	case !ip.Exists():
		return web.Status("IP parameter not specified!")
	case !syntax.MadeOf(ip.String(), addressChars):
		return web.Status("Not an IP address!")
	}
	return web.Status("ok", php.Member{"matches", s.tablesHolding(ip.String())})
}

// savesEntries reports whether a change to an alias's table is also saved as its content.
func savesEntries(alias model.Item) bool {
	return alias["type"] == "host" || alias["type"] == "network"
}

func withMask(address string) string {
	switch {
	case strings.Contains(address, "/"):
		return address
	case strings.Contains(address, ":"):
		return address + "/128"
	}
	return address + "/32"
}

// addEntry says "done" whether or not pf takes the address.
func (s *Server) addEntry(c *web.Call) web.Reply {
	name, address := c.Param(0), c.Posted("address").String()
	alias := s.aliases.Find("name", name)
	switch {
	case !c.Posted("address").Exists():
		return web.Status("failed")
	case !syntax.MadeOf(address, addressChars):
		return web.Status("not_an_address")
	case alias == nil:
		return web.Status("failed", php.Member{"status_msg", "nonexistent alias " + name})
	case alias["type"] == "network":
		address = withMask(address)
	}
	// Finding the address at index 0 counts as not finding it, so it is added again.
	if content := alias.Lines(); savesEntries(alias) && slices.Index(content, address) <= 0 {
		if valid, _ := validate.AliasEntry(s.aliases, alias["type"], address); !valid {
			return web.Crash()
		}
		s.saveContent(c, alias, append(content, address))
	}
	if t := s.pf.tables[name]; t != nil {
		t.add(address, s.now)
	}
	return web.Status("done")
}

// deleteEntry compares text, so pf keeps an address that is given with /32. The
// address ALL empties the table and leaves the alias's content alone.
func (s *Server) deleteEntry(c *web.Call) web.Reply {
	if !c.Posted("address").Exists() {
		return web.Status("failed")
	}
	name, address := c.Param(0), c.Posted("address").String()
	if alias := s.aliases.Find("name", name); savesEntries(alias) {
		content := alias.Lines()
		for _, spelling := range []string{withMask(address), address} {
			if i := slices.Index(content, spelling); i >= 0 {
				content = slices.Delete(content, i, i+1)
			}
		}
		if len(content) < len(alias.Lines()) {
			s.saveContent(c, alias, content)
		}
	}
	if address == "ALL" {
		clear(s.pf.tables[name])
	}
	delete(s.pf.tables[name], address)
	return web.Status("done")
}

func (s *Server) saveContent(c *web.Call, alias model.Item, content []string) {
	s.aliases.Put(alias.With("content", strings.Join(content, "\n")))
	s.history.Save(c)
}
