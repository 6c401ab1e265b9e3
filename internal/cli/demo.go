package cli

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

// startDemo serves the simulators on loopback, and returns ordinary settings that
// point at them. Of the user's own it keeps only those that take something away or say who may call.
func startDemo(user config.Env) (s config.Settings, stop func(), err error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return s, func() {}, fmt.Errorf("the demo needs a loopback port: %w", err)
	}
	key, secret := rand.Text(), rand.Text()
	// Each is filled when it is first asked, so that listing tools waits for neither.
	mux := http.NewServeMux()
	for prefix, build := range map[string]func() http.Handler{
		"/pihole":   func() http.Handler { return ftl.Household(ftl.Options{Password: secret}) },
		"/opnsense": func() http.Handler { return firewall.Household(firewall.Options{Key: key, Secret: secret}) },
	} {
		box := sync.OnceValue(build)
		mux.HandleFunc(prefix+"/", func(w http.ResponseWriter, r *http.Request) {
			r.RequestURI = strings.TrimPrefix(r.RequestURI, prefix)
			http.StripPrefix(prefix, box()).ServeHTTP(w, r)
		})
	}
	srv := &http.Server{Handler: mux, ReadHeaderTimeout: time.Minute}
	go func() { _ = srv.Serve(listener) }() // it returns when stop closes it

	// With no home there is no state directory, so the demo leaves nothing behind but the token for HTTP.
	base := "http://" + listener.Addr().String()
	s, err = config.Load(config.Env{
		"PIHOLE_URL":              base + "/pihole",
		"PIHOLE_PASSWORD":         secret,
		"OPNSENSE_URL":            base + "/opnsense",
		"OPNSENSE_API_KEY":        key,
		"OPNSENSE_API_SECRET":     secret,
		"OPNSENSE_ALLOW_WRITE":    cmp.Or(user["OPNSENSE_ALLOW_WRITE"], "true"),
		"PIHOLE_READ_ONLY":        user["PIHOLE_READ_ONLY"],
		"HOMENET_PROFILE":         user["HOMENET_PROFILE"],
		"HOMENET_TOOLSETS":        user["HOMENET_TOOLSETS"],
		"HOMENET_CONFIRM":         user["HOMENET_CONFIRM"],
		"HOMENET_HTTP_AUTH":       user["HOMENET_HTTP_AUTH"],
		"HOMENET_HTTP_TOKEN_FILE": user["HOMENET_HTTP_TOKEN_FILE"],
	})
	s.HTTP.Dir = user.StateDir()
	s.Warnings = nil // about a network that is not there
	return s, func() { _ = srv.Close() }, err
}
