package cli

import (
	"context"
	"fmt"

	"github.com/homenetmcp/homenet-mcp/internal/guardian"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// expire does once what a guardian would, for cron and for containers.
func expire(ctx context.Context, a *app, _ []string) int {
	if a.wait {
		a.catalog.Keep(ctx)
	}
	status := exitOK
	for _, b := range a.catalog.Network.Boxes {
		for id, err := range b.SettleDue(ctx) {
			if err != nil {
				a.logf("change %s on %s: %s", id, b.Name, tool.Line(err.Error(), a.catalog.Redactor))
				status = exitFailed
			} else {
				fmt.Fprintf(a.out, "Settled change %s on %s.\n", id, b.Name)
			}
		}
	}
	return status
}

// guard is the guardian. Its settings are those that came with its task.
func guard(task guardian.Task) command {
	return func(ctx context.Context, a *app, _ []string) int {
		if err := a.catalog.Guard(ctx, task, func() { guardian.Report(a.out, "") }); err != nil {
			guardian.Report(a.out, tool.Line(err.Error(), a.catalog.Redactor))
			return exitFailed
		}
		return exitOK
	}
}
