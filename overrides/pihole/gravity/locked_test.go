package gravity_test

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
)

func TestOnlyALockedDatabaseIsACollision(t *testing.T) {
	for reason, want := range map[string]bool{"database is locked": true, "The item is already present": false} {
		b := ftltest.Answering(t, 201, `{"processed":{"errors":[{"item":"a","error":"`+reason+`"}]},"took":0}`)
		ftltest.Equal(t, reason, gravity.Collided(b.Client().AddGroups(b.Ctx, pihole.AddGroupsBody{})), want)
	}
}
