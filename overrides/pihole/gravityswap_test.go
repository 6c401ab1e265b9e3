package pihole

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"
)

func TestGravityWaitsUntilFTLWouldNoticeASwap(t *testing.T) {
	var looks atomic.Int64
	b := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"gravity":{"last_update":%d},"took":0}`, min(looks.Add(1)/3, 1)*1000)
	}))
	stamp, err := AwaitStamp(b.ctx, b.client().API)
	b.must(err)
	equal(t, "stamp", stamp, 1000)

	for before, want := range map[int64]bool{1000: false, 999: true} {
		swapped, err := AwaitSwap(b.ctx, b.client().API, before, 0)
		b.must(err)
		equal(t, "swapped", swapped, want)
	}
}
