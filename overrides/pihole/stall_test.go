package pihole

import (
	"fmt"
	"net"
	"net/http"
	"runtime"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// Whether the stall is gone is a timing, which make bench
// measures. This checks that a connection is reused only with prompt ACKs.
func TestConnectionsAreReusedOnlyWithPromptAcks(t *testing.T) {
	b := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.RemoteAddr) }))
	connections := func(promptAcks func(net.Conn) net.Conn) int {
		w, peers := newWire(b.options().Endpoint, promptAcks), map[string]bool{}
		for range 3 {
			reply, err := w.send(b.ctx, &rest.Request{Op: pihole.OpGetSummary})
			b.must(err)
			peers[string(reply.Body)] = true
		}
		return len(peers)
	}
	equal(t, "connections without them", connections(nil), 3)
	if runtime.GOOS == "linux" {
		equal(t, "connections with them", connections(quickAck), 1)
	}
}
