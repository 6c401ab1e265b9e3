package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
)

// release returns a directory of FTL's specs: the committed contract, edited.
func release(t *testing.T, edit func(*openapi3.T)) string {
	c, err := contract.Load("pihole", contract.Path("..", "pihole"), "")
	check(t, err)
	edit(c.Doc)
	data, err := contract.Marshal(c.Doc)
	check(t, err)
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "main.yaml"), data, 0o600))
	return dir
}

// field returns part of the reply to a GET. A "*" steps into an array.
func field(doc *openapi3.T, path string, names ...string) *openapi3.Schema {
	s := doc.Paths.Value(path).Get.Responses.Status(200).Value.Content[contract.JSON].Schema.Value
	for _, name := range names {
		if name == "*" {
			s = s.Items.Value
		} else {
			s = s.Properties[name].Value
		}
	}
	return s
}

func TestSpecDiff(t *testing.T) {
	text := openapi3.NewStringSchema()
	for name, tc := range map[string]struct {
		edit  func(*openapi3.T)
		fails bool
		want  []string
	}{
		"wording": {
			func(d *openapi3.T) { d.Paths.Value("/groups").Get.Description = "Reworded" },
			false, []string{"No change"},
		},
		"additions, and removals of what is unused": {
			func(d *openapi3.T) {
				d.Paths.Set("/weather", d.Paths.Value("/padd"))
				d.Paths.Delete("/padd")
				field(d, "/config", "config", "dns").WithProperty("mascot", text)
				delete(field(d, "/config", "config", "debug").Properties, "inotify")
			},
			false, []string{"`GET /weather`: refused", "`dns.mascot`: refused", "`GET /padd` was removed", "`debug.inotify`, which is gone"},
		},
		"an operation removed": {
			func(d *openapi3.T) { d.Paths.Delete("/dhcp/leases/{ip}") },
			true, []string{"in use (1)\n\n- `DELETE /dhcp/leases/{ip}` was removed\n  - tools: `pihole_remove_dhcp_lease`\n"},
		},
		"a parameter renamed": {
			func(d *openapi3.T) {
				d.Paths.Value("/search/{domain}").Get.Parameters.GetByInAndName("query", "partial").Name = "fuzzy"
			},
			true, []string{"Breaking changes in use (1)", "`partial`", "GET /search/{domain}", "`gravity/searchrace.go`"},
		},
		"a type changed": {
			func(d *openapi3.T) { field(d, "/lists", "lists", "*").WithProperty("number", text) },
			true, []string{"Breaking changes in use (1)", "lists/items/number", "`pihole_list_lists`"},
		},
		"a field removed that a handler reads": {
			func(d *openapi3.T) { delete(field(d, "/dns/blocking").Properties, "timer") },
			true, []string{"Breaking changes in use (1)", "`pihole_set_blocking`", "`pause.go`"},
		},
		"secrets": {
			func(d *openapi3.T) {
				field(d, "/config", "config", "misc").WithProperty("token", text)
				field(d, "/info/host").WithProperty("api_key", text).WithProperty("has_password", openapi3.NewBoolSchema())
			},
			true, []string{"unclassed (2)", "config key `misc.token`", "field `api_key`"},
		},
		"a correction that upstream has made": {
			func(d *openapi3.T) {
				s := field(d, "/dns/blocking", "blocking")
				s.Enum = append(s.Enum, "failure")
			},
			false, []string{"upstream now says the same"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var report bytes.Buffer
			err := run(options{root: "..", ftl: release(t, tc.edit), diff: true, format: "markdown"}, &report)
			if (err != nil) != tc.fails {
				t.Errorf("error: %v\n%s", err, &report)
			}
			for _, want := range tc.want {
				if !strings.Contains(report.String(), want) {
					t.Errorf("no %q in:\n%s", want, &report)
				}
			}
		})
	}
}

func TestOnlyARegenThatSucceedsWrites(t *testing.T) {
	root, _ := clone(t, "overrides/pihole/names.yaml", "", "")
	harmless := release(t, func(d *openapi3.T) { d.Paths.Delete("/padd") })
	broken := release(t, func(d *openapi3.T) { d.Paths.Delete("/lists") })
	for _, tc := range []struct {
		opts          options
		fails, writes bool
	}{
		{options{root: root, ftl: harmless, diff: true}, false, false},
		{options{root: root, ftl: broken}, true, false},
		{options{root: root, ftl: t.TempDir()}, true, false},
		{options{root: root, ftl: harmless}, false, true},
	} {
		err := run(tc.opts, io.Discard)
		kept, readErr := os.ReadFile(contract.Path(root, "pihole"))
		if readErr != nil || (err != nil) != tc.fails || bytes.Contains(kept, []byte("/padd:")) == tc.writes {
			t.Errorf("%+v: %v, %v", tc, err, readErr)
		}
	}
}
