package wire_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

func TestTarget(t *testing.T) {
	for item, want := range map[string]string{
		"a+b c":     "/api/groups/a%2Bb%20c",
		"?#%/$|&=ü": "/api/groups/%3F%23%25%2F%24%7C%26%3D%C3%BC",
		"a.b-c_d~":  "/api/groups/a.b-c_d~",
		"..":        "/api/groups/%2E%2E",
		"":          "",
		"../config": "",
	} {
		got, err := wire.Target(&rest.Request{Op: pihole.OpReplaceGroup, Path: []string{item}})
		if got != want || (err != nil) != (want == "") {
			t.Errorf("target(%q) = %q, %v; want %q", item, got, err, want)
		}
	}
}

func TestAnyNameReachesItsOwnRow(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	c, random, alphabet := b.Client(), rand.New(rand.NewPCG(1, 2)), []rune(`a+ ?#%/$|&.\2Fü`)
	for i := range 100 {
		name := fmt.Sprint(i)
		for range random.IntN(8) {
			name += string(alphabet[random.IntN(len(alphabet))])
		}
		if wire.HasDotSegment(name) {
			continue
		}
		b.Sim.AddGroup(name, "")
		b.Must(c.ReplaceGroup(b.Ctx, name, pihole.ReplaceGroupBody{Name: name, Comment: "reached"}))
		reply, err := c.ListGroups(b.Ctx)
		b.Must(err)
		ftltest.Equal(t, "the last group", reply.Groups[len(reply.Groups)-1].Name, name)
		ftltest.Equal(t, "the comment of "+name, reply.Groups[len(reply.Groups)-1].Comment, "reached")
	}
}
