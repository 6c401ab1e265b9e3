package network

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

func via(t tool.Bound) string {
	if t.Class == tool.Read {
		return "homenet_call_read"
	}
	return "homenet_call_write"
}

// CallRead implements homenet_call_read.
func (n *Network) CallRead(ctx context.Context, args tools.HomenetCallReadArgs) (tool.Result, error) {
	return n.relay(ctx, "homenet_call_read", args.Tool, args.Arguments)
}

// CallWrite implements homenet_call_write.
func (n *Network) CallWrite(ctx context.Context, args tools.HomenetCallWriteArgs) (tool.Result, error) {
	arguments := args.Arguments
	if !rest.PermitOf(ctx).Write {
		values := map[string]json.RawMessage{}
		if err := json.Unmarshal(arguments, &values); err != nil && len(arguments) > 0 {
			return nil, fmt.Errorf("arguments: %w", err)
		}
		values["dry_run"] = []byte("true")
		arguments = rest.JSON(values)
	}
	return n.relay(ctx, "homenet_call_write", args.Tool, arguments)
}

func (n *Network) relay(ctx context.Context, through, name string, arguments []byte) (tool.Result, error) {
	i := slices.IndexFunc(n.Reachable, func(t tool.Bound) bool { return t.Name == strings.TrimSpace(name) })
	if i < 0 {
		return nil, fmt.Errorf("there is no tool %s. Search with homenet_find_tools", tool.Quote(name))
	}
	t := n.Reachable[i]
	if via(t) != through {
		return nil, fmt.Errorf("%s is called through %s", t.Name, via(t))
	}
	text, ok := t.Call(ctx, arguments, n.Redactor)
	if !ok {
		return nil, errors.New(text)
	}
	return rendered(text), nil
}

// rendered is a result that has been through the pipeline already.
type rendered string

func (r rendered) Render(*redact.Redactor, int) string { return string(r) }
