package pihole

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
)

func TestOnlyALockedDatabaseIsACollision(t *testing.T) {
	for reason, want := range map[string]bool{"database is locked": true, "The item is already present": false} {
		b := answering(t, 201, `{"processed":{"errors":[{"item":"a","error":"`+reason+`"}]},"took":0}`)
		equal(t, reason, Collided(b.client().AddGroups(b.ctx, pihole.AddGroupsBody{})), want)
	}
}
