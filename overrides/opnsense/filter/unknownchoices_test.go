package filter

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/loose"
)

func TestOnlyUnknownFieldsThatAreSetAreKept(t *testing.T) {
	for row, want := range map[string]string{
		`{"realm":"staff","realm-not":"0","other":"","list":[],"map":{"a":""}}`:                      "realm=staff",
		`{"audit.updated.time":"17","audit":{"created":{"time":"17"}},"%action":"Pass","packets":3}`: "",
		`{"received-on":"lan","statetype":"keep state"}`:                                             "",
		`{"action":"match","scope":{"score":1}}`:                                                     `action=match, scope={"score":1}`,
	} {
		var r opnsense.Rule
		if err := loose.Decode([]byte(row), &r); err != nil {
			t.Fatal(err)
		}
		if got := Normalise(r, nil).Unknown; got != want {
			t.Errorf("%s: got %q, want %q", row, got, want)
		}
	}
}
