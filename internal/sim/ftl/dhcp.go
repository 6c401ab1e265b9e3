package ftl

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A Lease is an address that the Pi-hole's DHCP server has handed out.
type Lease struct {
	IP       string
	MAC      string
	Name     string    // without the domain; may be ""
	ClientID string    // may be ""
	Expires  time.Time // zero means never
}

// AddLease adds a lease, whether or not DHCP is on. It replaces the lease of the same address, and the IPv4 lease of the same MAC.
func (s *Server) AddLease(l Lease) {
	defer s.lock()()
	s.leases = slices.DeleteFunc(s.leases, func(old Lease) bool { return old.IP == l.IP || old.MAC == l.MAC && !strings.Contains(old.IP+l.IP, ":") })
	s.leases = slices.Insert(s.leases, 0, l)
	s.network.neighbours[l.IP] = l.MAC
}

// leaseName returns the name under which a lease is in the DNS, or "".
func (s *Server) leaseName(l Lease) string {
	if l.Name == "" {
		return ""
	}
	return l.Name + "." + s.process.config.Text("dns.domain.name")
}

func (s *Server) listLeases(*wire.Call) *wire.Reply {
	type view struct {
		Expires  int64  `json:"expires"`
		MAC      string `json:"hwaddr"`
		IP       string `json:"ip"`
		Name     string `json:"name"`
		ClientID string `json:"clientid"`
	}
	return wire.OKAs("leases", slice.Each(s.leases, func(l Lease) view {
		return view{max(l.Expires.Unix(), 0), l.MAC, l.IP, cmp.Or(l.Name, "*"), cmp.Or(l.ClientID, "*")}
	}))
}

func (s *Server) deleteLease(c *wire.Call) *wire.Reply {
	switch {
	case !syntax.IsAddress(c.Item):
		return wire.BadRequest("The provided IP address is invalid", c.Item)
	case !s.process.config.Flag("dhcp.active"):
		return wire.BadRequest("Failed to delete DHCP lease", "DHCP is not enabled")
	}
	lag := s.trouble.ResolverLag
	if lag == 0 {
		return wire.Deleted(s.endLease(c.Item))
	}
	time.AfterFunc(lag, func() {
		defer s.lock()()
		s.endLease(c.Item)
	})
	status := http.StatusBadRequest
	if s.since(V69) {
		status = http.StatusServiceUnavailable
	}
	return wire.Failure(status, "bad_request", "Failed to delete DHCP lease", "The resolver did not answer in time")
}

func (s *Server) endLease(ip string) (found bool) {
	before := len(s.leases)
	s.leases = slices.DeleteFunc(s.leases, func(l Lease) bool { return l.IP == ip })
	return len(s.leases) < before
}
