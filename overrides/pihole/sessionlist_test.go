package pihole

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestTheCredentialIsToldAsFarAsFTLTellsIt(t *testing.T) {
	for want, opts := range map[Credential]ftl.Options{
		NoPassword:      {Release: ftl.V69},
		WebPassword:     {Release: ftl.V69, Password: password},
		AppPassword:     {Release: ftl.V68, Password: "web", AppPassword: password},
		LimitedPassword: {Release: ftl.V69, Password: "web", AppPassword: password},
	} {
		b := newBed(t, opts)
		login, err := ReadLogin(b.ctx, b.client().API)
		b.must(err)
		equal(t, "login", login, Login{Credential: want})
	}
}
