package pihole

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"
)

func TestAwaitReloadReturnsWhenTheCountsMove(t *testing.T) {
	var looks atomic.Int64
	b := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"ftl":{"database":{"groups":%d}},"took":0}`, looks.Add(1)/2)
	}))
	b.must(AwaitReload(b.ctx, b.client().API))
	equal(t, "looks", looks.Load(), 2)
}
