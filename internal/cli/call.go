package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/server"
	"github.com/homenetmcp/homenet-mcp/internal/textfile"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

func call(ctx context.Context, a *app, args []string) int {
	if err := a.open(); err != nil {
		return a.fail(exitInvalid, err)
	}
	a.resumeKeeping()
	if len(args) == 0 {
		a.logf("call needs a tool's name. `homenet-mcp tools` lists them")
		return exitInvalid
	}
	t, err := a.catalog.Find(args[0])
	if err != nil {
		return a.fail(exitInvalid, err)
	}
	arguments, err := parseArguments(args[1:], a.in)
	if err != nil {
		return a.fail(exitInvalid, err)
	}
	a.warn()

	ctx = tool.WithProgress(ctx, func(step string) { a.logf("%s", tool.Line(step, a.catalog.Redactor)) })
	text, ok := t.Call(ctx, arguments, a.catalog.Redactor)
	if !ok {
		a.logf("%s", text)
		return exitFailed
	}
	fmt.Fprintln(a.out, text)
	return exitOK
}

// parseArguments leaves every value as text, which tools accept for any type.
// A name given several times is a list.
func parseArguments(pairs []string, stdin io.Reader) ([]byte, error) {
	lists := map[string][]string{}
	for _, pair := range pairs {
		name, value, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, fmt.Errorf("%s is not name=value", tool.Quote(pair))
		}
		if value == "-" {
			var err error
			value, err = textfile.ReadAll(stdin, server.MaxMessage)
			if err != nil {
				return nil, fmt.Errorf("%s, from stdin: %w", name, err)
			}
		}
		lists[name] = append(lists[name], value)
	}
	arguments := map[string]json.RawMessage{}
	for name, values := range lists {
		arguments[name] = rest.JSON(values)
		if len(values) == 1 {
			arguments[name] = rest.JSON(values[0])
		}
	}
	return json.Marshal(arguments)
}
