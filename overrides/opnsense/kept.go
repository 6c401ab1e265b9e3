package opnsense

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// A reload leaves pf's states alone, so a connection that was open before it
// still works when the new rules let no other in. The web server closes one
// after 16 requests, or 30 idle seconds.

const (
	requestsPerConnection = 16
	// KeepAlive is how often each kept connection must be used.
	KeepAlive = 20 * time.Second
	// upkeep is the requests that open a connection and keep it for 80 seconds.
	upkeep = 5
	// MaxKeptRequests is the most that [Client.Keep] provides for.
	MaxKeptRequests = 48 * (requestsPerConnection - upkeep)
)

// Kept is an API over connections that are opened ahead of need.
type Kept struct {
	opnsense.API
	mu    sync.Mutex // held from a request until its reply has been read
	conns []*http.Transport
	next  int
	ended bool // whether the far end has closed one after a reply
}

// Keep opens enough connections for that many requests.
func (c *Client) Keep(ctx context.Context, requests int) (*Kept, error) {
	k := &Kept{}
	for ; requests > 0; requests -= requestsPerConnection - upkeep {
		k.conns = append(k.conns, &http.Transport{TLSClientConfig: c.opts.TLS, MaxConnsPerHost: 1})
	}
	do := c.over(k).Do
	k.Do = func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		k.mu.Lock()
		defer k.mu.Unlock()
		return do(ctx, req)
	}
	err := k.Refresh(ctx)
	if err == nil && k.ended {
		err = errors.New("the firewall, or a proxy before it, closes each connection after one request")
	}
	if err != nil {
		k.Close()
		return nil, err
	}
	return k, nil
}

// RoundTrip takes the connections in turn, so that none idles while others work.
func (k *Kept) RoundTrip(req *http.Request) (*http.Response, error) {
	k.next++
	resp, err := k.conns[k.next%len(k.conns)].RoundTrip(req)
	k.ended = k.ended || err == nil && resp.Close
	return resp, err
}

// Refresh uses each connection once.
func (k *Kept) Refresh(ctx context.Context) error {
	for range k.conns {
		if _, err := k.GetRuleInterfaces(ctx); err != nil {
			return err
		}
	}
	return nil
}

// Close ends the connections.
func (k *Kept) Close() {
	for _, conn := range k.conns {
		conn.CloseIdleConnections()
	}
}

// Probe reports whether the API answers on a new connection. An old one proves nothing.
func (c *Client) Probe(ctx context.Context) error {
	const patience = 8 * time.Second
	ctx, cancel := context.WithTimeoutCause(ctx, patience, fmt.Errorf("no answer within %s", patience))
	defer cancel()
	_, err := c.over(&http.Transport{TLSClientConfig: c.opts.TLS, DisableKeepAlives: true}).GetRuleInterfaces(ctx)
	return err
}
