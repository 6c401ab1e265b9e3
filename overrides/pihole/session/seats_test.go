package session_test

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
)

func TestSeatsOfLoginsThatNeverReturnedAreFreed(t *testing.T) {
	sim := ftl.New(ftl.Options{Password: ftltest.Password})
	var lose atomic.Int64
	b := ftltest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost && lose.Add(-1) >= 0 {
			sim.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
		sim.ServeHTTP(w, r)
	}))
	b.Password = ftltest.Password
	b.Must(b.Ping(b.Client())) // another installation, whose seat must stay

	b.StateDir = t.TempDir()
	lose.Store(3)
	for range 3 {
		b.Fails(b.Ping(b.Client()), "connection broke")
	}
	ftltest.Equal(t, "seats", sim.Sessions(), 4)
	b.Must(b.Ping(b.Client()))
	ftltest.Equal(t, "seats", sim.Sessions(), 2)
}
