package system

import (
	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// Most services say "running", "stopped" or "disabled". Router advertisements are registered only
// while they have something to serve, and WireGuard's backend has no status action. Both then say:
//
//	{"status":"unknown"}

// ServiceFailed reports whether the answer of a status operation means that a service should be running and is not.
func ServiceFailed(status *rest.Operation, answer string) bool {
	if answer == "unknown" {
		return status != opnsense.ModelAdvertisement.Status && status != opnsense.ModelPeer.Status
	}
	return answer != "running" && answer != "disabled"
}
