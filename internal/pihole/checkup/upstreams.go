package checkup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/stats"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

const (
	// upstreamSample is how many of an upstream's latest queries are read.
	upstreamSample = 50
	// replyTime is how long a query may be without a reply before that counts.
	replyTime = 2 * time.Second
)

// An upstreamRecord is what the query log says of one upstream, newest first up to its last answer.
type upstreamRecord struct {
	answered bool
	failures int
	names    []string // of the failures
	last     tool.Time
}

// dead needs failures for several names, since one broken domain fails on any upstream.
func (u upstreamRecord) dead() bool { return u.failures >= 3 && len(u.names) >= 2 }

// checkUpstreams goes by the query log, since FTL's statistics count queries and not replies.
func (b Checker) checkUpstreams(ctx context.Context) (found []report.Finding, err error) {
	upstreams, err := b.Array(ctx, pihole.KeyDNSUpstreams)
	if err != nil {
		return nil, err
	} else if len(upstreams) == 0 {
		return nil, errors.New("dns.upstreams is empty, so only local names resolve unless dnsmasq is given a server in another way")
	}
	records, errs := gather.Each(upstreams, func(upstream string) (upstreamRecord, error) { return b.recordOf(ctx, upstream) })
	if err := cmp.Or(errs...); err != nil {
		return nil, err
	}
	working := slices.ContainsFunc(records, func(u upstreamRecord) bool { return u.answered && !u.dead() })
	var untried []string
	for i, u := range records {
		if !u.dead() {
			if !u.answered {
				untried = append(untried, upstreams[i])
			}
			continue
		}
		f := report.Finding{
			Severity: report.Critical, Kind: "dead_upstream",
			Observed: fmt.Sprintf("Upstream %s failed or ignored its last %d queries, the latest at %s.", tool.Quote(upstreams[i]), u.failures, u.last),
			Inferred: "It is down or cut off, and no other is seen to answer, so only cached and local names resolve.",
			ByHand:   "Repair it or the internet connection, or add a resolver of your choice to dns.upstreams with pihole_add_config_array_item.",
		}
		if working {
			f.Severity, f.Inferred, f.ByHand = report.Warning, "It is down or cut off. Another still answers.", ""
			f.Fix = tools.PiholeRemoveConfigArrayItemArgs{Key: pihole.KeyDNSUpstreams, Value: upstreams[i]}.Fix()
		}
		found = append(found, f)
	}
	if untried != nil {
		err = cmp.Or(stats.CheckPrivacy(ctx, b.Pihole, stats.HideQueries), fmt.Errorf("the log has too few queries to judge %s", tool.Some(untried)))
	}
	return found, err
}

func (b Checker) recordOf(ctx context.Context, upstream string) (u upstreamRecord, err error) {
	// The log always has the port, and the address in its shortest form.
	host, port, _ := strings.Cut(upstream, "#")
	if ip, err := netip.ParseAddr(host); err == nil {
		host = ip.String()
	}
	_, err = stats.ReadLog(ctx, b.Pihole, pihole.ListQueriesParams{Upstream: host + "#" + cmp.Or(port, "53")}, upstreamSample, func(q pihole.Query) {
		switch silent := q.Reply.Type == "UNKNOWN"; {
		case u.answered, silent && time.Since(tool.Time(q.Time).Time()) < replyTime:
		case silent || q.Reply.Type == "SERVFAIL" || q.Reply.Type == "REFUSED":
			u.failures, u.names, u.last = u.failures+1, slice.AppendNew(u.names, q.Domain), max(u.last, tool.Time(q.Time))
		default:
			u.answered = true
		}
	})
	return u, err
}
