package cli

import (
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

// startDemo serves the simulator on loopback, and returns ordinary settings
// that point at it. Of the user's own it keeps only those that take something away.
func startDemo(user config.Env) (s config.Settings, stop func(), err error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return s, func() {}, fmt.Errorf("the demo needs a loopback port: %w", err)
	}
	password := rand.Text()
	pihole := ftl.Household(ftl.Options{Password: password})
	srv := &http.Server{Handler: pihole, ReadHeaderTimeout: time.Minute}
	go func() { _ = srv.Serve(listener) }() // it returns when stop closes it

	// With no home there is no state directory, so the demo leaves nothing behind.
	s, err = config.Load(config.Env{
		"PIHOLE_URL":       listener.Addr().String(),
		"PIHOLE_PASSWORD":  password,
		"PIHOLE_READ_ONLY": user["PIHOLE_READ_ONLY"],
		"HOMENET_TOOLSETS": user["HOMENET_TOOLSETS"],
	})
	return s, func() {
		_ = srv.Close()
		pihole.Close()
	}, err
}
