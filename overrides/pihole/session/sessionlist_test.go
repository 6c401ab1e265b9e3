package session_test

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/session"
)

func TestTheCredentialIsToldAsFarAsFTLTellsIt(t *testing.T) {
	for want, opts := range map[session.Credential]ftl.Options{
		session.NoPassword:      {Release: ftl.V69},
		session.WebPassword:     {Release: ftl.V69, Password: ftltest.Password},
		session.AppPassword:     {Release: ftl.V68, Password: "web", AppPassword: ftltest.Password},
		session.LimitedPassword: {Release: ftl.V69, Password: "web", AppPassword: ftltest.Password},
	} {
		b := ftltest.New(t, opts)
		login, err := session.ReadLogin(b.Ctx, b.Client().API)
		b.Must(err)
		ftltest.Equal(t, "login", login, session.Login{Credential: want})
	}
}
