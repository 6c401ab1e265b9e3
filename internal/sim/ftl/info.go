package ftl

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/gravitydb"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/querylog"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/settings"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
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
	return func(*Server, *wire.Call) *wire.Reply { return wire.OK(json.RawMessage(body)) }
}

// infoClient echoes every header, the sid included.
func (*Server) infoClient(c *wire.Call) *wire.Reply {
	type header struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	}
	headers := []header{{"Host", c.Host}}
	for _, name := range slices.Sorted(maps.Keys(c.Header)) {
		headers = append(headers, header{name, c.Header.Get(name)})
	}
	return wire.OK(struct {
		RemoteAddr string   `json:"remote_addr"`
		Version    string   `json:"http_version"`
		Method     string   `json:"method"`
		Headers    []header `json:"headers"`
	}{c.RemoteIP(), fmt.Sprintf("%d.%d", c.ProtoMajor, c.ProtoMinor), c.Method, headers})
}

func (s *Server) infoLogin(*wire.Call) *wire.Reply {
	return wire.OK(struct {
		DNS       bool `json:"dns"`
		HTTPSPort int  `json:"https_port"`
	}{DNS: !s.resolver.dead})
}

// infoSensors is that of a machine without any.
func (s *Server) infoSensors(*wire.Call) *wire.Reply {
	return wire.OKAs("sensors", struct {
		List  [0]string `json:"list"`
		CPU   *float64  `json:"cpu_temp"`
		Limit float64   `json:"hot_limit"`
		Unit  string    `json:"unit"`
	}{Limit: s.config["webserver.api.temp.limit"].(float64), Unit: s.config.Text("webserver.api.temp.unit")})
}

func (s *Server) infoDatabase(*wire.Call) *wire.Reply {
	const owner = `{"user":{"uid":0,"name":"root","info":"root"},"group":{"gid":0,"name":"root"}}`
	sizes, now := s.queryLog().Sizes(), s.now.Unix()
	return wire.OK(struct {
		Size     int             `json:"size"`
		Type     string          `json:"type"`
		Mode     string          `json:"mode"`
		Accessed int64           `json:"atime"`
		Modified int64           `json:"mtime"`
		Changed  int64           `json:"ctime"`
		Owner    json.RawMessage `json:"owner"`
		querylog.Sizes
		SQLite string `json:"sqlite_version"`
	}{
		90112 + sizes.QueriesDisk/64*4096, "Regular file", "rw-r-----", now, now, now, json.RawMessage(owner), sizes, "3.54.1",
	})
}

func (s *Server) infoFTL(*wire.Call) *wire.Reply {
	frequency, clients := s.queryLog().Activity()
	return wire.OKAs("ftl", struct {
		Database    gravitydb.Sizes       `json:"database"`
		Privacy     int                   `json:"privacy_level"`
		Frequency   float64               `json:"query_frequency"`
		Clients     querylog.ClientTotals `json:"clients"`
		PID         int                   `json:"pid"`
		Uptime      float64               `json:"uptime"`
		Memory      float64               `json:"%mem"`
		CPU         float64               `json:"%cpu"`
		Destructive bool                  `json:"allow_destructive"`
		Dnsmasq     map[string]int        `json:"dnsmasq"`
	}{
		Database: s.db.Sizes(s.gravity.size),
		Privacy:  s.config.Integer(settings.KeyPrivacy), Frequency: frequency, Clients: clients,
		PID: pid, Uptime: float64(time.Since(s.process.started)) / float64(time.Millisecond), Memory: 1.2, CPU: 0.15,
		Destructive: s.allowsDestruction(),
		Dnsmasq: wire.WithZeros(map[string]int{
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
func (s *Server) infoMetrics(*wire.Call) *wire.Reply {
	r := s.resolver
	return wire.OK(json.RawMessage(fmt.Sprintf(`{"metrics":{
		"dns":{
			"cache":{"size":%[1]d,"inserted":%[2]d,"evicted":0,"expired":0,"immortal":%[3]d,"content":[
				{"type":0,"name":"OTHER","count":{"valid":%[3]d,"stale":0}},
				{"type":1,"name":"A","count":{"valid":%[2]d,"stale":0}},
				{"type":28,"name":"AAAA","count":{"valid":1,"stale":0}}]},
			"replies":{"local":%[4]d,"forwarded":%[5]d,"optimized":0,"unanswered":0,"auth":0,"sum":%[6]d}},
		"dhcp":{"ack":0,"decline":0,"discover":0,"inform":0,"nak":0,"offer":0,"release":0,"request":0,"noanswer":0,
			"bootp":0,"pxe":0,"leases":{"allocated_4":%[7]d,"pruned_4":0,"allocated_6":0,"pruned_6":0}}}}`,
		s.process.config.Integer("dns.cache.size"), len(r.cache), len(r.names), r.local, r.forwarded, r.local+r.forwarded,
		len(s.leases))))
}

func (s *Server) infoSystem(c *wire.Call) *wire.Reply {
	if s.trouble.NoLoad && s.since(V69) {
		return wire.Failure(http.StatusInternalServerError, "internal_error", "Cannot read the system load", "")
	}
	return canned(systemJSON)(s, c)
}
