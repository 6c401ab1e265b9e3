package cli

import (
	"cmp"
	"context"

	"github.com/homenetmcp/homenet-mcp/internal/server"
)

func serve(ctx context.Context, a *app, _ []string) int {
	a.logf("version %s, %d tools, on stdio", version(), len(a.catalog.Tools))
	if p := a.settings.Pihole; p != nil && !a.demo {
		a.logf("Pi-hole: %s, password from %s, read-only %t, timeout %s", p.URL, p.PasswordFrom, p.ReadOnly, p.Timeout)
		a.logf("state directory: %s", cmp.Or(a.settings.StateDir, "none"))
	}
	a.warn()

	s := a.catalog.MCP(server.Info{Version: version(), Demo: a.demo})
	if err := s.Run(ctx, server.Stdio{In: a.in, Out: a.out}); err != nil && ctx.Err() == nil {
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
