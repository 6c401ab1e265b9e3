package pihole

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestUnknownMembersAreSentBackWithTheirRow(t *testing.T) {
	b := newBed(t, ftl.Options{Release: ftl.Next, Password: password})
	b.sim.LabelRows("x&sid=y")
	r := NewReader(b.client().API)
	unknown := func() string {
		reply, err := r.ListGroups(b.ctx)
		b.must(err)
		return string(UnknownIn(r, "groups", reply.Groups)[0])
	}
	const start = `{"provenance":{"node":"next","hops":[1,2]},"label":"x\u0026sid=y",`
	before := unknown()
	equal(t, "members", before, start+`"revision":1}`)
	b.must(Carrying(r.API, Unknown(before)).ReplaceGroup(b.ctx, "Default", pihole.ReplaceGroupBody{Enabled: true}))
	equal(t, "members", unknown(), start+`"revision":2}`)
}
