package pihole

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"
)

func TestListsThatAreNotOpenYetAreWaitedFor(t *testing.T) {
	for _, hint := range []string{"Database not available", "out of memory"} {
		var tries atomic.Int64
		b := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			if tries.Add(1) < 3 {
				http.Error(w, `{"error":{"key":"database_error","message":"x","hint":"`+hint+`"},"took":0}`, http.StatusBadRequest)
				return
			}
			fmt.Fprint(w, `{"groups":[{"name":"Default"}],"took":0}`)
		}))
		reply, err := b.client().ListGroups(b.ctx)
		b.must(err)
		equal(t, hint, len(reply.Groups), 1)
	}
}
