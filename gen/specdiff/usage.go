package specdiff

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/homenetmcp/homenet-mcp/gen/access"
	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/ir"
)

// usage is what we have built on a box's API.
type usage struct {
	box      *ir.Box
	ours     map[string]*contract.Operation // by key, with the overlay applied
	tools    map[*contract.Operation][]string
	quirks   map[string]string   // the source of each Go override, by path
	actions  map[string][]string // the overlay actions that correct each key
	supplied map[string]bool     // the routes that the overlay adds
	words    map[string]bool     // every name in the code that handles the box's replies
}

var (
	word        = regexp.MustCompile(`\w+`)
	comment     = regexp.MustCompile(`(?m)^\s*//.*`)
	placeholder = regexp.MustCompile(`\{\w+\}`)
)

func readUsage(root string, box *ir.Box, sets []*ir.Toolset) (*usage, error) {
	u := &usage{
		box: box, tools: map[*contract.Operation][]string{}, quirks: map[string]string{},
		actions: map[string][]string{}, supplied: map[string]bool{}, words: map[string]bool{},
	}
	u.ours = u.index(box.Contract)
	patterns := []string{
		"overrides/" + box.Box + "/*.go", "overrides/" + box.Box + "/*/*.go", "generated/tools/" + box.Box + "_*.go", "internal/network/*.go",
		"generated/" + box.Box + "/keys.go", "generated/" + box.Box + "/field/*.go", // only constants in use are generated
	}
	for _, set := range sets {
		if set.Box == box.Box {
			patterns = union(patterns, []string{"internal/" + set.Owner + "/*.go", "internal/" + set.Owner + "/*/*.go"})
		}
		for _, t := range set.Tools {
			for _, through := range append([]*ir.Tool{t}, t.Borrows...) {
				for _, op := range through.Uses {
					u.tools[op] = append(u.tools[op], t.Name)
				}
			}
		}
	}
	for _, pattern := range patterns {
		files, err := filepath.Glob(filepath.Join(root, pattern))
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			if strings.HasSuffix(file, "_test.go") {
				continue
			}
			data, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			code := comment.ReplaceAllString(string(data), "")
			if strings.HasPrefix(pattern, "overrides/") {
				u.quirks[strings.TrimPrefix(filepath.ToSlash(file), filepath.ToSlash(filepath.Join(root, "overrides", box.Box))+"/")] = code
			}
			for _, w := range word.FindAllString(code, -1) {
				u.words[squash(w)] = true
			}
		}
	}
	return u, nil
}

// squash gives a field's name in JSON and in Go one spelling.
func squash(name string) string {
	return strings.ToLower(strings.NewReplacer("_", "", "-", "", ".", "").Replace(name))
}

// mentions errs on the safe side: a name that our code has anywhere counts as used.
func (u *usage) mentions(name string) bool { return u.words[squash(name)] }

// route is a path without what may differ between two spellings of one operation.
// OPNsense routes by controller and action alone.
func (u *usage) route(path string) string {
	if u.box.Box == "opnsense" {
		path, _, _ = strings.Cut(path, "/{")
	}
	return placeholder.ReplaceAllString(path, "{}")
}

// key identifies an operation across releases and overlays.
func (u *usage) key(method, path string) string {
	if u.box.Box == "opnsense" {
		return u.route(path)
	}
	return strings.ToUpper(method) + " " + u.route(path)
}

func (u *usage) index(c *contract.Contract) map[string]*contract.Operation {
	out := map[string]*contract.Operation{}
	for _, op := range c.Operations {
		out[u.key(op.Method, op.Path)] = op
	}
	return out
}

// find returns our corrected form of an operation, or nil.
func (u *usage) find(op *contract.Operation) *contract.Operation {
	return u.ours[u.key(op.Method, op.Path)]
}

// class returns "" for an operation that access.yaml does not name.
func (u *usage) class(op *contract.Operation) string {
	rules := u.box.Access.Operations
	if ours := u.find(op); ours != nil {
		return rules[ours.String()].Class
	}
	return cmp.Or(rules[op.String()].Class, rules[op.Route()].Class)
}

func (u *usage) inUse(op *contract.Operation) bool {
	return u.tools[u.find(op)] != nil || u.class(op) == access.Login
}

// touched returns a finding with the tools and overrides that depend on an operation.
func (u *usage) touched(text string, op *contract.Operation) Finding {
	f := Finding{Text: text, Overrides: u.actions[u.key(op.Method, op.Path)]}
	ours := u.find(op)
	if ours == nil {
		return f
	}
	if f.Tools = u.tools[ours]; u.class(op) == access.Login {
		f.Tools = []string{"every tool, through the login"}
	}
	reference := regexp.MustCompile(`\.(Op)?` + regexp.QuoteMeta(ours.OperationID) + `\b`)
	for file, code := range u.quirks {
		if reference.MatchString(code) {
			f.Overrides = union(f.Overrides, []string{file})
		}
	}
	return f
}
