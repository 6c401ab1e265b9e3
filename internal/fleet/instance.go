package fleet

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/household"
	"github.com/homenetmcp/homenet-mcp/internal/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// All is the instance that stands for every Pi-hole.
const All = "all"

// Tools returns the Pi-hole tools. With several Pi-holes each takes an instance, and diff and sync join them.
func (f Fleet) Tools() []tool.Bound {
	each := slice.Each(f, (*pihole.Box).Tools)
	if !f.Several() {
		return slices.Concat(each...)
	}
	var all []tool.Bound
	for i, t := range each[0] {
		same := slice.Each(each, func(tools []tool.Bound) tool.Bound { return tools[i] })
		names := f.names()
		if t.Class == tool.Read || t.Everywhere {
			names, same = append(names, All), append(same, f.everywhere(same))
		}
		all = append(all, among(names, same, ""))
	}
	for _, t := range tool.BindAll[tools.Fleet](f, tools.FleetTools, nil) {
		args := t.Arguments()
		for i, a := range args {
			if a.Name == "source" || a.Name == "target" {
				args[i].Enum = f.names()
			}
		}
		t.Def = t.WithArguments(args)
		all = append(all, t)
	}
	return all
}

// Household returns the household tools. Their results are closed, so for all Pi-holes they give totals, not parts.
func Household(boxes household.Boxes) (all []tool.Bound) {
	switch len(boxes) {
	case 0:
		return nil
	case 1:
		return boxes.Tools()
	}
	names := append(slice.Each(boxes, func(b *household.Box) string { return b.Name }), All)
	for i, total := range boxes.Tools() {
		same := slice.Each(boxes, func(b *household.Box) tool.Bound { return household.Boxes{b}.Tools()[i] })
		all = append(all, among(names, append(same, total), "Default all: counts are for all together, and true means true of each"))
	}
	return all
}

// among merges the same tool of several Pi-holes into one, whose instance argument picks a Pi-hole by name.
// A read without the argument goes to all of them. A write must name one, or all.
func among(names []string, same []tool.Bound, description string) tool.Bound {
	instance := tool.Argument{Name: "instance", Type: "string", Enum: names, Description: description, Required: same[0].Class != tool.Read}
	def := same[0].WithArguments(append([]tool.Argument{instance}, same[0].Arguments()...))
	return tool.Bound{Def: def, Bind: func(in *tool.Input) tool.Run {
		name := tool.Optional(in, "instance", tool.Enum[string](names...))
		if name == "" && def.Class == tool.Read {
			name = All
		} else if name == "" {
			in.Failf("instance is required, since there are several Pi-holes: one of %s", strings.Join(names, ", "))
		}
		t := same[max(0, slices.Index(names, name))]
		run := t.Bind(in)
		if t.ReadOnly != nil && t.Class != tool.Read && t.Class != tool.Raw {
			return func(context.Context) (tool.Result, error) { return nil, refusal(t.ReadOnly) }
		}
		return run
	}}
}

func refusal(readOnly error) error {
	if readOnly == nil {
		return nil
	}
	return tool.Failure{Class: tool.Refused, Text: readOnly.Error()}
}

// everywhere returns the tool that calls the same tool of every Pi-hole.
func (f Fleet) everywhere(same []tool.Bound) tool.Bound {
	readOnly := cmp.Or(slice.Each(f, (*pihole.Box).ReadOnly)...)
	return tool.Bound{Def: same[0].Def, ReadOnly: readOnly, Bind: func(in *tool.Input) tool.Run {
		if in.Has("cursor") {
			in.Failf("a cursor belongs to one Pi-hole. Give its instance too")
		}
		parts := make([]Part, len(f))
		for i, b := range f {
			parts[i], in = Part{Name: b.Instance, Run: same[i].Bind(in), Timeout: b.Endpoint.Timeout}, in.Again()
		}
		return func(ctx context.Context) (tool.Result, error) {
			if same[0].Class == tool.Read {
				return Read(ctx, parts)
			}
			return f.Write(ctx, parts)
		}
	}}
}
