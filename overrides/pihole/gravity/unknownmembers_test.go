package gravity_test

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
)

func TestUnknownMembersAreSentBackWithTheirRow(t *testing.T) {
	b := ftltest.New(t, ftl.Options{Release: ftl.Next, Password: ftltest.Password})
	b.Sim.LabelRows("x&sid=y")
	r := gravity.NewReader(b.Client().API)
	unknown := func() string {
		reply, err := r.ListGroups(b.Ctx)
		b.Must(err)
		return string(gravity.UnknownIn(r, "groups", reply.Groups)[0])
	}
	const start = `{"provenance":{"node":"next","hops":[1,2]},"label":"x\u0026sid=y",`
	before := unknown()
	ftltest.Equal(t, "members", before, start+`"revision":1}`)
	b.Must(gravity.Carrying(r.API, gravity.Unknown(before)).ReplaceGroup(b.Ctx, "Default", pihole.ReplaceGroupBody{Enabled: true}))
	ftltest.Equal(t, "members", unknown(), start+`"revision":2}`)
}
