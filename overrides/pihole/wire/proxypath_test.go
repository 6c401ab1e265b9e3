package wire_test

import (
	"net/http"
	"net/url"
	"path"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

func TestAnItemThatAProxyWouldRewriteIsNotSent(t *testing.T) {
	b := ftltest.Behind(t, ftl.Options{}, func(r *http.Request) {
		r.RequestURI = (&url.URL{Path: path.Clean(r.URL.Path), RawQuery: r.URL.RawQuery}).RequestURI()
	})
	c := b.Client()
	for name, rewritten := range map[string]bool{"a+b": true, "a//b": true, "a/": true, "..": true, "a b": false, "a/b": false, "ü?": false, "plain": false} {
		ftltest.Equal(t, "refused: "+name, wire.Unaddressable(c.ReplaceGroup(b.Ctx, name, pihole.ReplaceGroupBody{})), rewritten)
	}
	reply, err := c.ListGroups(b.Ctx)
	b.Must(err)
	ftltest.Equal(t, "groups, with Default", len(reply.Groups), 5)
}
