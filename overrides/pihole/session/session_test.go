package session_test

import (
	"net/http"
	"os"
	"sync"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	overrides "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

func TestManyCallersAndProcessesMakeOneLogin(t *testing.T) {
	b := ftltest.New(t, ftl.Options{Password: ftltest.Password})
	clients := []*overrides.Client{b.Client(), b.Client(), b.Client(), b.Client()}
	for round := 1; round <= 2; round++ {
		var wg sync.WaitGroup
		for i := range 64 {
			wg.Go(func() {
				if err := b.Ping(clients[i%len(clients)]); err != nil {
					t.Error(err)
				}
			})
		}
		wg.Wait()
		ftltest.Equal(t, "logins", b.Sim.Logins(), round)
		ftltest.Equal(t, "seats", b.Sim.Sessions(), 1)
		b.Sim.EndSessions()
	}
}

func TestADeadStoredSessionIsReplaced(t *testing.T) {
	b := ftltest.New(t, ftl.Options{Password: ftltest.Password})
	first := b.Client()
	b.Must(b.Ping(first))
	b.Sim.EndSessions()
	b.Must(b.Ping(b.Client()))
	b.Sim.EndSessions()
	b.Must(b.Ping(first)) // its own sid is dead, and so is the stored one
	ftltest.Equal(t, "logins", b.Sim.Logins(), 3)
}

func TestAWrongPasswordMakesNoStorm(t *testing.T) {
	t.Parallel()
	b := ftltest.New(t, ftl.Options{Password: ftltest.Password})
	b.Password = "wrong"
	c := b.Client()
	for range 20 {
		b.Fails(b.Ping(c), "rejected the password")
		b.Fails(b.Ping(b.Client()), "rejected the password")
	}
	ftltest.Equal(t, "password checks", b.Sim.Logins(), 2)

	b.Password = ftltest.Password
	b.Must(b.Ping(c))
}

func TestAStoredSessionServesOnlyItsOwnPassword(t *testing.T) {
	t.Parallel()
	b := ftltest.New(t, ftl.Options{Password: ftltest.Password})
	b.Must(b.Ping(b.Client()))
	b.Password = "wrong"
	b.Fails(b.Ping(b.Client()), "rejected the password")
}

func TestCloseLogsOutOnlyWhenNothingIsStored(t *testing.T) {
	for stateDir, seats := range map[string]int{t.TempDir(): 1, "": 0, os.DevNull: 0} {
		b := ftltest.New(t, ftl.Options{Password: ftltest.Password})
		b.StateDir = stateDir
		c := b.Client()
		b.Must(b.Ping(c))
		c.Close(t.Context())
		ftltest.Equal(t, "seats with state in "+stateDir, b.Sim.Sessions(), seats)
	}
}

func TestPasswordIsNeededOnlyWhenThePiholeHasOne(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	bare := b.Client()
	b.Must(b.Ping(bare))
	b.Password = "unneeded"
	b.Must(b.Ping(b.Client()))
	ftltest.Equal(t, "logins", b.Sim.Logins(), 0)

	b.Password = ""
	b.Sim.SetPassword(ftltest.Password)
	b.Fails(b.Ping(bare), "PIHOLE_PASSWORD_FILE")
}

func TestAProxyThatDropsTheSIDDoesNotFillTheSeats(t *testing.T) {
	b := ftltest.Behind(t, ftl.Options{Password: ftltest.Password}, func(r *http.Request) { r.Header.Del("X-FTL-SID") })
	c := b.Client()
	for range 20 {
		b.Fails(b.Ping(c), "X-FTL-SID")
	}
	ftltest.Equal(t, "logins", b.Sim.Logins(), 1)
	ftltest.Equal(t, "seats", b.Sim.Sessions(), 0)
}
