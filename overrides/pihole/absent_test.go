package pihole

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestDeletingWhatIsGoneIsNoError(t *testing.T) {
	items := []pihole.DeleteGroupsBodyItem{{Item: "gone"}}
	b := newBed(t, ftl.Options{})
	b.must(b.client().DeleteGroups(b.ctx, items))

	b = answering(t, 404, `{"error":{"key":"not_found","message":"Not found"},"took":0}`)
	b.fails(b.client().DeleteGroups(b.ctx, items), "no such endpoint")
}
