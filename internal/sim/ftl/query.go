package ftl

import (
	"slices"
	"strings"
	"time"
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

const (
	statusCache     = "CACHE"
	statusForwarded = "FORWARDED"
	statusGravity   = "GRAVITY"
	statusDenylist  = "DENYLIST"
	statusRegex     = "REGEX"
	statusSpecial   = "SPECIAL_DOMAIN"
	viaCNAME        = "_CNAME" // added to a status when the target of a CNAME was blocked

	replyIP       = "IP"
	replyDomain   = "DOMAIN"
	replyNoData   = "NODATA"
	replyNXDomain = "NXDOMAIN"

	rareType      = "N/A" // counted as OTHER, but not found by that name
	dnssecUnknown = "UNKNOWN"
)

// A client is an address with the name that it had at the time.
type client struct {
	IP   string `json:"ip"`
	Name string `json:"name"`
}

type query struct {
	id       int
	time     time.Time
	qtype    string
	domain   string
	client   client
	status   string
	reply    string
	elapsed  time.Duration
	upstream string
	listID   int
	cname    string

	source   string // the client's address, even if that is hidden
	unlogged bool   // made at the highest privacy level, so counted but never stored
}

func (q *query) blocked() bool { return q.status != statusCache && q.status != statusForwarded }

func isNamed(names, name string) bool { return slices.Contains(strings.Fields(names), name) }

type queryView struct {
	ID       int      `json:"id"`
	Time     float64  `json:"time"`
	Type     string   `json:"type"`
	Status   string   `json:"status"`
	DNSSEC   string   `json:"dnssec"`
	Domain   string   `json:"domain"`
	Upstream nullable `json:"upstream"`
	Reply    struct {
		Type string  `json:"type"`
		Time float64 `json:"time"`
	} `json:"reply"`
	Client struct {
		IP   string   `json:"ip"`
		Name nullable `json:"name"`
	} `json:"client"`
	ListID *int `json:"list_id"`
	EDE    struct {
		Code int      `json:"code"`
		Text nullable `json:"text"`
	} `json:"ede"`
	CNAME nullable `json:"cname"`
}

func (q *query) view() queryView {
	v := queryView{
		ID: q.id, Time: epoch(q.time), Type: q.qtype, Status: q.status, DNSSEC: dnssecUnknown,
		Domain: q.domain, Upstream: nullable(q.upstream), CNAME: nullable(q.cname),
	}
	v.Reply.Type, v.Reply.Time = q.reply, q.elapsed.Seconds()
	v.Client.IP, v.Client.Name = q.client.IP, nullable(q.client.Name)
	v.EDE.Code = -1
	if q.listID != 0 {
		v.ListID = &q.listID
	}
	return v
}
