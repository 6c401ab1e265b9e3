package opnsense

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
)

func TestOnlyTheDeleteOfAWakeOnLANHostMayAnswerNothing(t *testing.T) {
	host := opnsense.Models.Find("wol/wol/host")
	if !succeedsSilently(host.Delete) || succeedsSilently(host.Set) {
		t.Error("want an empty reply to be a success for the delete alone")
	}
}
