package restriction

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/timing"
)

// A Schedule is ranges of the clock on some days of the week, in a time zone.
type Schedule struct {
	spans []span
	zone  *time.Location
}

// A span is one range. It counts from the midnight of each of its days, so it ends after 24:00 if it runs into the next.
type span struct {
	days     week
	from, to time.Duration
}

// A week says for each [time.Weekday] whether it is included.
type week [7]bool

const day = 24 * time.Hour

// IsZero reports whether there is no schedule.
func (s Schedule) IsZero() bool { return s.spans == nil }

// A period is one occurrence of a span.
type period struct{ from, to time.Time }

// periods returns those that may cover a time, and those of the week after it.
// When the clocks go back over an edge, the first time that they show it counts.
func (s Schedule) periods(around time.Time) (all []period) {
	for _, sp := range s.spans {
		for ahead := -2; ahead <= 8; ahead++ {
			date := timing.DateAfter(around.In(s.zone), ahead)
			if sp.days[date.Weekday()] {
				all = append(all, period{timing.Occurrences(date.Add(sp.from), s.zone)[0], timing.Occurrences(date.Add(sp.to), s.zone)[0]})
			}
		}
	}
	return all
}

// Covers reports whether a time is in one of the ranges.
func (s Schedule) Covers(t time.Time) bool {
	return slices.ContainsFunc(s.periods(t), func(p period) bool { return !t.Before(p.from) && t.Before(p.to) })
}

// edges returns when the ranges begin and end in the week after a time.
func (s Schedule) edges(from time.Time) (all []time.Time) {
	for _, p := range s.periods(from) {
		all = append(all, p.from, p.to)
	}
	return all
}

// Hours returns the days and ranges, without the zone.
func (s Schedule) Hours() string {
	return strings.Join(slice.Each(s.spans, func(sp span) string {
		to := sp.to
		if to > day {
			to -= day
		}
		return sp.days.String() + " " + clockText(sp.from) + "-" + clockText(to)
	}), ", ")
}

// String returns the schedule in a form that [ParseSchedule] reads.
func (s Schedule) String() string {
	if s.IsZero() {
		return ""
	}
	return s.Hours() + " " + s.zone.String()
}

func clockText(d time.Duration) string {
	text := fmt.Sprintf("%02d:%02d", d/time.Hour, d%time.Hour/time.Minute)
	if seconds := d % time.Minute / time.Second; seconds > 0 {
		text += fmt.Sprintf(":%02d", seconds)
	}
	return text
}

// String gives each run of days, such as "mon,fri-sat".
func (w week) String() string {
	if !slices.Contains(w[:], false) {
		return "daily"
	}
	name := func(d int) string { return strings.ToLower(time.Weekday(d % 7).String()[:3]) }
	var runs []string
	for first := range w {
		if !w[first] || w[(first+6)%7] {
			continue
		}
		last := first
		for w[(last+1)%7] {
			last++
		}
		runs = append(runs, strings.Join(slices.Compact([]string{name(first), name(last)}), "-"))
	}
	return strings.Join(runs, ",")
}
