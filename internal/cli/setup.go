package cli

import (
	"cmp"
	"context"
	"os"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/setup"
)

// setUp runs with the demo's catalog, of which it needs the tools alone.
func setUp(env config.Env) command {
	return func(ctx context.Context, a *app, _ []string) int {
		binary, err := os.Executable()
		if err == nil {
			err = setup.Run(ctx, setup.Options{
				Env: env, In: a.in, Out: a.out, Log: a.err, File: cmp.Or(a.envFile, env.SavedFile()), Client: a.client, Binary: binary, Doctor: a.doctor(a.err),
			})
		}
		if err != nil {
			a.logLines(a.catalog.Redactor.Text(err.Error()))
			return exitFailed
		}
		return exitOK
	}
}
