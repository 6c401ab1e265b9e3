package ftl

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"
)

var (
	//go:embed data/system.json
	systemJSON string
	//go:embed data/host.json
	hostJSON string
	//go:embed data/version.json
	versionJSON string
)

func canned(body string) handler {
	return func(*Server, *call) *reply { return ok(json.RawMessage(body)) }
}

// infoClient echoes every header, the sid included.
func (*Server) infoClient(c *call) *reply {
	type header struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	}
	headers := []header{{"Host", c.Host}}
	for _, name := range slices.Sorted(maps.Keys(c.Header)) {
		headers = append(headers, header{name, c.Header.Get(name)})
	}
	return ok(struct {
		RemoteAddr string   `json:"remote_addr"`
		Version    string   `json:"http_version"`
		Method     string   `json:"method"`
		Headers    []header `json:"headers"`
	}{c.remoteIP(), fmt.Sprintf("%d.%d", c.ProtoMajor, c.ProtoMinor), c.Method, headers})
}

func (s *Server) infoLogin(*call) *reply {
	return ok(struct {
		DNS       bool `json:"dns"`
		HTTPSPort int  `json:"https_port"`
	}{DNS: !s.resolver.dead})
}

// infoSensors is that of a machine without any.
func (s *Server) infoSensors(*call) *reply {
	return okAs("sensors", struct {
		List  [0]string `json:"list"`
		CPU   *float64  `json:"cpu_temp"`
		Limit float64   `json:"hot_limit"`
		Unit  string    `json:"unit"`
	}{Limit: as[float64](s.config["webserver.api.temp.limit"]), Unit: s.config.text("webserver.api.temp.unit")})
}

func (s *Server) infoDatabase(*call) *reply {
	const owner = `{"user":{"uid":0,"name":"root","info":"root"},"group":{"gid":0,"name":"root"}}`
	disk, now := s.onDisk(), s.now.Unix()
	earliest, earliestDisk := s.earliest(disk)
	return ok(struct {
		Size         int             `json:"size"`
		Type         string          `json:"type"`
		Mode         string          `json:"mode"`
		Accessed     int64           `json:"atime"`
		Modified     int64           `json:"mtime"`
		Changed      int64           `json:"ctime"`
		Owner        json.RawMessage `json:"owner"`
		Queries      int             `json:"queries"`
		Earliest     float64         `json:"earliest_timestamp"`
		QueriesDisk  int             `json:"queries_disk"`
		EarliestDisk float64         `json:"earliest_timestamp_disk"`
		SQLite       string          `json:"sqlite_version"`
	}{
		90112 + len(disk)/64*4096, "Regular file", "rw-r-----", now, now, now, json.RawMessage(owner),
		len(s.logged()), earliest, len(disk), earliestDisk, "3.54.1",
	})
}

type rowCount struct {
	Total   int `json:"total"`
	Enabled int `json:"enabled"`
}

func (t *table) count(c class) rowCount {
	n := rowCount{Total: len(t.byClass[c])}
	for _, r := range t.byClass[c] {
		if r.enabled {
			n.Enabled++
		}
	}
	return n
}

func (s *Server) infoFTL(*call) *reply {
	type sizes struct {
		Gravity     int                 `json:"gravity"`
		Antigravity int                 `json:"antigravity"`
		Groups      int                 `json:"groups"`
		Lists       int                 `json:"lists"`
		Clients     int                 `json:"clients"`
		Domains     map[string]rowCount `json:"domains"`
		Regex       map[string]rowCount `json:"regex"`
	}
	entries := func(kind string) map[string]rowCount {
		return map[string]rowCount{"allowed": s.db.domains.count(class{allow, kind}), "denied": s.db.domains.count(class{deny, kind})}
	}
	recent := s.recent()
	return okAs("ftl", struct {
		Database    sizes          `json:"database"`
		Privacy     int            `json:"privacy_level"`
		Frequency   float64        `json:"query_frequency"`
		Clients     clientTotals   `json:"clients"`
		PID         int            `json:"pid"`
		Uptime      float64        `json:"uptime"`
		Memory      float64        `json:"%mem"`
		CPU         float64        `json:"%cpu"`
		Destructive bool           `json:"allow_destructive"`
		Dnsmasq     map[string]int `json:"dnsmasq"`
	}{
		Database: sizes{
			s.gravity.size, noGravity, len(s.db.groups.rows), len(s.db.lists.rows), len(s.db.clients.rows),
			entries(exact), entries(regex),
		},
		Privacy: s.config.integer(keyPrivacy), Frequency: s.frequency(recent), Clients: s.clientTotals(recent),
		PID: pid, Uptime: float64(time.Since(s.process.started)) / float64(time.Millisecond), Memory: 1.2, CPU: 0.15,
		Destructive: s.allowsDestruction(),
		Dnsmasq: withZeros(map[string]int{
			"dns_cache_inserted":    len(s.resolver.cache),
			"dns_queries_forwarded": s.resolver.forwarded,
			"dns_local_answered":    s.resolver.local,
		}, `dns_cache_live_freed dns_auth_answered dns_stale_answered dns_unanswered dnssec_max_crypto_use
			dnssec_max_sig_fail dnssec_max_work bootp pxe dhcp_ack dhcp_decline dhcp_discover dhcp_inform dhcp_nak
			dhcp_offer dhcp_release dhcp_request noanswer leases_allocated_4 leases_pruned_4 leases_allocated_6
			leases_pruned_6 tcp_connections dhcp_leasequery dhcp_lease_unassigned dhcp_lease_actve dhcp_lease_unknown`),
	})
}

// infoMetrics shows the cache size that the resolver started with, which is the
// only sign of a restart that was put off.
func (s *Server) infoMetrics(*call) *reply {
	r := s.resolver
	return ok(json.RawMessage(fmt.Sprintf(`{"metrics":{
		"dns":{
			"cache":{"size":%[1]d,"inserted":%[2]d,"evicted":0,"expired":0,"immortal":%[3]d,"content":[
				{"type":0,"name":"OTHER","count":{"valid":%[3]d,"stale":0}},
				{"type":1,"name":"A","count":{"valid":%[2]d,"stale":0}},
				{"type":28,"name":"AAAA","count":{"valid":1,"stale":0}}]},
			"replies":{"local":%[4]d,"forwarded":%[5]d,"optimized":0,"unanswered":0,"auth":0,"sum":%[6]d}},
		"dhcp":{"ack":0,"decline":0,"discover":0,"inform":0,"nak":0,"offer":0,"release":0,"request":0,"noanswer":0,
			"bootp":0,"pxe":0,"leases":{"allocated_4":%[7]d,"pruned_4":0,"allocated_6":0,"pruned_6":0}}}}`,
		s.process.config.integer("dns.cache.size"), len(r.cache), len(r.names), r.local, r.forwarded, r.local+r.forwarded,
		len(s.leases))))
}
