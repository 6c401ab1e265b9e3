package ftl

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/querylog"
)

// request calls the server directly, and returns nil if it drops the connection.
func request(s *Server, method, target, body string, header ...string) (w *httptest.ResponseRecorder) {
	defer func() {
		if p := recover(); p == any(http.ErrAbortHandler) {
			w = nil
		} else if p != nil {
			panic(p)
		}
	}()
	r := httptest.NewRequest(method, target, strings.NewReader(body))
	for pair := range slices.Chunk(header, 2) {
		r.Header.Set(pair[0], pair[1])
	}
	w = httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

// get returns the value at a path in the reply to a GET.
func get(t *testing.T, s *Server, target, path string) gjson.Result {
	t.Helper()
	w := request(s, "GET", target, "")
	value := gjson.Get(w.Body.String(), path)
	if w.Code != http.StatusOK || !gjson.Valid(w.Body.String()) || !value.Exists() {
		t.Fatalf("GET %s: no %s in %d %.300s", target, path, w.Code, w.Body)
	}
	return value
}

func getInt(t *testing.T, s *Server, target, path string) int {
	t.Helper()
	return int(get(t, s, target, path).Num)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestRestartAnswersThenDropsThenReturns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New(Options{RestartLag: time.Second, RestartDown: time.Second})
		equal(t, "status", request(s, "PUT", "/api/config/dns/cnameRecords/a.lan,b.example", "").Code, http.StatusCreated)
		equal(t, "Restarts", s.Restarts(), 1)

		time.Sleep(900 * time.Millisecond)
		equal(t, "old uptime", getInt(t, s, "/api/info/ftl", "ftl.uptime"), 3600900)
		equal(t, "reply of the old resolver", s.Lookup("10.0.0.1", "a.lan", "A").Reply, querylog.ReplyNXDomain)

		time.Sleep(time.Second)
		equal(t, "reply while down", request(s, "GET", "/api/info/ftl", ""), nil)
		equal(t, "answer while down", s.Lookup("10.0.0.1", "a.lan", "A"), Answer{})
		equal(t, "Restarting", s.Restarting(), true)

		time.Sleep(300 * time.Millisecond)
		equal(t, "new uptime", getInt(t, s, "/api/info/ftl", "ftl.uptime"), 200)
		equal(t, "reply of the new resolver", s.Lookup("10.0.0.1", "a.lan", "A").Reply, querylog.ReplyIP)
		equal(t, "Restarting", s.Restarting(), false)
	})
}

func TestCloseCutsWaitsShort(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New(Options{RestartLag: time.Hour, RestartDown: time.Hour, GravityTime: time.Hour})
		start := time.Now()
		go request(s, "POST", "/api/action/gravity", "")
		s.Restart()
		synctest.Wait()
		s.Close()
		s.Close()
		equal(t, "time spent", time.Since(start), 0)
		equal(t, "busy", s.Restarting() || s.GravityRunning(), false)
	})
}

func TestCredentialOptions(t *testing.T) {
	clock := newClock(time.Unix(1798871690, 0))
	s := New(Options{Password: "web", AppPassword: "app", AppSudo: true, TOTP: true, MaxSessions: 1, Now: clock.now})
	login := func(password string) *httptest.ResponseRecorder {
		clock.advance(time.Second)
		return request(s, "POST", "/api/auth", `{"password":"`+password+`"}`)
	}
	equal(t, "web password without a code", login("web").Code, http.StatusBadRequest)
	sid := gjson.Get(login("app").Body.String(), "session.sid").Str
	equal(t, "config write", request(s, "PUT", "/api/config/dns/hosts/10.0.0.1+a.lan", "", "sid", sid).Code, http.StatusCreated)
	equal(t, "second seat", login("app").Code, http.StatusTooManyRequests)
	equal(t, "Sessions", s.Sessions(), 1)
	equal(t, "Logins", s.Logins(), 3)

	s.SetPassword("new")
	equal(t, "old sid", request(s, "GET", "/api/groups", "", "sid", sid).Code, http.StatusUnauthorized)
	equal(t, "old password", login("web").Code, http.StatusUnauthorized)
	equal(t, "app password", login("app").Code, http.StatusOK)
	clock.advance(time.Hour)
	equal(t, "Sessions after the idle timeout", s.Sessions(), 0)
}

func TestRequestsAreKeptAsSent(t *testing.T) {
	s := New(Options{})
	for range keptRequests {
		request(s, "GET", "/nope", "")
	}
	want := Request{"PUT", "/api/groups/a%2Fb+c?x=%20", `{"comment":"x"}`}
	request(s, want.Method, want.Target, want.Body)
	got := s.Requests()
	equal(t, "requests kept", len(got), keptRequests)
	equal(t, "last request", got[len(got)-1], want)
	s.ResetRequests()
	equal(t, "requests after a reset", len(s.Requests()), 0)
}

func TestConcurrentUse(t *testing.T) {
	s := New(Options{})
	var wg sync.WaitGroup
	for _, name := range strings.Fields("a b c d e f g h") {
		wg.Go(func() {
			request(s, "POST", "/api/domains/deny/exact", `{"domain":"`+name+`.example"}`)
			s.Lookup("10.0.0.1", name+".example", "A")
			request(s, "GET", "/api/queries", "")
		})
	}
	wg.Wait()
	equal(t, "blocked", getInt(t, s, "/api/stats/summary", "queries.blocked"), 8)
}
