package gravity_test

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
)

func TestRegexesThatWouldCrashFTLTogetherAreNotSent(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	for _, regexes := range [][]string{{"^a$;querytype=A", "^b$;querytype=A"}, {"^a$", "^b$;nonsense"}} {
		err := b.Client().AddDomains(b.Ctx, pihole.DomainTypeDeny, pihole.DomainKindRegex, pihole.AddDomainsBody{Domain: regexes})
		b.Fails(err, "must be sent by itself")
	}
	ftltest.Equal(t, "requests", len(b.Sim.Requests()), 0)
}
