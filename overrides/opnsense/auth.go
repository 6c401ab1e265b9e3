package opnsense

import (
	"context"
	"encoding/base64"
	"errors"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// The key and secret go in every request, as HTTP Basic. A wrong one is answered
// only after two seconds, holds a PHP worker meanwhile, and is logged as a failed
// login. So one request goes first and alone, and its refusal stands for a while.

const coolOff = 10 * time.Second

func basicAuth(opts Options) func(rest.Doer) rest.Doer {
	credentials := base64.StdEncoding.EncodeToString([]byte(opts.Key + ":" + opts.Secret))
	for _, secret := range []string{opts.Key, opts.Secret, credentials} {
		opts.Redactor.Hold(secret)
	}
	var (
		accepted atomic.Bool
		first    = make(chan struct{}, 1) // held by the request that goes first; guards what follows
		refusal  error
		until    time.Time
	)
	return func(next rest.Doer) rest.Doer {
		next = rest.WithHeader(next, "Authorization", "Basic "+credentials)
		return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
			if opts.Key == "" {
				return nil, errors.New("no OPNsense API key is configured. Create one under System > Access > Users, and set OPNSENSE_API_KEY_FILE to the apikey.txt that downloads")
			}
			if accepted.Load() {
				reply, err := next(ctx, req)
				if IsStatus(err, http.StatusUnauthorized) {
					accepted.Store(false)
				}
				return reply, err
			}
			arrived := time.Now()
			select {
			case first <- struct{}{}:
			case <-ctx.Done():
				return nil, context.Cause(ctx)
			}
			release := sync.OnceFunc(func() { <-first })
			defer release()
			if accepted.Load() {
				release()
				return next(ctx, req)
			} else if arrived.Before(until) {
				return nil, refusal
			}

			reply, err := next(ctx, req)
			switch _, unreachable := errors.AsType[*rest.NetError](err); {
			case IsStatus(err, http.StatusUnauthorized):
				refusal, until = err, time.Now().Add(coolOff)
			case unreachable: // for those already waiting, who would each wait as long again
				refusal, until = err, time.Now()
			case err == nil, IsStatus(err, http.StatusForbidden): // a 404 comes before the key is looked at
				accepted.Store(true)
			}
			return reply, err
		}
	}
}
