package firewall

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

const testKey, testSecret = "key", "secret"

// A lab is a firewall with a clock that a test sets, and the administrator's way to call it.
type lab struct {
	*Server
	t     *testing.T
	clock time.Time
}

func newLab(t *testing.T, build func(Options) *Server, release Release) *lab {
	l := &lab{t: t, clock: time.Date(2031, 5, 6, 12, 0, 0, 0, time.UTC)}
	l.Server = build(Options{Release: release, Key: testKey, Secret: testSecret, Now: func() time.Time { return l.clock }})
	t.Cleanup(l.Close)
	return l
}

// fixed returns the uuid of an item of the sample network.
func fixed(n int) string { return fmt.Sprintf("00000000-0000-4000-8000-%012d", n) }

func (l *lab) send(method, path, body string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, "/api/"+path, strings.NewReader(body))
	r.RemoteAddr = "127.0.0.1:50000"
	r.SetBasicAuth(testKey, testSecret)
	if body != "" {
		r.Header.Set("Content-Type", "application/json")
	}
	w := httptest.NewRecorder()
	l.ServeHTTP(w, r)
	return w
}

// A response is the body of a 200.
type response struct {
	gjson.Result
	t    *testing.T
	path string
}

func (l *lab) call(method, path, body string) response {
	l.t.Helper()
	w := l.send(method, path, body)
	if w.Code != http.StatusOK || !gjson.Valid(w.Body.String()) {
		l.t.Fatalf("%s %s: %d %s", method, path, w.Code, w.Body)
	}
	return response{gjson.Parse(w.Body.String()), l.t, path}
}

func (l *lab) get(path string) response {
	l.t.Helper()
	return l.call(http.MethodGet, path, "")
}

func (l *lab) post(path, body string) response {
	l.t.Helper()
	return l.call(http.MethodPost, path, body)
}

// want checks the value at a gjson path.
func (r response) want(path, want string) response {
	r.t.Helper()
	if got := strings.ReplaceAll(r.Get(path).String(), `\/`, "/"); got != want {
		r.t.Errorf("%s: %s = %q, want %q", r.path, path, got, want)
	}
	return r
}
