package rest

import (
	"context"
	"net"
	"net/http/httptrace"
	"net/netip"
	"sync"
)

// A Link is a connection to a box, as this host sees it.
type Link struct{ Local, Remote netip.AddrPort }

// WatchLink returns a context for requests, and a function that gives the last connection that they used.
func WatchLink(ctx context.Context) (context.Context, func() Link) {
	var (
		mu   sync.Mutex
		last Link
	)
	end := func(addr net.Addr) netip.AddrPort {
		end, _ := netip.ParseAddrPort(addr.String())
		return netip.AddrPortFrom(end.Addr().Unmap().WithZone(""), end.Port())
	}
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(got httptrace.GotConnInfo) {
		mu.Lock()
		defer mu.Unlock()
		last = Link{end(got.Conn.LocalAddr()), end(got.Conn.RemoteAddr())}
	}})
	return ctx, func() Link {
		mu.Lock()
		defer mu.Unlock()
		return last
	}
}
