package pihole

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// FTL saves that blocking is off, but not the timer that would turn it on
// again. A restart during a five-minute pause leaves blocking off for good.
//
// So the pause is ended before a restart and begun again after it. If we are
// killed in between, blocking is back early, which is the harmless way to fail.

// Restart calls write, which makes FTL restart, and returns when it is back.
// It returns the end of the pause that it carried over, if there was one.
func Restart(ctx context.Context, c *Client, write func() error) (pausedUntil time.Time, err error) {
	api := c.API
	blocking, err := api.GetBlocking(ctx)
	if err != nil {
		return time.Time{}, err
	}
	watch, err := watchRestart(ctx, api)
	if err != nil {
		return time.Time{}, err
	}
	if blocking.Blocking == "disabled" && blocking.Timer != nil {
		pausedUntil = time.Now().Add(time.Duration(*blocking.Timer * float64(time.Second)))
		if err := api.SetBlocking(ctx, pihole.SetBlockingBody{Blocking: true}); err != nil {
			return time.Time{}, err
		}
	}

	if err = write(); err == nil {
		c.aftermath.end() // the watch must see FTL go
		if err = watch.wait(ctx); err == nil {
			c.aftermath.begin()
		}
	}
	left := time.Until(pausedUntil).Seconds()
	if left <= 0 {
		return time.Time{}, err
	}
	// After any failure but a refusal, a restart may be still to come.
	if err != nil && !errors.As(err, new(*wire.Error)) {
		return time.Time{}, fmt.Errorf("%w (the pause in blocking has ended early)", err)
	}
	if pauseErr := api.SetBlocking(ctx, pihole.SetBlockingBody{Timer: &left}); pauseErr != nil {
		return time.Time{}, errors.Join(err, fmt.Errorf("the pause in blocking has ended early: %w", pauseErr))
	}
	return pausedUntil, err
}
