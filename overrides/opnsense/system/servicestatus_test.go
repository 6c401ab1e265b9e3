package system

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
)

func TestAnUnknownStatusIsAFailureUnlessTheServiceCanBeUnregistered(t *testing.T) {
	radvd, unbound := opnsense.ModelAdvertisement.Status, opnsense.ModelOverride.Status
	if ServiceFailed(radvd, "unknown") || ServiceFailed(unbound, "disabled") {
		t.Error("a service with nothing to do counts as failed")
	}
	if !ServiceFailed(radvd, "stopped") || !ServiceFailed(unbound, "unknown") {
		t.Error("a failed service goes unnoticed")
	}
}
