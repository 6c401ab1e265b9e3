package wire

import (
	"context"
	"net"
	"net/http"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// FTL writes a reply's headers and body separately, with Nagle's algorithm on.
// The body waits for our ACK of the headers, which a connection that has
// carried a request before delays by 40 ms: a 0.3 ms read takes 44.
//
// Where the system lets us ask for prompt ACKs, connections are kept.
// Elsewhere each request gets a new one, which acknowledges at once.

// A Conn sends requests to one Pi-hole.
type Conn struct {
	rest.Endpoint
	shared *http.Transport
	single *http.Transport // never reuses a connection
}

// New returns a Conn, which dials nothing until it is used.
func New(e rest.Endpoint) *Conn { return withAcks(e, quickAck) }

// Close ends the idle connections.
func (w *Conn) Close() { w.shared.CloseIdleConnections() }

// withAcks takes the function that makes a connection acknowledge promptly, or nil.
func withAcks(e rest.Endpoint, promptAcks func(net.Conn) net.Conn) *Conn {
	// No proxy from the environment is used: it would be sent the password.
	single := &http.Transport{TLSClientConfig: e.TLS, DisableKeepAlives: true, DisableCompression: true}
	shared := single.Clone()
	// Each open connection holds one of FTL's 50 threads, which it takes back after 5 s.
	shared.MaxConnsPerHost, shared.MaxIdleConnsPerHost, shared.IdleConnTimeout = 8, 8, 3*time.Second
	if promptAcks != nil {
		shared.DisableKeepAlives = false
		shared.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
			conn, err := (&net.Dialer{Timeout: e.Timeout}).DialContext(ctx, network, address)
			if err != nil {
				return nil, err
			}
			return promptAcks(conn), nil
		}
	}
	return &Conn{Endpoint: e, shared: shared, single: single}
}

// Do is the [rest.Doer] beneath all the others.
func (w *Conn) Do(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
	target, err := target(req)
	if err != nil {
		return nil, err
	}
	if needsOwnConnection(req) {
		return w.Send(ctx, w.single, target, req)
	}
	return w.Send(ctx, w.shared, target, req)
}

// POST /action/gravity streams a terminal's output for as long as the run takes:
//
//	  [i] Target: https://lists.example/hosts.txt
//	  [i] Status: Pending...\r␛[K  [✗] Status: Not found
//
// It is 200 whatever happens, and ends in "[✓] Done." even when every download
// failed. FTL then writes a second reply after the end of the first, which
// would be read as the answer to the next request on that connection.
// Later releases are reported to end a failed run with "Gravity failed" instead.

func needsOwnConnection(req *rest.Request) bool { return req.Op == pihole.OpRunGravity }
