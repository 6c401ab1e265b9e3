package system

import (
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
)

func TestLogTimesAreReadInTheFirewallsZone(t *testing.T) {
	now := time.Date(2027, 1, 2, 12, 0, 40, 0, time.UTC)
	for clock, stamp := range map[string]string{
		"Sat Jan 2 12:00:00 UTC 2027": "2027-01-02T11:00:00",
		"Sat Jan 2 17:30:00 IST 2027": "2027-01-02T16:30:00",
		"Sat Jan 2 7:00:00 EST 2027":  "2027-01-02T06:00:00-05:00",
	} {
		zone, err := ZoneOf(clock, now)
		quirktest.Fails(t, err, "")
		quirktest.Equal(t, clock, ParseTime(stamp, zone).UTC().Format(time.RFC3339), "2027-01-02T11:00:00Z")
	}
	_, err := ZoneOf("Thu Jan 1 0:00:00 CET 1970", now)
	quirktest.Fails(t, err, "cannot be told")
}

func TestAnEntryFromBeforeTheClocksChangedKeepsItsOffset(t *testing.T) {
	zone, err := ZoneOf("Mon Mar 29 14:00:00 CEST 2027", time.Date(2027, 3, 29, 12, 0, 0, 0, time.UTC))
	quirktest.Fails(t, err, "")
	quirktest.Equal(t, "winter entry", ParseTime("2027-03-27T12:00:00", zone).UTC().Format(time.RFC3339), "2027-03-27T11:00:00Z")
}
