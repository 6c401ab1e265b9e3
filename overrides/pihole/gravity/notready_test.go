package gravity_test

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
)

func TestListsThatAreNotOpenYetAreWaitedFor(t *testing.T) {
	for _, hint := range []string{"Database not available", "out of memory"} {
		var tries atomic.Int64
		b := ftltest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			if tries.Add(1) < 3 {
				http.Error(w, `{"error":{"key":"database_error","message":"x","hint":"`+hint+`"},"took":0}`, http.StatusBadRequest)
				return
			}
			fmt.Fprint(w, `{"groups":[{"name":"Default"}],"took":0}`)
		}))
		reply, err := b.Client().ListGroups(b.Ctx)
		b.Must(err)
		ftltest.Equal(t, hint, len(reply.Groups), 1)
	}
}
