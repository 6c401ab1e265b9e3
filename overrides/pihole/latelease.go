package pihole

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// FTL has its resolver delete a lease, and waits only so long. From 6.9 on, by its
// release notes, it then answers 503. That is no refusal: the resolver may still
// carry the request out.

// DeleteLease ends a lease, and waits up to limit for a resolver that is late.
func DeleteLease(ctx context.Context, api pihole.API, ip string, limit time.Duration) error {
	late := api.DeleteLease(ctx, ip)
	if !wire.IsStatus(late, http.StatusServiceUnavailable) {
		return late
	}
	for deadline := time.Now().Add(limit); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		reply, err := api.ListLeases(ctx)
		if err != nil {
			return rest.Unanswered(fmt.Errorf("%w, and the leases could not be read afterwards: %w", late, err))
		} else if !slices.ContainsFunc(reply.Leases, func(l pihole.Lease) bool { return l.IP == ip }) {
			return nil
		}
	}
	return rest.Unanswered(late)
}
