package cli

import (
	"context"

	"github.com/homenetmcp/homenet-mcp/internal/guardian"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// expire is the guardian. Its settings are those that came with its task.
func expire(task guardian.Task) command {
	return func(ctx context.Context, a *app, _ []string) int {
		if err := a.catalog.Guard(ctx, task, func() { guardian.Report(a.out, "") }); err != nil {
			guardian.Report(a.out, tool.Line(err.Error(), a.catalog.Redactor))
			return exitFailed
		}
		return exitOK
	}
}
