package opnsense

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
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

func TestAStreamThatDoesNotEndWellIsAnError(t *testing.T) {
	const row = `{"total":2,"current":1,"rows":[{"proto":"tcp"}`
	for reply, want := range map[string]string{row: "cut short", row + ",": "no answer within", `{"rows":[],"current":0}`: "did not answer"} {
		srv := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			if _, _ = io.WriteString(w, reply); strings.HasSuffix(reply, ",") {
				w.(http.Flusher).Flush()
				<-r.Context().Done()
			}
		}))
		defer srv.Close()
		base, _ := url.Parse(srv.URL)
		c := New(Options{Endpoint: rest.Endpoint{URL: base, Timeout: 500 * time.Millisecond}, Key: "key", Secret: "secret", Redactor: redact.New()})
		ctx := rest.WithPermit(t.Context(), rest.Permit{Uses: []*rest.Operation{opnsense.OpListStates}})
		if err := EachState(ctx, c.API, "", func(opnsense.State) {}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v", reply, err)
		}
	}
}
