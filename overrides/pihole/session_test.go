package pihole

import (
	"net/http"
	"os"
	"sync"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestManyCallersAndProcessesMakeOneLogin(t *testing.T) {
	b := newBed(t, ftl.Options{Password: password})
	clients := []*Client{b.client(), b.client(), b.client(), b.client()}
	for round := 1; round <= 2; round++ {
		var wg sync.WaitGroup
		for i := range 64 {
			wg.Go(func() {
				if err := b.ping(clients[i%len(clients)]); err != nil {
					t.Error(err)
				}
			})
		}
		wg.Wait()
		equal(t, "logins", b.sim.Logins(), round)
		equal(t, "seats", b.sim.Sessions(), 1)
		b.sim.EndSessions()
	}
}

func TestADeadStoredSessionIsReplaced(t *testing.T) {
	b := newBed(t, ftl.Options{Password: password})
	first := b.client()
	b.must(b.ping(first))
	b.sim.EndSessions()
	b.must(b.ping(b.client()))
	b.sim.EndSessions()
	b.must(b.ping(first)) // its own sid is dead, and so is the stored one
	equal(t, "logins", b.sim.Logins(), 3)
}

func TestAWrongPasswordMakesNoStorm(t *testing.T) {
	t.Parallel()
	b := newBed(t, ftl.Options{Password: password})
	b.password = "wrong"
	c := b.client()
	for range 20 {
		b.fails(b.ping(c), "rejected the password")
		b.fails(b.ping(b.client()), "rejected the password")
	}
	equal(t, "password checks", b.sim.Logins(), 2)

	b.password = password
	b.must(b.ping(c))
}

func TestAStoredSessionServesOnlyItsOwnPassword(t *testing.T) {
	t.Parallel()
	b := newBed(t, ftl.Options{Password: password})
	b.must(b.ping(b.client()))
	b.password = "wrong"
	b.fails(b.ping(b.client()), "rejected the password")
}

func TestCloseLogsOutOnlyWhenNothingIsStored(t *testing.T) {
	for stateDir, seats := range map[string]int{t.TempDir(): 1, "": 0, os.DevNull: 0} {
		b := newBed(t, ftl.Options{Password: password})
		b.stateDir = stateDir
		c := b.client()
		b.must(b.ping(c))
		c.Close(t.Context())
		equal(t, "seats with state in "+stateDir, b.sim.Sessions(), seats)
	}
}

func TestPasswordIsNeededOnlyWhenThePiholeHasOne(t *testing.T) {
	b := newBed(t, ftl.Options{})
	bare := b.client()
	b.must(b.ping(bare))
	b.password = "unneeded"
	b.must(b.ping(b.client()))
	equal(t, "logins", b.sim.Logins(), 0)

	b.password = ""
	b.sim.SetPassword(password)
	b.fails(b.ping(bare), "PIHOLE_PASSWORD_FILE")
}

func TestAProxyThatDropsTheSIDDoesNotFillTheSeats(t *testing.T) {
	sim := ftl.New(ftl.Options{Password: password})
	b := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del("X-FTL-SID")
		sim.ServeHTTP(w, r)
	}))
	b.password = password
	c := b.client()
	for range 20 {
		b.fails(b.ping(c), "X-FTL-SID")
	}
	equal(t, "logins", sim.Logins(), 1)
	equal(t, "seats", sim.Sessions(), 0)
}
