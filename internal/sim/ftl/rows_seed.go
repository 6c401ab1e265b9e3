package ftl

import (
	"fmt"
	"slices"
)

// AddGroup adds a group and returns its id. Like the other methods that add a
// row, it panics if the row is already there.
func (s *Server) AddGroup(name, comment string) int {
	defer s.lock()()
	return s.seed(s.db.groups, key{name: name}, comment, nil)
}

// AddClient adds a client, given as an address, a subnet, a MAC, a host name or
// ":interface", and returns its id. No groups means the Default group.
func (s *Server) AddClient(client, comment string, groups ...int) int {
	defer s.lock()()
	return s.seed(s.db.clients, key{name: client}, comment, groups)
}

// AddDomain adds an "allow" or "deny" entry of kind "exact" or "regex" and
// returns its id. No groups means the Default group.
func (s *Server) AddDomain(typ, kind, domain, comment string, groups ...int) int {
	defer s.lock()()
	return s.seed(s.db.domains, key{domain, class{typ, kind}}, comment, groups)
}

// AddList subscribes to an "allow" or "block" list and returns its id. The list
// has no effect until gravity runs. No groups means the Default group.
func (s *Server) AddList(typ, address, comment string, groups ...int) int {
	defer s.lock()()
	return s.seed(s.db.lists, key{address, class{typ: typ}}, comment, groups)
}

func (s *Server) seed(t *table, k key, comment string, groups []int) int {
	if t.rows[k] != nil || !slices.Contains(t.classes, k.class) {
		panic(fmt.Sprintf("ftl: cannot add %v to %s", k, t.name))
	}
	r := t.create(k, s.now)
	r.comment = comment
	if len(groups) > 0 {
		r.groups = slices.Sorted(slices.Values(groups))
	}
	return r.id
}
