package loose

import (
	"fmt"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
)

func TestSelected(t *testing.T) {
	for raw, want := range map[string]string{
		`{"a":{"value":"A","selected":1},"b":{"value":"B","selected":0},"c":{"value":"C","selected":true}}`: "a,c true",
		`[{"value":"Off","selected":0},{"value":"On","selected":1}]`:                                        "1 true",
		`{"a":{"value":"A"}}`: " false",
		`[]`:                  " false",
		`"text"`:              " false",
	} {
		value, ok := Selected(gjson.Parse(raw))
		quirktest.Equal(t, raw, fmt.Sprint(value, " ", ok), want)
	}
}
