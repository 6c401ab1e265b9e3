package keeper_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
)

func TestARollbackDisablesANewRuleThatTheOwnerHasEdited(t *testing.T) {
	t.Parallel()
	h := withFirewall(t)
	h.serve()
	before := h.firewall.Loaded()
	made := h.OK("opnsense_set_firewall_rule", args{"action": "block", "interface": "iot", "protocol": "tcp", "destination_port": 23})
	uuid := uuids.FindString(made.Raw)
	h.owner.OK("opnsense_set_firewall_rule", args{"uuid": uuid, "description": "No telnet"})
	h.OK(apply, args{"mode": "apply"})
	h.sleep(2 * time.Minute)
	eventually(t, "rolled back", func() bool { return strings.Contains(h.Text("homenet_list_changes", nil), "|taken back|") })
	if loaded := h.firewall.Loaded(); !slices.Equal(loaded, before) {
		t.Errorf("pf has %d rules, and had %d:\n%s", len(loaded), len(before), h.Text("homenet_list_changes", nil))
	}
	h.OK("opnsense_get_firewall_rule", args{"uuid": uuid}, `"enabled":"0"`, "No telnet")
}

func TestATrialWhoseEntryCannotBeReadIsRolledBack(t *testing.T) {
	t.Parallel()
	h := withFirewall(t)
	h.serve()
	before := h.snapshot()
	h.OK(toggle, args{"uuid": disabledRule, "enabled": true})
	h.OK(apply, args{"mode": "apply"})
	defer h.breakDisk(1, true)()
	h.sleep(5 * time.Minute)
	eventually(t, "rolled back", func() bool { return h.snapshot() == before && !h.firewall.Staged() })
}

func TestAConfirmationThatCannotBeSavedSaysWhatWillHappen(t *testing.T) {
	t.Parallel()
	h := withFirewall(t)
	h.serve()
	h.OK(toggle, args{"uuid": disabledRule, "enabled": true})
	h.OK(apply, args{"mode": "apply"})
	h.failWrites()
	h.Fails(apply, args{"mode": "keep"}, errDisk.Error(), "rolled back at")
}

func TestARollbackThatKeepsFailingReloadsOnce(t *testing.T) {
	t.Parallel()
	h := withFirewall(t)
	h.serve()
	h.OK(toggle, args{"uuid": disabledRule, "enabled": true})
	h.OK(apply, args{"mode": "apply"})
	h.firewall.Forbid("/api/firewall/filter/set_rule", "/api/firewall/filter/upload_rules")
	h.firewall.ResetRequests()
	h.Fails(apply, args{"mode": "revert"}, "stays pending")
	reloads := slices.DeleteFunc(h.firewall.Requests(), func(r firewall.Request) bool { return !strings.Contains(fmt.Sprint(r), "/filter/apply") })
	if len(reloads) != 1 {
		t.Errorf("the filter was reloaded %d times", len(reloads))
	}
	h.Fails(apply, args{"mode": "keep"}, "confirm=true gives it up")
}
