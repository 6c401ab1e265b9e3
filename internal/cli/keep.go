package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/keeper"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/service"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// arrangeKeeping says how a command's deadlines are kept. A server and a call leave them to a keeper process.
func (a *app) arrangeKeeping(command string, env config.Env) {
	keeping := &a.catalog.Keeping
	keeping.Settings = a.keeperSettings(env)
	keeping.Log.Echo = func(line string) { a.logf("keeper: %s", line) }
	switch {
	case a.demo: // its boxes end with this process, so it keeps all that can be kept
		a.catalog.Reside()
		return
	case command == "expire": // which reports its failures itself
		keeping.Log.Echo = nil
		return
	case command == keeper.Command:
		debug.SetGCPercent(20) // it lives long on a small heap, which would otherwise grow to 4 MB before it is collected
		return
	case command != "" && command != "call":
		return
	}
	keeping.Launch = func(box string) error { return keeper.Start(keeper.Task{Env: env, Box: box}) }
	if command == "call" {
		a.catalog.Resume()
		return
	}
	a.catalog.Reside()
	for _, k := range a.catalog.Network.Keepers {
		k.Supervise()
	}
}

// keeperSettings returns what decides whether a keeper can reach the boxes and read their journals.
func (a *app) keeperSettings(env config.Env) string {
	boxes := env.Settings()
	maps.DeleteFunc(boxes, func(name, _ string) bool { return strings.HasPrefix(name, "HOMENET_") })
	if o := a.settings.OPNsense; o != nil {
		boxes["OPNSENSE_API_SECRET"] = o.Secret // its file is read once, where a password's is read at each login
	}
	return version() + string(rest.JSON(boxes))
}

// keep runs the keeper of every box that may be written to, until it is stopped.
func keep(ctx context.Context, a *app, _ []string) int {
	a.warn()
	if err := a.checkKeepable(); err != nil {
		a.logf("%v", err)
		return exitInvalid
	}
	a.catalog.Keeping.Role = a.role()
	status, err := service.Serve(ctx, func(ctx context.Context) int {
		return a.runKeepers(ctx, nil, func(k *keeper.Keeper) {
			a.logf("keeping the deadlines of %s, from %s", k.Name, k.Journal().Dir().Path(""))
		})
	})
	if err != nil {
		a.logf("%v", err)
		return exitFailed
	}
	return status
}

func (a *app) checkKeepable() error {
	switch {
	case len(a.writable()) == 0:
		return errors.New("there is nothing to keep, since no box may be written to. Unset PIHOLE_READ_ONLY, or set OPNSENSE_ALLOW_WRITE=true")
	case a.settings.StateDir == "" && !a.demo:
		return errors.New("there is no state directory, so no change can reach the keeper. Set HOMENET_STATE_DIR")
	}
	return nil
}

func (a *app) writable() []*keeper.Keeper {
	return slices.DeleteFunc(slices.Clone(a.catalog.Network.Keepers), func(k *keeper.Keeper) bool { return k.ReadOnly() != nil })
}

// runKeepers stops them all if one fails, so that a service manager starts them again.
func (a *app) runKeepers(ctx context.Context, stay keeper.Stay, ready func(*keeper.Keeper)) int {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var all sync.WaitGroup
	keepers := a.writable()
	failures := make([]error, len(keepers))
	for i, k := range keepers {
		all.Go(func() {
			failures[i] = k.Run(ctx, stay, func() { ready(k) })
			if failures[i] != nil {
				stop()
			}
		})
	}
	all.Wait()
	status := exitOK
	for i, err := range failures {
		if err != nil {
			a.logf("%s: %s", keepers[i].Name, tool.Line(err.Error(), a.catalog.Redactor))
			status = exitFailed
		}
	}
	return status
}

// expire does once what the keeper would, for cron and for containers.
func expire(ctx context.Context, a *app, _ []string) int {
	status := exitOK
	if a.wait {
		a.catalog.Network.Follow(ctx)
		status = a.runKeepers(ctx, journal.Entry.Pending, func(*keeper.Keeper) {})
	}
	for _, k := range a.catalog.Network.Keepers {
		for _, done := range k.Once(ctx) {
			if done.Err != nil {
				a.logf("%s on %s: %s", done.Subject, k.Name, tool.Line(done.Err.Error(), a.catalog.Redactor))
				status = exitFailed
			} else {
				fmt.Fprintf(a.out, "Settled %s on %s.\n", done.Subject, k.Name)
			}
		}
	}
	return status
}

func (a *app) relay() int {
	if err := keeper.Relay(); err != nil {
		keeper.Report(a.out, err.Error())
		return exitFailed
	}
	return exitOK
}

// keepDetached is the keeper that another process has started for a box. It leaves when nothing needs it.
func keepDetached(box string) command {
	return func(ctx context.Context, a *app, _ []string) int {
		err := fmt.Errorf("%s is not configured", tool.Quote(box))
		for _, k := range a.catalog.Network.Keepers {
			if k.Name == box {
				err = k.Run(ctx, journal.Entry.NeedsKeeper, func() { keeper.Report(a.out, "") })
			}
		}
		if err != nil {
			keeper.Report(a.out, tool.Line(err.Error(), a.catalog.Redactor))
			return exitFailed
		}
		return exitOK
	}
}
