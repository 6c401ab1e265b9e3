package cli

import (
	"cmp"
	"context"
	"net"
	"path"
	"strconv"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/homenetmcp/homenet-mcp/internal/server"
)

// The transports.
const (
	stdio          = "stdio"
	streamableHTTP = "streamable-http"
)

func serve(ctx context.Context, a *app, _ []string) int {
	a.logf("version %s, %d tools, on %s", version(), len(a.catalog.Tools), a.transport)
	if !a.demo {
		for _, p := range a.settings.Piholes {
			a.logf("%s: %s, password from %s, read-only %t, timeout %s", p.Box, p.URL, p.PasswordFrom, p.ReadOnly != "", p.Timeout)
		}
		if o := a.settings.OPNsense; o != nil {
			a.logf("OPNsense: %s, key from %s, writes %t, timeout %s", o.URL, o.KeyFrom, o.AllowWrite, o.Timeout)
		}
		a.logf("state directory: %s", cmp.Or(a.settings.StateDir, "none"))
	}
	a.warn()

	s := a.catalog.MCP(server.Info{Version: version(), Demo: a.demo})
	if a.transport == streamableHTTP {
		return a.serveHTTP(ctx, s)
	}
	if err := s.Run(ctx, server.Stdio{In: a.in, Out: a.out}); err != nil && ctx.Err() == nil {
		a.logf("%v", err)
		return exitFailed
	}
	return exitOK
}

func (a *app) serveHTTP(ctx context.Context, s *mcp.Server) int {
	h := server.HTTP{Path: path.Join("/", a.path), Token: a.settings.HTTPToken}
	if !server.Loopback(a.host) {
		if h.Token == "" {
			a.logf("refusing to listen on %q: anyone who could reach it could run your network. Set HOMENET_HTTP_TOKEN_FILE, or keep to 127.0.0.1", a.host)
			return exitInvalid
		}
		a.logf("warning: listening beyond loopback without TLS, so the token crosses the network in the clear. Put a TLS proxy or a VPN in front")
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(strings.Trim(a.host, "[]"), strconv.Itoa(int(a.port))))
	if err != nil {
		a.logf("%v. Choose another --host or --port", err)
		return exitInvalid
	}
	a.logf("serving http://%s%s", listener.Addr(), h.Path)
	if err := h.Serve(ctx, listener, s); err != nil {
		a.logf("%v", err)
		return exitFailed
	}
	return exitOK
}

func (a *app) warn() {
	if a.demo {
		a.logf("demo: the network is simulated, and changes last until exit")
	}
	for _, warning := range a.settings.Warnings {
		a.logf("warning: %s", warning)
	}
}
