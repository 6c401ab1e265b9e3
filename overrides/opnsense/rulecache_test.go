package opnsense

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
)

func TestRuleCountersAreRefreshedBeforeTheyAreRead(t *testing.T) {
	cached := "old"
	c, ctx := connect(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/flush_inspect_cache") {
			cached = "new"
		}
		_, _ = io.WriteString(w, `{"status":"ok","stats":{"`+cached+`":{"packets":1}}}`)
	}))
	reply, err := c.GetRuleCounters(ctx)
	quirktest.Fails(t, err, "")
	quirktest.Equal(t, "packets of the new rule", reply.Stats["new"].Packets, 1)
}
