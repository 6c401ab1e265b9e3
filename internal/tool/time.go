package tool

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// A Time is seconds since the epoch, shown as RFC 3339 in the local zone.
// The zero value means never, and is shown as null.
type Time float64

// At converts t. The zero time, like any before 1970, becomes never.
func At(t time.Time) Time { return max(Time(float64(t.UnixMicro())/1e6), 0) }

// Time converts t back.
func (t Time) Time() time.Time { return time.UnixMicro(int64(math.Round(float64(t) * 1e6))) }

func (t Time) String() string { return t.Time().Format(time.RFC3339) }

// MarshalJSON implements [encoding/json.Marshaler].
func (t Time) MarshalJSON() ([]byte, error) {
	if t <= 0 {
		return []byte("null"), nil
	}
	return []byte(`"` + t.String() + `"`), nil
}

// Duration reads a length of time such as 90s, 1h30m, 2d or "10 minutes".
// A bare number is seconds.
func Duration(v gjson.Result) (time.Duration, error) {
	s := strings.ToLower(trimmed(v))
	if _, err := strconv.ParseFloat(s, 64); err == nil {
		s += "s"
	}
	d, ok := parseDuration(s)
	if !ok || d < time.Second {
		return 0, invalid(v, "a duration of at least a second, such as 30s, 5m, 2h or 1d")
	}
	return d, nil
}

// century is the longest that anything may last.
const century = 100 * 365 * 24 * time.Hour

func parseDuration(s string) (time.Duration, bool) {
	var total float64
	for s = strings.TrimSpace(s); s != ""; s = strings.TrimSpace(s) {
		unit := strings.TrimLeft(s, "0123456789.")
		n, err := strconv.ParseFloat(s[:len(s)-len(unit)], 64)
		unit = strings.TrimSpace(unit)
		s = strings.TrimLeft(unit, "abcdefghijklmnopqrstuvwxyz")
		length := unitLength(unit[:len(unit)-len(s)])
		if err != nil || length == 0 {
			return 0, false
		}
		total += n * float64(length)
	}
	return time.Duration(total), total > 0 && total < float64(century)
}

func unitLength(unit string) time.Duration {
	switch unit {
	case "s", "sec", "secs", "second", "seconds":
		return time.Second
	case "m", "min", "mins", "minute", "minutes":
		return time.Minute
	case "h", "hr", "hrs", "hour", "hours":
		return time.Hour
	case "d", "day", "days":
		return 24 * time.Hour
	case "w", "week", "weeks":
		return 7 * 24 * time.Hour
	}
	return 0
}

// Instant reads a point in time: how long ago, a day, a local date and time,
// RFC 3339, or seconds since the epoch.
func Instant(v gjson.Result) (time.Time, error) {
	t, ok := parseInstant(trimmed(v), time.Now())
	if !ok {
		return time.Time{}, invalid(v, "a time such as 30m, 7d, today, yesterday, 2026-03-01 or 2026-03-01T18:00:00Z")
	}
	return t, nil
}

var layoutsWithOffset = []string{time.RFC3339, "2006-01-02T15:04Z07:00"}

func parseInstant(s string, now time.Time) (time.Time, bool) {
	lower := strings.ToLower(s)
	switch lower {
	case "now":
		return now, true
	case "today":
		return Midnight(now), true
	case "yesterday":
		return Midnight(Midnight(now).Add(-time.Second)), true
	}
	if ago, ok := parseDuration(strings.TrimPrefix(strings.TrimSuffix(lower, "ago"), "-")); ok {
		return now.Add(-ago), true
	}
	if epoch, err := strconv.ParseFloat(s, 64); err == nil {
		return Time(epoch).Time(), epoch >= 1e9 && epoch < 1e10
	}
	for _, layout := range slices.Concat(layoutsWithOffset, []string{"2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly}) {
		if t, err := time.ParseInLocation(layout, strings.Replace(s, " ", "T", 1), now.Location()); err == nil {
			return t, !t.IsZero() // which would pass for no time at all
		}
	}
	return time.Time{}, false
}

// Midnight returns the first instant of t's day. Where the clocks change at
// midnight, 00:00 does not exist or comes twice.
func Midnight(t time.Time) time.Time {
	start := time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, t.Location())
	if start.Day() != t.Day() {
		_, start = start.ZoneBounds()
	} else if earlier := start.Add(-time.Hour); earlier.Day() == t.Day() {
		start = earlier
	}
	return start
}
