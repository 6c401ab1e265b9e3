package gravity

import (
	"context"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
)

// Gravity builds a new database and swaps it in. FTL finds out by reading the
// database's stamp once a second, and reloads if it is later than the last one
// it read. It misses a swap that comes before its first look after a start, or
// within the second of the last stamp. It then stays on the discarded file: the
// lists block nothing, and every write fails with "readonly database".

const (
	stampPoll = 25 * time.Millisecond
	// StampLag is the longest that FTL takes to show a swap.
	StampLag = 1200 * time.Millisecond
)

// Stamp returns the time at which the gravity run that FTL last noticed ended, or 0.
func Stamp(ctx context.Context, api pihole.API) (int64, error) {
	summary, err := api.GetSummary(ctx)
	return summary.Gravity.LastUpdate, err
}

// AwaitStamp returns the stamp that FTL has, at a moment when it would notice a new one.
func AwaitStamp(ctx context.Context, api pihole.API) (int64, error) {
	// A Pi-hole without a usable database has no stamp, and needs gravity most.
	return pollStamp(ctx, api, 2*time.Second, func(stamp int64) bool { return stamp > 0 && stamp != time.Now().Unix() })
}

// AwaitSwap waits up to limit for FTL to load a database with a later stamp than
// before, and reports whether it has.
func AwaitSwap(ctx context.Context, api pihole.API, before int64, limit time.Duration) (bool, error) {
	stamp, err := pollStamp(ctx, api, limit, func(stamp int64) bool { return stamp > before })
	if err != nil || stamp <= before {
		return false, err
	}
	return true, AwaitReload(ctx, api)
}

func pollStamp(ctx context.Context, api pihole.API, limit time.Duration, done func(int64) bool) (int64, error) {
	for deadline := time.Now().Add(limit); ; time.Sleep(stampPoll) {
		stamp, err := Stamp(ctx, api)
		if err != nil || done(stamp) || time.Now().After(deadline) {
			return stamp, err
		}
	}
}
