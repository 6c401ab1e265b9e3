package gravity_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
)

func TestATimeoutOfTheEntriesNamesGravity(t *testing.T) {
	slow := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	defer slow.Close()
	base, _ := url.Parse(slow.URL)
	endpoint := rest.Endpoint{URL: base, Timeout: 100 * time.Millisecond}
	do := gravity.ExplainSlowList(func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		return endpoint.Send(ctx, slow.Client().Transport, "/", req)
	})
	for op, want := range map[*rest.Operation]bool{pihole.OpListDomains: true, pihole.OpListGroups: false} {
		if _, err := do(t.Context(), &rest.Request{Op: op}); strings.Contains(fmt.Sprint(err), gravity.SlowListCure) != want {
			t.Errorf("%s: %v", op, err)
		}
	}
}
