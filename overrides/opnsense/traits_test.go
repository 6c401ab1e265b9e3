package opnsense

import (
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
)

func TestTheBootTimeIsReadFromTheFirewallsClock(t *testing.T) {
	now := time.Date(2027, 1, 2, 5, 30, 9, 0, time.UTC)
	for uptime, want := range map[string]time.Time{
		"00:30:09":         now.Add(-30*time.Minute - 9*time.Second),
		"1 day, 00:00:01":  now.Add(-24*time.Hour - time.Second),
		"2 Tage, 01:00:00": now.Add(-49 * time.Hour),
		"unknown":          {},
	} {
		run := runOf(opnsense.SystemTimeReply{Datetime: "Sat Jan 2 6:30:09 CET 2027", Uptime: uptime}, now.Add(time.Minute))
		if !run.Started.Equal(want) {
			t.Errorf("%s: started %s, want %s", uptime, run.Started, want)
		}
	}
}
