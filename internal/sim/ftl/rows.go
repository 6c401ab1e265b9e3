package ftl

import (
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/gravitydb"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
)

// AddGroup adds a group and returns its id. Like the other methods that add a
// row, it panics if the row is already there.
func (s *Server) AddGroup(name, comment string) int {
	defer s.lock()()
	return s.db.Seed("groups", "", "", name, comment, nil, s.now)
}

// AddClient adds a client, given as an address, a subnet, a MAC, a host name or
// ":interface", and returns its id. No groups means the Default group.
func (s *Server) AddClient(client, comment string, groups ...int) int {
	defer s.lock()()
	return s.db.Seed("clients", "", "", client, comment, groups, s.now)
}

// AddDomain adds an "allow" or "deny" entry of kind "exact" or "regex" and
// returns its id. No groups means the Default group.
func (s *Server) AddDomain(typ, kind, domain, comment string, groups ...int) int {
	defer s.lock()()
	return s.db.Seed("domains", typ, kind, domain, comment, groups, s.now)
}

// AddList subscribes to an "allow" or "block" list and returns its id. The list
// has no effect until gravity runs. No groups means the Default group.
func (s *Server) AddList(typ, address, comment string, groups ...int) int {
	defer s.lock()()
	return s.db.Seed("lists", typ, "", address, comment, groups, s.now)
}

func (s *Server) serveRows(c *wire.Call) *wire.Reply {
	return gravitydb.View{Database: s.db, Now: s.now, NameOf: s.network.nameOf, Since69: s.since(V69), Labelled: s.since(Next)}.Serve(c)
}
