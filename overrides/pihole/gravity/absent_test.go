package gravity_test

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
)

func TestDeletingWhatIsGoneIsNoError(t *testing.T) {
	items := []pihole.DeleteGroupsBodyItem{{Item: "gone"}}
	b := ftltest.New(t, ftl.Options{})
	b.Must(b.Client().DeleteGroups(b.Ctx, items))

	b = ftltest.Answering(t, 404, `{"error":{"key":"not_found","message":"Not found"},"took":0}`)
	b.Fails(b.Client().DeleteGroups(b.Ctx, items), "no such endpoint")
}
