package reference

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

// A controller is one table of a page.
type controller struct {
	module, name string
	class        string // its PHP class
	extends      string
	abstract     bool
	model        string // the path of its model's file, or ""
	actions      []action
}

type action struct {
	method, name string
	params       []parameter
}

type parameter struct {
	name     string
	optional bool
}

func (a action) path(c *controller) string {
	p := "/" + c.module + "/" + c.name + "/" + a.name
	for _, param := range a.params {
		p += "/{" + param.name + "}"
	}
	return p
}

var (
	title     = regexp.MustCompile(`\((\w+)\.php\)(?:.*extends : (\w+))?`)
	modelLink = regexp.MustCompile(`github\.com/opnsense/(\w+)/blob/master/([^>]+\.xml)`)
	name      = regexp.MustCompile(`^\w+$`)
	paramName = regexp.MustCompile(`\$(\w+)\s*(=)?`)
	capital   = regexp.MustCompile(`[A-Z]`)
)

// parseTables returns the controllers that can be called, with what they inherit.
func parseTables(page string) ([]*controller, error) {
	var all []*controller
	for i, line := range strings.Split(page, "\n") {
		switch line = strings.TrimSpace(line); {
		case strings.HasPrefix(line, ".. csv-table::"):
			c := &controller{abstract: strings.Contains(line, "Abstract")}
			if m := title.FindStringSubmatch(line); m != nil {
				c.class, c.extends = m[1], m[2]
			}
			all = append(all, c)
		case strings.HasPrefix(line, "\"``") && all != nil:
			if err := all[len(all)-1].addRow(line); err != nil {
				return nil, fmt.Errorf("line %d: %w", i+1, err)
			}
		}
	}
	for _, c := range all {
		if i := slices.IndexFunc(all, func(parent *controller) bool { return c.extends != "" && parent.class == c.extends }); i >= 0 {
			c.inherit(all[i])
		}
	}
	return slices.DeleteFunc(all, func(c *controller) bool { return c.abstract }), nil
}

func (c *controller) inherit(parent *controller) {
	c.model = cmp.Or(c.model, parent.model)
	for _, a := range parent.actions {
		if !slices.ContainsFunc(c.actions, func(own action) bool { return own.name == a.name }) {
			c.actions = append(c.actions, a)
		}
	}
}

func (c *controller) addRow(line string) error {
	if m := modelLink.FindStringSubmatch(line); m != nil {
		c.model = m[1] + "/" + m[2]
		return nil
	}
	r := csv.NewReader(strings.NewReader(line))
	r.LazyQuotes, r.TrimLeadingSpace, r.FieldsPerRecord = true, true, 5
	cells, err := r.Read()
	if err != nil {
		return err
	}
	// The firmware page is written by hand in camelCase, which the ACL does not match.
	a := action{name: capital.ReplaceAllStringFunc(cells[3], func(s string) string { return "_" + strings.ToLower(s) })}
	a.name = strings.TrimLeft(a.name, "_")
	if !name.MatchString(cells[1]) || !name.MatchString(cells[2]) || !name.MatchString(a.name) {
		return fmt.Errorf("%s/%s/%s is not an endpoint", cells[1], cells[2], cells[3])
	}
	switch strings.Trim(cells[0], "`") {
	case "GET":
		a.method = http.MethodGet
	case "POST", "GET,POST":
		a.method = http.MethodPost
	default:
		return fmt.Errorf("unknown method %s", cells[0])
	}
	for _, m := range paramName.FindAllStringSubmatch(cells[4], -1) {
		a.params = append(a.params, parameter{name: m[1], optional: m[2] != ""})
	}
	c.module, c.name, c.actions = cells[1], cells[2], append(c.actions, a)
	return nil
}
