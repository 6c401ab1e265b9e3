package opnsense

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
)

// routes.tsv lists every core action that routes in one of five releases, with its parameter counts.
func TestTheTableIsWhatReallyRoutes(t *testing.T) {
	data, err := os.ReadFile("testdata/routes.tsv")
	if err != nil {
		t.Fatal(err)
	}
	table := map[string]*rest.Operation{}
	for _, op := range opnsense.Operations {
		route, _, _ := strings.Cut(op.Path[1:], "/{")
		table[route] = op
	}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		cells := strings.Split(line, "\t")
		op := table[cells[0]]
		delete(table, cells[0])
		if op == nil || op.Class == rest.Refused && op.Reason == "" {
			t.Errorf("%s is not in the table, or not classed", cells[0])
			continue
		}
		if op == opnsense.OpApplyRules { // the file has the newest release's count
			continue
		}
		all := strings.Count(op.Path, "{")
		quirktest.Equal(t, "the parameters of "+op.Path, fmt.Sprint(all-op.Optional, all), cells[1]+" "+cells[2])
	}
	for route, op := range table {
		if !op.Plugin && route != "diagnostics/log" { // whose actions are any name
			t.Errorf("%s routes in no release", op)
		}
	}
}
