package pihole

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestSeatsOfLoginsThatNeverReturnedAreFreed(t *testing.T) {
	sim := ftl.New(ftl.Options{Password: password})
	var lose atomic.Int64
	b := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost && lose.Add(-1) >= 0 {
			sim.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
		sim.ServeHTTP(w, r)
	}))
	b.password = password
	b.must(b.ping(b.client())) // another installation, whose seat must stay

	b.stateDir = t.TempDir()
	lose.Store(3)
	for range 3 {
		b.fails(b.ping(b.client()), "connection broke")
	}
	equal(t, "seats", sim.Sessions(), 4)
	b.must(b.ping(b.client()))
	equal(t, "seats", sim.Sessions(), 2)
}
