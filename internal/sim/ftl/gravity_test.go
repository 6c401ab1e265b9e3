package ftl

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/gravitydb"
)

const testList = "https://lists.example/ads.txt"

func withList(opts Options) *Server {
	s := New(opts)
	s.ServeList(testList, "# a comment", "0.0.0.0 ads.example", "||bad.example^", "no/domain")
	s.AddList("block", testList, "")
	return s
}

func blocksAds(s *Server) bool { return s.Lookup("10.0.0.1", "ads.example", "A").Blocked }

// askForGravity starts a run and returns the bare connection.
func askForGravity(t *testing.T, s *Server) net.Conn {
	t.Helper()
	web := httptest.NewServer(s)
	t.Cleanup(web.Close)
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", web.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	if _, err := io.WriteString(conn, "POST /api/action/gravity HTTP/1.1\r\nHost: sim\r\n\r\n"); err != nil {
		t.Fatal(err)
	}
	return conn
}

func TestGravityWritesJSONAfterTheFinalChunk(t *testing.T) {
	wire, err := io.ReadAll(askForGravity(t, withList(Options{})))
	if err != nil {
		t.Fatal(err)
	}
	text, after, _ := strings.Cut(string(wire), "\r\n0\r\n\r\n")
	equal(t, "after the message", after, `{"status":"success","took":0.0001}`)
	if want := "Parsed 1 exact domains and 1 ABP-style domains (blocking, ignored 1 non-domain entries)"; !strings.Contains(text, want) {
		t.Errorf("no %q in:\n%s", want, text)
	}
}

func TestGravityOutlivesItsClient(t *testing.T) {
	s := withList(Options{})
	conn := askForGravity(t, s)
	if _, err := conn.Read(make([]byte, 1)); err != nil {
		t.Fatal(err)
	}
	_ = conn.Close()
	s.Wait()
	equal(t, "blocked", blocksAds(s), true)
}

func TestGravityLosesWritesMadeMeanwhile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := withList(Options{})
		s.RunGravity()
		go request(s, "POST", "/api/action/gravity", "")
		synctest.Wait()
		equal(t, "status", request(s, "POST", "/api/domains/deny/exact", `{"domain":"a.example"}`).Code, http.StatusCreated)
		equal(t, "blocked during the run", blocksAds(s), true)
		s.Wait()
		equal(t, "entries after the run", getInt(t, s, "/api/domains", "domains.#"), 0)
	})
}

func TestOverlappingGravityRunsBlockNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := withList(Options{GravityTime: time.Second})
		go request(s, "POST", "/api/action/gravity", "")
		request(s, "POST", "/api/action/gravity", "")
		s.Wait()
		equal(t, "blocked", blocksAds(s), false)
		equal(t, "size", getInt(t, s, "/api/stats/summary", "gravity.domains_being_blocked"), gravitydb.NoGravity)
		s.RunGravity()
		equal(t, "blocked after one more run", blocksAds(s), true)
	})
}

func TestGravityFallsBackOnTheCachedList(t *testing.T) {
	s := withList(Options{})
	equal(t, "blocked before the first run", blocksAds(s), false)
	s.RunGravity()
	s.DropList(testList)
	s.RunGravity()
	equal(t, "status", getInt(t, s, "/api/lists", "lists.0.status"), 3) // failed, with a cached copy
	equal(t, "blocked", blocksAds(s), true)
}

func TestGravitySizeIgnoresADisabledListUntilTheNextRun(t *testing.T) {
	s := withList(Options{})
	size := func() int { return getInt(t, s, "/api/stats/summary", "gravity.domains_being_blocked") }
	s.RunGravity()
	request(s, "PUT", "/api/lists/"+testList+"?type=block", `{"enabled":false}`)
	equal(t, "size", size(), 2)
	s.RunGravity()
	equal(t, "size after a run", size(), 0)
}

func TestListMessageIsNotRepeatedAndOutlastsTheFailure(t *testing.T) {
	s := withList(Options{})
	s.DropList(testList)
	s.RunGravity()
	s.RunGravity()
	s.ServeList(testList, "ads.example")
	s.RunGravity()
	equal(t, "messages", getInt(t, s, "/api/info/messages/count", "count"), 1)
}
