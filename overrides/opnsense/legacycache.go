package opnsense

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/loose"
)

// The list of rules takes the legacy ones from a cache that lasts 60 s, and that
// no request clears. So for a minute after firewall/migration/flush has deleted
// them, they are still listed:
//
//	{"uuid":"5f1d…","legacy":true,"#priority":400000,"description":"Default allow LAN to any rule",…}

const (
	// removalFile holds the time at which the legacy rules were removed, for every process to see.
	removalFile = "legacy-removed"
	// staleFor is the life of the cache, and a little more for a list that was being made meanwhile.
	staleFor = 65 * time.Second
)

// hideRemoved leaves the legacy rules out of the list while it may still have them after their removal.
func hideRemoved(dir *state.Dir) func(rest.Doer) rest.Doer {
	return func(next rest.Doer) rest.Doer {
		return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
			reply, err := next(ctx, req)
			switch {
			case err != nil || dir == nil:
			case req.Op == opnsense.OpRemoveLegacyRules:
				dir.Cache(removalFile, []byte(time.Now().Format(time.RFC3339Nano)))
			case req.Op == opnsense.OpListRules:
				var stale bool
				if stale, err = justRemoved(dir); stale {
					reply.Body = withoutLegacy(reply.Body)
				}
			}
			return reply, err
		}
	}
}

func justRemoved(dir *state.Dir) (bool, error) {
	text, err := dir.Read(removalFile)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, fmt.Errorf("the state directory cannot be read: %w", err)
	}
	removed, err := time.Parse(time.RFC3339Nano, string(text))
	return err == nil && time.Since(removed).Abs() < staleFor, nil // a power cut may have emptied the file, long ago
}

func withoutLegacy(body []byte) []byte {
	rows := gjson.GetBytes(body, "rows")
	if !rows.IsArray() {
		return body
	}
	var kept []string
	for _, row := range rows.ForEach {
		var r opnsense.Rule
		if loose.Decode([]byte(row.Raw), &r) != nil || pf.OriginOf(r) != pf.OriginLegacy {
			kept = append(kept, row.Raw)
		}
	}
	return []byte(string(body[:rows.Index]) + "[" + strings.Join(kept, ",") + "]" + string(body[rows.Index+len(rows.Raw):]))
}
