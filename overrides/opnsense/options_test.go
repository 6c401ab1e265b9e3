package opnsense

import (
	"fmt"
	"testing"

	"github.com/tidwall/gjson"
)

func TestSelected(t *testing.T) {
	for raw, want := range map[string]string{
		`{"a":{"value":"A","selected":1},"b":{"value":"B","selected":0},"c":{"value":"C","selected":true}}`: "a,c true",
		`[{"value":"Off","selected":0},{"value":"On","selected":1}]`:                                        "1 true",
		`{"a":{"value":"A"}}`: " false",
		`[]`:                  " false",
		`"text"`:              " false",
	} {
		value, ok := selected(gjson.Parse(raw))
		equal(t, raw, fmt.Sprint(value, " ", ok), want)
	}
}
