package gravity_test

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
)

func TestAwaitReloadReturnsWhenTheCountsMove(t *testing.T) {
	var looks atomic.Int64
	b := ftltest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"ftl":{"database":{"groups":%d}},"took":0}`, looks.Add(1)/2)
	}))
	b.Must(gravity.AwaitReload(b.Ctx, b.Client().API))
	ftltest.Equal(t, "looks", looks.Load(), 2)
}
