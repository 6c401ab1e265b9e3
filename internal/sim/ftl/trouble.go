package ftl

import (
	"net/http"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
)

// Trouble is what can be wrong on the machine that FTL runs on.
type Trouble struct {
	// NoLoad makes the load averages unreadable, which fails /info/system from 6.9 on.
	NoLoad bool
	// ResolverLag is how late the resolver deletes a lease. FTL does not wait for that.
	ResolverLag time.Duration
	// GravityFails stops each gravity run before it has changed anything.
	GravityFails bool
}

// SetTrouble replaces what is wrong.
func (s *Server) SetTrouble(t Trouble) {
	defer s.lock()()
	s.trouble = t
}

func (s *Server) infoSystem(c *wire.Call) *wire.Reply {
	if s.trouble.NoLoad && s.since(V69) {
		return wire.Failure(http.StatusInternalServerError, "internal_error", "Cannot read the system load", "")
	}
	return canned(systemJSON)(s, c)
}
