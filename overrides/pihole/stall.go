package pihole

import (
	"context"
	"net"
	"net/http"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// FTL writes a reply's headers and body separately, with Nagle's algorithm on.
// The body waits for our ACK of the headers, which a connection that has
// carried a request before delays by 40 ms: a 0.3 ms read takes 44.
//
// Where the system lets us ask for prompt ACKs, connections are kept.
// Elsewhere each request gets a new one, which acknowledges at once.

type wire struct {
	rest.Endpoint
	shared *http.Transport
	single *http.Transport // never reuses a connection
}

// newWire takes the function that makes a connection acknowledge promptly, or nil.
func newWire(e rest.Endpoint, promptAcks func(net.Conn) net.Conn) *wire {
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
	return &wire{Endpoint: e, shared: shared, single: single}
}

func (w *wire) send(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
	target, err := target(req)
	if err != nil {
		return nil, err
	}
	if needsOwnConnection(req) {
		return w.Send(ctx, w.single, target, req)
	}
	return w.Send(ctx, w.shared, target, req)
}
