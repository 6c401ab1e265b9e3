package loose

import (
	"fmt"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
)

func TestValuesAreReadByWhatTheyMean(t *testing.T) {
	type row struct {
		N    int64            `json:"n"`
		S    string           `json:"s"`
		B    bool             `json:"b"`
		Map  map[string]int64 `json:"map"`
		List []string         `json:"list"`
	}
	for raw, want := range map[string]string{
		`{"n":"8432349184","s":53,"b":"0","map":[],"list":null}`:                "{8432349184 53 false map[] []}",
		`{"n":9007199254740993,"s":false,"b":["hwaddr"],"map":{"a":"1"}}`:       "{9007199254740993 0 true map[a:1] []}",
		`{"n":"12.5","s":{"x":{"value":"X","selected":1}},"b":[],"list":[1,2]}`: "{12 x false map[] [1 2]}",
		`[]`: "{0  false map[] []}",
	} {
		var got row
		quirktest.Fails(t, Decode([]byte(raw), &got), "")
		quirktest.Equal(t, raw, fmt.Sprint(got), want)
	}
	quirktest.Fails(t, Decode([]byte(`{"n":`), new(row)), "not JSON")
}
