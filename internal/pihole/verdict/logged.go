package verdict

import (
	"cmp"
	"context"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/instance"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/stats"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/history"
)

// A Logged is a query from the log.
type Logged struct {
	Time   tool.Time `json:"time"`
	Client string    `json:"client"`
	Status string    `json:"status"`
	Reply  string    `json:"reply,omitempty"`
	CNAME  string    `json:"cname,omitempty"`
}

// sightings are what the last day's log knows of a name, and the rules cannot tell.
type sightings struct {
	last          *Logged // of this address and type
	target        string  // a CNAME target that was blocked, for anyone
	targetOfType  string  // likewise, in a query of this type
	upstreamBlock string  // the status, if the upstream's latest answer was a block
}

func readSightings(ctx context.Context, b *instance.Pihole, name, ip, qtype string) (s sightings, err error) {
	if err := stats.CheckPrivacy(ctx, b, stats.HideDomains); err != nil {
		return s, err
	}
	answered := false
	visit := func(q pihole.Query) {
		if q.Domain != name {
			return
		}
		s.target = cmp.Or(s.target, q.CNAME)
		if q.Type != qtype {
			return
		}
		s.targetOfType = cmp.Or(s.targetOfType, q.CNAME)
		if s.last == nil && (ip == "" || q.Client.IP == ip) {
			s.last = &Logged{tool.Time(q.Time), q.Client.IP, q.Status, q.Reply.Type, q.CNAME}
		}
		if !answered && strings.HasPrefix(q.Status, "EXTERNAL_BLOCKED") {
			s.upstreamBlock = q.Status
		}
		answered = answered || s.upstreamBlock != "" || !history.Blocked(q.Status)
	}
	const newest = 500
	matches, err := stats.ReadLog(ctx, b, pihole.ListQueriesParams{Domain: name}, newest, visit)
	if err == nil && matches > newest && ip != "" { // others' queries may have crowded out this client's
		_, err = stats.ReadLog(ctx, b, pihole.ListQueriesParams{Domain: name, ClientIP: ip}, newest, visit)
	}
	return s, err
}
