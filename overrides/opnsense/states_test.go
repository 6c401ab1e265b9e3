package opnsense

import (
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func TestRowsAreTakenOutHoweverTheyArrive(t *testing.T) {
	for _, c := range []struct{ reply, rows, rest string }{
		{`{"total":2,"rows":[{"a":"}\"]\\","b":[1,{}]},{"rows":[{}]}],"x":[{}]}`, `{"a":"}\"]\\","b":[1,{}]} {"rows":[{}]}`, `{"total":2,"rows":[],"x":[{}]}`},
		{`{"rows":{"3":{"a":1}}}`, ``, `{"rows":{"3":{"a":1}}}`},
		{`{"rows":[{"a":1},{"a":`, `{"a":1}`, `{"rows":[,{"a":`},
		{`{"rows":[{"a"},{"a":1}]}`, ``, `{"rows":[{"a"},{"a":1}]}`},
	} {
		for size := 1; size <= len(c.reply); size++ {
			var rows []string
			s := rowStream{visit: func(row gjson.Result) { rows = append(rows, row.Raw) }}
			for part := range slices.Chunk([]byte(c.reply), size) {
				_, _ = s.Write(part)
			}
			if got := strings.Join(rows, " "); got != c.rows || string(s.rest) != c.rest {
				t.Fatalf("%s in parts of %d gave %s and left %s", c.reply, size, got, s.rest)
			}
		}
	}
}
