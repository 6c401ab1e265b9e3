package testbed

import (
	"cmp"
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
)

// The API credentials of a simulated firewall.
const (
	Key    = "kV7+testbed/key0123456789"
	Secret = "sX9+testbed/secret0123456789"
)

// FirewallEnv serves a firewall's API, and returns the settings for it.
func FirewallEnv(t testing.TB, api http.Handler) config.Env {
	return config.Env{"OPNSENSE_URL": Serve(t, api), "OPNSENSE_API_KEY": Key, "OPNSENSE_API_SECRET": Secret, "HOMENET_STATE_DIR": StateDir(t)}
}

// NewFirewall returns the simulator of a release, on the sample network.
func NewFirewall(t testing.TB, release firewall.Release) *firewall.Server {
	sim := firewall.New(firewall.Options{Release: release, Key: Key, Secret: Secret})
	t.Cleanup(sim.Close)
	return sim
}

// Recorded answers each request with a reply that a release really gave: the
// first one recorded for that path and those filters. It is 404 without one.
func Recorded(t testing.TB, release string) http.Handler {
	data, err := os.ReadFile(filepath.Join(Root(t), "internal", "sim", "firewall", "testdata", release+".jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	subject := func(target string, body gjson.Result) string {
		path, _, _ := strings.Cut(target, "?")
		return path + gjson.Get(cmp.Or(body.Raw, "{}"), "[interface,show_all,ip,client]").Raw
	}
	replies := map[string]gjson.Result{}
	for line := range strings.Lines(string(data)) {
		e := gjson.Parse(line)
		body := e.Get("request.body")
		partial := body.Get("searchPhrase").Str != "" || body.Get("current").Int() > 1 || isFirstPage(e.Get("response.body"))
		about := strings.Split(e.Get("name").Str, "-")[1]
		key := subject(e.Get("request.path").Str, body)
		if !replies[key].Exists() && !partial && !slices.Contains([]string{"auth", "route", "acl", "body", "method", "grid"}, about) {
			replies[key] = e.Get("response")
		}
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		reply, ok := replies[subject(r.URL.Path, gjson.ParseBytes(body))]
		if !ok {
			http.Error(w, `{"errorMessage":"Endpoint not found"}`, http.StatusNotFound)
			return
		}
		w.WriteHeader(int(reply.Get("status").Int()))
		_, _ = io.WriteString(w, reply.Get("body").String())
	})
}

// isFirstPage reports whether a reply is a grid with further rows. A log's total is only an estimate.
func isFirstPage(reply gjson.Result) bool {
	return reply.Get("rows").Exists() && reply.Get("rows.#").Int() < reply.Get("total").Int() && !reply.Get("origin").Exists()
}

// WebServer serves api with the limits of the firewall's: a connection serves 16 requests, and idles out in 30 seconds.
func WebServer(api http.Handler) *http.Server {
	type served struct{}
	return &http.Server{
		IdleTimeout: 30 * time.Second, ReadHeaderTimeout: 30 * time.Second,
		ConnContext: func(ctx context.Context, _ net.Conn) context.Context {
			return context.WithValue(ctx, served{}, new(int))
		},
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if n, ok := r.Context().Value(served{}).(*int); ok {
				if *n++; *n == 16 {
					w.Header().Set("Connection", "close")
				}
			}
			api.ServeHTTP(w, r)
		}),
	}
}
