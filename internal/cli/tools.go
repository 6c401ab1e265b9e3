package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

func listTools(_ context.Context, a *app, names []string) int {
	err := a.open()
	if errors.Is(err, config.ErrNoBox) {
		err = a.openWith(toolsOnly)
	}
	if err != nil {
		return a.fail(exitInvalid, err)
	}
	w := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
	defer w.Flush()
	if len(names) == 0 {
		for _, t := range a.catalog.Tools {
			access := "write"
			if t.Class == tool.Read {
				access = "read"
			}
			first, _, _ := strings.Cut(t.Description, ". ")
			fmt.Fprintf(w, "%s\t%s\t%s\n", t.Name, access, strings.TrimSuffix(first, "."))
		}
	}
	for _, name := range names {
		t, err := a.catalog.Find(name)
		if err != nil {
			return a.fail(exitInvalid, err)
		}
		describe(w, t)
	}
	return exitOK
}

func describe(w io.Writer, t tool.Bound) {
	fmt.Fprintf(w, "%s: %s\n", t.Name, t.Description)
	for _, a := range t.Arguments() {
		fmt.Fprintf(w, "  %s\t%s\t%s\n", a.Name, a.Kind(), a.Description)
	}
}
