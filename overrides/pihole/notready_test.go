package pihole

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"
)

func TestListsThatAreNotOpenYetAreWaitedFor(t *testing.T) {
	var tries atomic.Int64
	b := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if tries.Add(1) < 3 {
			http.Error(w, `{"error":{"key":"database_error","message":"x","hint":"Database not available"},"took":0}`, http.StatusBadRequest)
			return
		}
		fmt.Fprint(w, `{"groups":[{"name":"Default"}],"took":0}`)
	}))
	reply, err := b.client().ListGroups(b.ctx)
	b.must(err)
	equal(t, "groups", len(reply.Groups), 1)
}
