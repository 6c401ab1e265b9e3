package item

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
)

func TestOnlySomeSetsNeedAFieldThatDoesNotChange(t *testing.T) {
	if peer, rule := AlwaysSent(opnsense.ModelPeer.Set), AlwaysSent(opnsense.ModelRule.Set); peer != "servers" || rule != "" {
		t.Errorf("a peer needs %q and a rule %q", peer, rule)
	}
}
