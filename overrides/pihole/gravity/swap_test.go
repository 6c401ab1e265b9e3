package gravity_test

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
)

func TestGravityWaitsUntilFTLWouldNoticeASwap(t *testing.T) {
	var looks atomic.Int64
	b := ftltest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"gravity":{"last_update":%d},"took":0}`, min(looks.Add(1)/3, 1)*1000)
	}))
	stamp, err := gravity.AwaitStamp(b.Ctx, b.Client().API)
	b.Must(err)
	ftltest.Equal(t, "stamp", stamp, 1000)

	for before, want := range map[int64]bool{1000: false, 999: true} {
		swapped, err := gravity.AwaitSwap(b.Ctx, b.Client().API, before, 0)
		b.Must(err)
		ftltest.Equal(t, "swapped", swapped, want)
	}
}
