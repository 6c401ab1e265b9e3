package opnsense

import (
	"io"
	"net/http"
	"strings"
	"testing"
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
	fails(t, err, "")
	equal(t, "packets of the new rule", reply.Stats["new"].Packets, 1)
}
