package pihole

import (
	"net/http"
	"net/url"
	"path"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestAnItemThatAProxyWouldRewriteIsNotSent(t *testing.T) {
	sim := ftl.New(ftl.Options{})
	b := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.RequestURI = (&url.URL{Path: path.Clean(r.URL.Path), RawQuery: r.URL.RawQuery}).RequestURI()
		sim.ServeHTTP(w, r)
	}))
	c := b.client()
	for name, rewritten := range map[string]bool{"a+b": true, "a//b": true, "a/": true, "..": true, "a b": false, "a/b": false, "ü?": false, "plain": false} {
		equal(t, "refused: "+name, Unaddressable(c.ReplaceGroup(b.ctx, name, pihole.ReplaceGroupBody{})), rewritten)
	}
	reply, err := c.ListGroups(b.ctx)
	b.must(err)
	equal(t, "groups, with Default", len(reply.Groups), 5)
}
