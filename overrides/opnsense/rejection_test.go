package opnsense

import (
	"fmt"
	"net/http"
	"testing"
)

func TestOnlyANewNoticeIsARejection(t *testing.T) {
	const notice = `{"firewall":{"message":"syntax error\n","timestamp":%d}}`
	for _, shape := range []string{`{"subsystems":` + notice + `}`, `{"metadata":{"subsystems":` + notice + `}}`} {
		stamp := 1
		c, ctx := connect(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintf(w, shape, stamp) }))
		watch := WatchRejection(ctx, c.API)
		fails(t, watch.Check(ctx), "")
		stamp++
		fails(t, watch.Check(ctx), `pf rejected the rules and kept the old ones: "syntax error"`)
	}
}
