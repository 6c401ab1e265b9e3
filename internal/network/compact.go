package network

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// synonyms turns people's words into those of the tools' names.
var synonyms = map[string]string{"edit": "update", "useless": "audit", "unused": "audit", "redundant": "audit", "subscribe": "add"}

// FindTools implements homenet_find_tools. A word counts for more the rarer it is, and in a name.
func (n *Network) FindTools(_ context.Context, args tools.HomenetFindToolsArgs) (page tool.Page[tools.HomenetFindToolsRow], err error) {
	words := strings.FieldsFunc(strings.ToLower(args.Query), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	scores := map[string]float64{}
	for _, word := range words {
		word = cmp.Or(synonyms[word], strings.TrimSuffix(word, "s"))
		stem, hits := word[:min(len(word), 5)], map[string]float64{}
		for _, t := range n.Reachable {
			switch {
			case len(stem) < 3 && stem != "ip":
			case strings.Contains(t.Name, stem):
				hits[t.Name] = 3
			case strings.Contains(strings.ToLower(t.Description+t.Schema), stem):
				hits[t.Name] = 1
			}
		}
		for name, weight := range hits {
			scores[name] += weight * math.Log(1+float64(len(n.Reachable))/float64(len(hits)))
		}
	}
	found := slices.DeleteFunc(slices.Clone(n.Reachable), func(t tool.Bound) bool { return scores[t.Name] == 0 })
	slices.SortStableFunc(found, func(a, b tool.Bound) int { return cmp.Compare(scores[b.Name], scores[a.Name]) })
	page.Paging = args.Paging
	for _, t := range found {
		page.Add(tools.HomenetFindToolsRow{Tool: t.Name, Via: via(t), Description: t.Description, Arguments: strings.Join(tool.Each(t.Arguments(), tool.Argument.String), "; ")})
	}
	return page, nil
}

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
		_ = json.Unmarshal(arguments, &values) // it is an object, or absent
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
