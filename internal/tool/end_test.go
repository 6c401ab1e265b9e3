package tool

import (
	"strings"
	"testing"
	"time"
	_ "time/tzdata"
)

func TestUntilIsTheNextOccurrence(t *testing.T) {
	const (
		saturday = "2027-01-02T14:30:00+01:00"
		invalid  = "such as 07:00"
	)
	for _, tc := range []struct{ zone, now, until, want string }{
		{"Europe/Berlin", saturday, "07:00", "2027-01-03T07:00:00+01:00"},
		{"Europe/Berlin", saturday, "14:30", "2027-01-03T14:30:00+01:00"},
		{"Europe/Berlin", saturday, "14:30:01", "2027-01-02T14:30:01+01:00"},
		{"Europe/Berlin", saturday, "7am", "2027-01-03T07:00:00+01:00"},
		{"Europe/Berlin", saturday, " 7:15 P.M. ", "2027-01-02T19:15:00+01:00"},
		{"Europe/Berlin", saturday, "12am", "2027-01-03T00:00:00+01:00"},
		{"Europe/Berlin", saturday, "12pm", "2027-01-03T12:00:00+01:00"},
		{"Europe/Berlin", saturday, "noon", "2027-01-03T12:00:00+01:00"},
		{"Europe/Berlin", saturday, "midnight", "2027-01-03T00:00:00+01:00"},
		{"Europe/Berlin", saturday, "monday midnight", "2027-01-05T00:00:00+01:00"},
		{"Europe/Berlin", saturday, "Tomorrow 8am", "2027-01-03T08:00:00+01:00"},
		{"Europe/Berlin", saturday, "tomorrow at 8 pm", "2027-01-03T20:00:00+01:00"},
		{"Europe/Berlin", saturday, "8am tomorrow", "2027-01-03T08:00:00+01:00"},
		{"Europe/Berlin", saturday, "tomorrow", "2027-01-03T00:00:00+01:00"},
		{"Europe/Berlin", saturday, "monday 7:30", "2027-01-04T07:30:00+01:00"},
		{"Europe/Berlin", saturday, "Sat, 15:00", "2027-01-02T15:00:00+01:00"},
		{"Europe/Berlin", saturday, "saturday 7:30", "2027-01-09T07:30:00+01:00"},
		{"Europe/Berlin", saturday, "2027-07-01 6pm", "2027-07-01T18:00:00+02:00"},
		{"Europe/Berlin", saturday, "2027-07-01T18:00:05", "2027-07-01T18:00:05+02:00"},
		{"Europe/Berlin", saturday, "2027-01-02T14:00:00Z", "2027-01-02T15:00:00+01:00"},
		{"Europe/Berlin", saturday, "2027-01-02 09:00-05:00", "2027-01-02T15:00:00+01:00"},

		// The clocks go forward at 02:00, back at 03:00, and in Santiago forward at midnight.
		{"Europe/Berlin", "2027-03-27T22:00:00+01:00", "07:00", "2027-03-28T07:00:00+02:00"},
		{"Europe/Berlin", "2027-03-27T22:00:00+01:00", "02:30", "2027-03-28T03:00:00+02:00"},
		{"Europe/Berlin", "2027-10-30T22:00:00+02:00", "07:00", "2027-10-31T07:00:00+01:00"},
		{"Europe/Berlin", "2027-10-30T22:00:00+02:00", "02:30", "2027-10-31T02:30:00+02:00"},
		{"Europe/Berlin", "2027-10-31T02:45:00+02:00", "02:30", "2027-10-31T02:30:00+01:00"},
		{"America/New_York", "2027-03-13T22:00:00-05:00", "2:30am", "2027-03-14T03:00:00-04:00"},
		{"America/Santiago", "2024-09-07T22:00:00-04:00", "midnight", "2024-09-08T01:00:00-03:00"},

		{"Europe/Berlin", saturday, "today 9am", "has passed"},
		{"Europe/Berlin", saturday, "2027-01-02T13:30:00Z", "has passed"},
		{"Europe/Berlin", saturday, "0001-01-01T00:00:00Z", "has passed"},
		{"Europe/Berlin", saturday, "7", invalid},
		{"Europe/Berlin", saturday, "30m", invalid},
		{"Europe/Berlin", saturday, "13pm", invalid},
		{"Europe/Berlin", saturday, "25:00", invalid},
		{"Europe/Berlin", saturday, "7:60", invalid},
		{"Europe/Berlin", saturday, "1 1:00", invalid},
		{"Europe/Berlin", saturday, "at", invalid},
		{"Europe/Berlin", saturday, "monday tuesday", invalid},
		{"Europe/Berlin", saturday, "7am EST", invalid},
		{"Europe/Berlin", saturday, "2027-02-30 07:00", invalid},
		{"Europe/Berlin", saturday, "9999-01-01", invalid},
	} {
		zone, err := time.LoadLocation(tc.zone)
		if err != nil {
			t.Fatal(err)
		}
		now, err := time.Parse(time.RFC3339, tc.now)
		if err != nil {
			t.Fatal(err)
		}
		end, err := (&Input{now: now.In(zone)}).until(asArgument(tc.until))
		at, _ := end.From(now)
		got := at.In(zone).Format(time.RFC3339)
		if err != nil {
			got = err.Error()
		}
		if wantTime := tc.want[0] == '2'; wantTime != (err == nil) || !strings.Contains(got, tc.want) {
			t.Errorf("%q at %s is %s, want %s", tc.until, tc.now, got, tc.want)
		}
	}
}

func TestAnEndThatComesWhileTheCallWaitsIsAnError(t *testing.T) {
	in := NewInput([]byte(`{"until":"noon"}`))
	end := in.End()
	if again := in.Again().End(); again != end || in.Err() != nil {
		t.Fatalf("read %v and then %v: %v", end, again, in.Err())
	}
	if _, err := end.From(time.Now().AddDate(0, 0, 2)); err == nil {
		t.Error("a time that has passed was taken")
	}
}
