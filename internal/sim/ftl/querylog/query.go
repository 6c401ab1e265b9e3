package querylog

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// FTL's names for the values of a query's fields, each in FTL's own order.
const (
	typeNames   = "A AAAA ANY SRV SOA PTR TXT NAPTR MX DS RRSIG DNSKEY NS OTHER SVCB HTTPS"
	dnssecNames = "UNKNOWN SECURE INSECURE BOGUS ABANDONED TRUNCATED"
	replyNames  = "UNKNOWN NODATA NXDOMAIN CNAME IP DOMAIN RRNAME SERVFAIL REFUSED NOTIMP OTHER DNSSEC NONE BLOB"
	statusNames = `UNKNOWN GRAVITY FORWARDED CACHE REGEX DENYLIST EXTERNAL_BLOCKED_IP EXTERNAL_BLOCKED_NULL
		EXTERNAL_BLOCKED_NXRA GRAVITY_CNAME REGEX_CNAME DENYLIST_CNAME RETRIED RETRIED_DNSSEC IN_PROGRESS DBBUSY
		SPECIAL_DOMAIN CACHE_STALE EXTERNAL_BLOCKED_EDE15`
)

// The statuses and replies that the simulator gives.
const (
	StatusCache     = "CACHE"
	StatusForwarded = "FORWARDED"
	StatusGravity   = "GRAVITY"
	StatusDenylist  = "DENYLIST"
	StatusRegex     = "REGEX"
	StatusSpecial   = "SPECIAL_DOMAIN"
	ViaCNAME        = "_CNAME" // added to a status when the target of a CNAME was blocked

	ReplyIP       = "IP"
	ReplyDomain   = "DOMAIN"
	ReplyNoData   = "NODATA"
	ReplyNXDomain = "NXDOMAIN"

	rareType      = "N/A" // counted as OTHER, but not found by that name
	dnssecUnknown = "UNKNOWN"
)

// A Client is an address with the name that it had at the time.
type Client struct {
	IP   string `json:"ip"`
	Name string `json:"name"`
}

// A Query is one DNS query and its outcome.
type Query struct {
	id       int
	Time     time.Time
	Type     string
	Domain   string
	Client   Client
	Status   string
	Reply    string
	Elapsed  time.Duration
	Upstream string
	ListID   int
	CNAME    string

	source   string // the client's address, even if that is hidden
	unlogged bool   // made at the highest privacy level, so counted but never stored
}

// Blocked reports whether the query was neither forwarded nor answered from the cache.
func (q *Query) Blocked() bool { return q.Status != StatusCache && q.Status != StatusForwarded }

func isNamed(names, name string) bool { return slices.Contains(strings.Fields(names), name) }

// A QueryView is a query as the API shows it.
type QueryView struct {
	ID       int           `json:"id"`
	Time     float64       `json:"time"`
	Type     string        `json:"type"`
	Status   string        `json:"status"`
	DNSSEC   string        `json:"dnssec"`
	Domain   string        `json:"domain"`
	Upstream wire.Nullable `json:"upstream"`
	Reply    struct {
		Type string  `json:"type"`
		Time float64 `json:"time"`
	} `json:"reply"`
	Client struct {
		IP   string        `json:"ip"`
		Name wire.Nullable `json:"name"`
	} `json:"client"`
	ListID *int `json:"list_id"`
	EDE    struct {
		Code int           `json:"code"`
		Text wire.Nullable `json:"text"`
	} `json:"ede"`
	CNAME wire.Nullable `json:"cname"`
}

// View converts a query for a reply.
func (q *Query) View() QueryView {
	v := QueryView{
		ID: q.id, Time: wire.Epoch(q.Time), Type: q.Type, Status: q.Status, DNSSEC: dnssecUnknown,
		Domain: q.Domain, Upstream: wire.Nullable(q.Upstream), CNAME: wire.Nullable(q.CNAME),
	}
	v.Reply.Type, v.Reply.Time = q.Reply, q.Elapsed.Seconds()
	v.Client.IP, v.Client.Name = q.Client.IP, wire.Nullable(q.Client.Name)
	v.EDE.Code = -1
	if q.ListID != 0 {
		v.ListID = &q.ListID
	}
	return v
}

// A tally counts keys and remembers the order in which it met them, which keeps
// replies deterministic.
type tally[K comparable] struct {
	keys   []K
	counts map[K]int
}

func tallyBy[K comparable](queries []*Query, key func(*Query) K) *tally[K] {
	t := &tally[K]{counts: map[K]int{}}
	for _, q := range queries {
		t.add(key(q))
	}
	return t
}

func (t *tally[K]) add(key K) {
	if t.counts[key] == 0 {
		t.keys = append(t.keys, key)
	}
	t.counts[key]++
}

// ranked returns the keys, most frequent first.
func (t *tally[K]) ranked() []K {
	return slices.SortedStableFunc(slices.Values(t.keys), func(a, b K) int { return cmp.Compare(t.counts[b], t.counts[a]) })
}

// outcomes counts queries by how they were answered.
type outcomes struct {
	Total     int `json:"total"`
	Cached    int `json:"cached"`
	Blocked   int `json:"blocked"`
	Forwarded int `json:"forwarded"`
}

func outcomesOf(queries []*Query) outcomes {
	o := outcomes{Total: len(queries)}
	for _, q := range queries {
		switch q.Status {
		case StatusCache:
			o.Cached++
		case StatusForwarded:
			o.Forwarded++
		default:
			o.Blocked++
		}
	}
	return o
}

// percentBlocked has the rounding noise of FTL's single precision.
func (o outcomes) percentBlocked() float64 {
	return float64(100 * float32(o.Blocked) / float32(max(o.Total, 1)))
}

func withOutcome(queries []*Query, blocked bool) []*Query {
	return slice.Where(queries, func(q *Query) bool { return q.Blocked() == blocked })
}

func domainOf(q *Query) string   { return q.Domain }
func clientOf(q *Query) Client   { return q.Client }
func addressOf(q *Query) string  { return q.Client.IP }
func statusOf(q *Query) string   { return q.Status }
func replyOf(q *Query) string    { return q.Reply }
func typeOf(q *Query) string     { return q.Type }
func upstreamOf(q *Query) string { return q.Upstream }
