package opnsense

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
)

func TestOnlyANewNoticeIsARejection(t *testing.T) {
	const notice = `{"firewall":{"message":"syntax error\n","timestamp":%d}}`
	for _, shape := range []string{`{"subsystems":` + notice + `}`, `{"metadata":{"subsystems":` + notice + `}}`} {
		stamp := 1
		c, ctx := connect(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintf(w, shape, stamp) }))
		watch := WatchRejection(ctx, c.API)
		quirktest.Fails(t, watch.Check(ctx), "")
		stamp++
		quirktest.Fails(t, watch.Check(ctx), `pf rejected the rules and kept the old ones: "syntax error"`)
	}
}
