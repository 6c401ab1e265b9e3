package specdiff

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/theory/jsonpath"
	"github.com/theory/jsonpath/spec"
	"go.yaml.in/yaml/v3"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/yamlfile"
)

type action struct {
	Target yamlfile.Text `yaml:"target"`
	Update any           `yaml:"update"`
}

// An effect is what an action finds in one release.
type effect struct {
	matches int
	needed  bool // some match lacks what the action says
}

// overlay notes which operations each action corrects, and reports the
// actions that had work to do in the old release and have none in the new.
func (c *comparison) overlay(root string) error {
	data, err := os.ReadFile(filepath.Join(root, "overrides", c.Box, "overlay.yaml"))
	if err != nil {
		return err
	}
	var file struct{ Actions []action }
	if err := yaml.Unmarshal(data, &file); err != nil {
		return err
	}
	var before, after any // the contracts in the form that JSONPath reads
	if err := errors.Join(contract.Convert(c.before.Doc, &before), contract.Convert(c.after.Doc, &after)); err != nil {
		return err
	}
	for _, a := range file.Actions {
		name := fmt.Sprintf("overlay.yaml:%d", a.Target.Line)
		if paths, ok := a.Update.(map[string]any); ok && a.Target.Value == "$.paths" {
			c.addedPaths(name, paths)
			continue
		}
		query, err := jsonpath.Parse(a.Target.Value)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		for _, node := range query.SelectLocated(before) {
			c.corrects(name, node.Path)
		}
		switch old, now := a.on(query, before), a.on(query, after); {
		case old.matches > 0 && now.matches == 0:
			add(&c.Stale, Finding{Text: fmt.Sprintf("`%s`: its target is gone, which stops regen", name)})
		case old.needed && !now.needed:
			add(&c.Stale, Finding{Text: fmt.Sprintf("`%s`: upstream now says the same", name)})
		}
	}
	return nil
}

// addedPaths handles an action that supplies operations which upstream omits.
func (c *comparison) addedPaths(name string, paths map[string]any) {
	before, after := c.index(c.before), c.index(c.after)
	for path, item := range paths {
		c.supplied[c.route(path)] = true
		methods, _ := item.(map[string]any)
		for method := range methods {
			key := c.key(method, path)
			c.actions[key] = append(c.actions[key], name)
			if before[key] == nil && after[key] != nil {
				add(&c.Stale, Finding{Text: fmt.Sprintf("`%s` adds operations that upstream now lists", name), Operations: []string{after[key].String()}})
			}
		}
	}
}

// corrects records an action under the operation that holds a node, if one does.
func (c *comparison) corrects(name string, at spec.NormalizedPath) {
	if len(at) < 2 || at[0] != spec.Name("paths") {
		return
	}
	path, _ := at[1].(spec.Name)
	for _, method := range slices.Sorted(maps.Keys(c.before.Doc.Paths.Value(string(path)).Operations())) {
		if len(at) == 2 || at[2] == spec.Name(strings.ToLower(method)) {
			key := c.key(method, string(path))
			c.actions[key] = append(c.actions[key], name)
		}
	}
}

func (a action) on(query *jsonpath.Path, doc any) effect {
	nodes := query.Select(doc)
	return effect{len(nodes), slices.ContainsFunc(nodes, func(node any) bool { return a.Update == nil || !holds(node, a.Update) })}
}

// holds reports whether merging update into node would say nothing new.
func holds(node, update any) bool {
	switch update := update.(type) {
	case map[string]any:
		members, _ := node.(map[string]any)
		for name, value := range update {
			if !holds(members[name], value) {
				return false
			}
		}
		return members != nil
	case []any:
		items, _ := node.([]any)
		return !slices.ContainsFunc(update, func(want any) bool {
			return !slices.ContainsFunc(items, func(item any) bool { return holds(item, want) })
		})
	}
	return reflect.DeepEqual(node, update)
}
