package doctor

import (
	"fmt"
	"strings"
	"testing"
)

func TestDoctorSaysWhetherAnOPNsenseReleaseHasBeenRun(t *testing.T) {
	for version, want := range map[string]string{
		"OPNsense 25.7.11_9-amd64": "which has been run on its own code, with no appliance and no real pf",
		"OPNsense 26.1.11-amd64":   "which has been run",
		"OPNsense 26.7.2-amd64":    "which has been run",
		"OPNsense 26.7.10-amd64":   "only been simulated",
		"OPNsense 26.7-amd64":      "which has not been tried",
		"OPNsense 26.1.1-amd64":    "which has not been tried",
		"OPNsense 25.1.12-amd64":   "older than 25.7",
		"OPNsense 27.1-amd64":      "look for a newer",
		"something else":           "has not been tried",
	} {
		got := fmt.Sprint(judgeOPNsense(version))
		if !strings.Contains(got, want) || !strings.Contains(got, version) {
			t.Errorf("%s: %s", version, got)
		}
	}
}
