package cli

import (
	"cmp"
	"context"
	"errors"
	"os"

	"github.com/homenetmcp/homenet-mcp/internal/setup"
)

// setUp leaves the settings file unread, since setup must tell what is saved from what the environment gives.
func setUp(ctx context.Context, a *app, _ []string) int {
	if err := a.openWith(toolsOnly); err != nil {
		return a.fail(exitInvalid, err)
	}
	binary, err := os.Executable()
	if err == nil {
		err = setup.Run(ctx, setup.Options{
			Env: a.env, In: a.in, Out: a.out, Log: a.err, File: cmp.Or(a.envFile, a.env.SavedFile()),
			Client: a.client, Binary: binary, Doctor: a.doctor(a.err),
		})
	}
	if err != nil {
		return a.fail(exitFailed, errors.New(a.catalog.Redactor.Text(err.Error())))
	}
	return exitOK
}
