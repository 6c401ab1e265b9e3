package gravity

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// FTL checks all the regexes of one request in the same structure, without clearing it. It then takes a second
// querytype option for a mistake, and after any mistake in an option it frees the previous regex again. This request
// crashes it, and DNS stops for everyone:
//
//	POST /api/domains/deny/regex {"domain":["^a$;querytype=A","^b$;querytype=A"]}

// SentAlone reports whether a regex must be the only one in its request.
func SentAlone(regex string) bool { return strings.Contains(regex, ";") }

// RefuseRegexBatch keeps such a request from FTL.
func RefuseRegexBatch(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		if req.Op == pihole.OpAddDomains {
			items := gjson.GetBytes(req.Body, "domain").Array()
			if len(items) > 1 && slices.ContainsFunc(items, func(item gjson.Result) bool { return SentAlone(item.Str) }) {
				return nil, errors.New("a regex with options after a semicolon must be sent by itself, since FTL can crash on it among others")
			}
		}
		return next(ctx, req)
	}
}
