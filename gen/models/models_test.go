package models

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/yamlfile"
)

const garden = `openapi: 3.0.3
info: {title: Garden, version: "1"}
components:
  schemas:
    Garden.Garden.beds.Bed:
      properties:
        name: {type: string, x-type: Text, x-required: true}
        gate_token: {type: string, x-type: Text}
        use_token: {type: boolean, x-type: Boolean}
        next_to: {type: string, x-type: ModelRelation, x-refers: [garden.garden.beds.bed name, Garden.Garden.ponds.pond name]}
paths:
  /garden/settings/add_bed: {post: {x-model: Garden.Garden.beds.Bed}}
  /garden/settings/add_weed: {post: {x-model: Garden.Garden.beds.Bed}}
  /garden/settings/search_beds: {post: {x-rows: {}}}
  /garden/settings/get_bed/{uuid}: {get: {}}
  /garden/settings/set_bed: {post: {}}
  /garden/settings/update_bed/{uuid}: {post: {}}
  /garden/settings/del_bed/{uuid}: {post: {}}
  /garden/service/reconfigure: {post: {}}
  /garden/service/status: {get: {}}
`

func compileGarden(t *testing.T, deviations string) (Table, error) {
	dir := t.TempDir()
	for name, text := range map[string]string{"openapi.yaml": garden, "models.yaml": deviations} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	c, err := contract.Load("garden", filepath.Join(dir, "openapi.yaml"), "")
	if err != nil {
		t.Fatal(err)
	}
	return Compile(c, filepath.Join(dir, "models.yaml"))
}

func TestAModelIsFoundByTheNamesOfItsActions(t *testing.T) {
	table, err := compileGarden(t, "garden/settings/bed: {secret: [name]}")
	if err != nil || len(table) != 1 {
		t.Fatalf("got %d models and %v, want only the bed", len(table), err)
	}
	bed := table[0]
	got := []string{bed.Name, bed.Wrapper}
	for _, role := range bed.Roles() {
		got = append(got, fmt.Sprint(role.Name, " ", role.Operation.Path))
	}
	for _, f := range bed.Fields {
		data, err := json.Marshal(f)
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, string(data))
	}
	const want = `garden/settings/bed
bed
Search /garden/settings/search_beds
Get /garden/settings/get_bed/{uuid}
Add /garden/settings/add_bed
Set /garden/settings/update_bed/{uuid}
Delete /garden/settings/del_bed/{uuid}
Apply /garden/service/reconfigure
Status /garden/service/status
{"name":"gate_token","type":"Text","secret":true}
{"name":"name","type":"Text","required":true,"secret":true}
{"name":"next_to","type":"ModelRelation","references":[{"model":"garden/settings/bed","display":["name"]}]}
{"name":"use_token","type":"Boolean"}`
	if text := strings.Join(got, "\n"); text != want {
		t.Errorf("got:\n%s\nwant:\n%s", text, want)
	}
}

func TestAStaleDeviationIsAnError(t *testing.T) {
	for deviation, want := range map[string]string{
		"garden/settings/pond: {secret: [name]}":      "models.yaml:1: the contract has no model garden/settings/pond",
		"garden/settings/bed: {wrapper: bed}":         "models.yaml:1: bed follows from the contract",
		"garden/settings/bed: {lines: [rows]}":        "models.yaml:1: garden/settings/bed has no field rows",
		"garden/settings/bed: {secret: [gate_token]}": "models.yaml:1: the entry for gate_token changes nothing",
	} {
		_, err := compileGarden(t, deviation)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", deviation, err, want)
		}
	}
}

func TestNamingAModelThatIsGoneIsAnError(t *testing.T) {
	names := map[string]yamlfile.Text{"garden/settings/pond": {Value: "Pond", Line: 7}}
	err := Table{{Name: "garden/settings/bed"}}.Name(names, &yamlfile.File{Path: "names.yaml"})
	if err == nil || err.Error() != "names.yaml:7: the contract has no model garden/settings/pond" {
		t.Error(err)
	}
}
