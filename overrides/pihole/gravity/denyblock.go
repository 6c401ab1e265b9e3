package gravity

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// A domain entry is "deny" and a subscribed list is "block". FTL does not
// complain about the wrong word:
//
//	GET /api/domains/block/exact    200 {"domains":[]}
//
// The client has a type for each, so only a raw request can mix them up.

// DenyNotBlock refuses a request with the wrong word.
func DenyNotBlock(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		if strings.HasPrefix(req.Op.Path, "/domains/{type}") {
			if !oneOf(req.Path[0], pihole.DomainTypeAllow, pihole.DomainTypeDeny) {
				return nil, fmt.Errorf("the type of a domain entry is allow or deny, not %q", req.Path[0])
			}
			if len(req.Path) > 1 && !oneOf(req.Path[1], pihole.DomainKindExact, pihole.DomainKindRegex) {
				return nil, fmt.Errorf("the kind of a domain entry is exact or regex, not %q", req.Path[1])
			}
		}
		word := req.Query.Get("type")
		if strings.HasPrefix(req.Op.Path, "/lists") && !oneOf(word, "", pihole.ListTypeAllow, pihole.ListTypeBlock) {
			return nil, fmt.Errorf("the type of a list is allow or block, not %q", word)
		}
		return next(ctx, req)
	}
}

func oneOf[T ~string](word string, valid ...T) bool { return slices.Contains(valid, T(word)) }
