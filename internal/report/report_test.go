package report

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

func TestAReportIsOKOnlyWhenEverythingWasChecked(t *testing.T) {
	r := Report{Subject: "the network"}
	if got := r.Render(new(redact.Redactor), tool.MaxResult); got != `{"summary":"Nothing found in the network.","verdict":"ok","findings":[]}` {
		t.Error(got)
	}
	r.Miss("disk", "no privilege")
	if got := r.Render(new(redact.Redactor), tool.MaxResult); !strings.Contains(got, `not checked: disk.","verdict":"incomplete"`) {
		t.Error(got)
	}
}

func TestAReportPagesItsFindingsWorstFirst(t *testing.T) {
	var r Report
	for range 100 {
		r.Add(Finding{Severity: Warning, Kind: "common", Observed: strings.Repeat("x", 100)})
	}
	r.Add(Finding{Severity: Warning, Kind: "rare"}, Finding{Severity: Critical, Kind: "worst"})
	var kinds []string
	for more := true; more; more = r.Offset > 0 {
		text := r.Render(new(redact.Redactor), tool.MaxResult)
		if len(text) > MaxSize {
			t.Fatalf("%d bytes", len(text))
		}
		kinds = append(kinds, slice.Each(gjson.Get(text, "findings.#.kind").Array(), gjson.Result.String)...)
		r.Offset = int(gjson.Get(text, "next_offset").Int())
	}
	if len(kinds) != 102 || kinds[0] != "worst" || kinds[2] != "rare" {
		t.Error(kinds)
	}
}
