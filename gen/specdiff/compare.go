// Package specdiff says what changed between two releases of a box's API, and
// which tools and overrides that touches. It compares contracts before any overlay.
package specdiff

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/oasdiff/oasdiff/checker"
	"github.com/oasdiff/oasdiff/diff"
	"github.com/oasdiff/oasdiff/load"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/ir"
)

type comparison struct {
	Report
	*usage
	before, after *contract.Contract
}

// Compare reports on two contracts, from which it may drop the plugins. The
// box and the toolsets, with the source below root, say what is in use.
func Compare(root string, box *ir.Box, sets []*ir.Toolset, before, after *contract.Contract) (*Report, error) {
	c := &comparison{Report: Report{Box: box.Box}, before: before, after: after}
	var err error
	if c.usage, err = readUsage(root, box, sets); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(before.Operations, (*contract.Operation).IsPlugin) != slices.ContainsFunc(after.Operations, (*contract.Operation).IsPlugin) {
		c.Notes = append(c.Notes, "Only one side has the plugins, so they are not compared.")
		c.dropPlugins(before, after)
		c.dropPlugins(after, before)
	}
	if err := c.overlay(root); err != nil {
		return nil, err
	}
	c.operations()
	c.configKeys()
	c.secrets()
	return &c.Report, c.shapes()
}

// dropPlugins keeps only those that the other side has in its core, from which features move out.
func (c *comparison) dropPlugins(from, other *contract.Contract) {
	core := c.index(other)
	from.Operations = slices.DeleteFunc(from.Operations, func(op *contract.Operation) bool {
		drop := op.IsPlugin() && core[c.key(op.Method, op.Path)] == nil
		if drop {
			from.Doc.Paths.Delete(op.Path)
		}
		return drop
	})
}

// operations reports those that came, went or moved. oasdiff would show a move as one of each.
func (c *comparison) operations() {
	before, after := c.index(c.before), c.index(c.after)
	for _, old := range c.before.Operations {
		switch now := after[c.key(old.Method, old.Path)]; {
		case now == nil:
			c.broke(fmt.Sprintf("`%s` was removed", old), old, true)
			if ours := c.find(old); ours != nil && !c.inUse(old) && !c.supplied[c.route(old.Path)] && c.box.Access.Operations[ours.String()].Class != "" {
				add(&c.Stale, Finding{Text: "access.yaml classes operations that are gone", Operations: []string{old.String()}})
			}
		case now.String() != old.String():
			c.broke(fmt.Sprintf("`%s` is now `%s`", old, now), old, true)
		case c.inUse(old) && slices.ContainsFunc(old.Privileges, func(p string) bool { return !slices.Contains(now.Privileges, p) }):
			lost := slices.DeleteFunc(slices.Clone(old.Privileges), func(p string) bool { return slices.Contains(now.Privileges, p) })
			text := fmt.Sprintf("the privilege `%s` is renamed or opens less: check what the API user has", strings.Join(lost, "`, `"))
			add(&c.Other, Finding{Text: text, Operations: []string{old.String()}, Tools: c.tools[c.find(old)]})
		}
	}
	for _, op := range c.after.Operations {
		if before[c.key(op.Method, op.Path)] == nil {
			add(&c.New, Finding{Text: fmt.Sprintf("`%s`: %s", op, status(c.class(op)))})
		}
	}
}

func status(class string) string {
	if class == "" {
		return "refused until access.yaml classes it"
	}
	return "already classed " + class
}

// keys returns a contract's config keys. A tree that is gone has none, and shows as a breaking change.
func (c *comparison) keys(of *contract.Contract) []string {
	keys, _ := c.box.Access.ConfigKeys(of)
	return keys
}

func (c *comparison) configKeys() {
	before, after := c.keys(c.before), c.keys(c.after)
	for _, key := range after {
		if !slices.Contains(before, key) {
			add(&c.New, Finding{Text: fmt.Sprintf("config key `%s`: %s", key, status(c.box.Access.Keys[key].Class))})
		}
	}
	for _, key := range before {
		if !slices.Contains(after, key) && c.box.Access.Keys[key].Class != "" {
			add(&c.Stale, Finding{Text: fmt.Sprintf("access.yaml classes the config key `%s`, which is gone", key)})
		}
	}
}

// broke files a breaking change by whether anything depends on it.
func (c *comparison) broke(text string, op *contract.Operation, matters bool, in ...string) {
	f := c.touched(text, op)
	f.Operations = in
	switch {
	case matters && c.inUse(op):
		add(&c.Breaking, f)
	case matters:
		add(&c.Unused, f)
	default:
		add(&c.Unused, Finding{Text: text, Operations: in})
	}
}

// removals maps oasdiff's checks for something that went away to the argument that names it.
// Each breaks us exactly if our code names it, whatever level oasdiff gives.
var removals = map[string]int{
	checker.ResponseOptionalPropertyRemovedId: 0,
	checker.ResponseRequiredPropertyRemovedId: 0,
	checker.RequestPropertyRemovedId:          0,
	checker.RequestParameterRemovedId:         1,
}

// shapes reports the changes within the operations that both releases have.
func (c *comparison) shapes() error {
	config := diff.NewConfig()
	config.IncludePathParams = true
	d, sources, err := diff.GetWithOperationsSourcesMap(config, &load.SpecInfo{Spec: c.before.Doc}, &load.SpecInfo{Spec: c.after.Doc})
	if err != nil {
		return fmt.Errorf("comparing the %s contracts: %w", c.Box, err)
	}
	var unlisted int
	before, words := c.index(c.before), checker.NewDefaultLocalizer()
	for _, change := range checker.CheckBackwardCompatibilityUntilLevel(checker.NewConfig(checker.GetAllChecks()), d, sources, checker.INFO) {
		id, op := change.GetId(), before[c.key(change.GetOperation(), change.GetPath())]
		if op == nil || strings.HasPrefix(id, "api-") || strings.HasPrefix(id, "endpoint-") {
			continue // a whole operation, or a component that shows in its operations
		}
		text := change.GetUncolorizedText(words)
		switch arg, removed := removals[id]; {
		case removed:
			c.broke(text, op, c.mentions(path.Base(fmt.Sprint(change.GetArgs()[arg]))), op.String())
		case change.IsBreaking() && id != checker.ResponsePropertyEnumValueAddedId: // the client takes any value
			c.broke(text, op, true, op.String())
		case c.inUse(op):
			add(&c.Other, Finding{Text: text, Operations: []string{op.String()}})
		default:
			unlisted++
		}
	}
	if unlisted > 0 {
		c.Notes = append(c.Notes, fmt.Sprintf("Harmless changes in operations that no tool uses: %d.", unlisted))
	}
	return nil
}
