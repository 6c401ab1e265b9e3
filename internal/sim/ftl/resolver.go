package ftl

import (
	"cmp"
	"hash/crc32"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"
)

// cacheTTL is how long an address from upstream is answered from the cache.
const cacheTTL = time.Hour

// resolver is the dnsmasq inside FTL.
type resolver struct {
	dead      bool
	addresses map[string][]string // dns.hosts, by name
	names     map[string]string   // dns.hosts, by address
	cnames    map[string]string   // dns.cnameRecords as of the last restart
	cache     map[string]time.Time
	local     int // answers given without asking upstream
	forwarded int

	upstreamCNAMEs map[string]string
}

// ServeCNAME makes the upstream resolver answer A queries for a name with a
// CNAME, which FTL inspects for blocked targets.
func (s *Server) ServeCNAME(name, target string) {
	defer s.lock()()
	s.resolver.upstreamCNAMEs[name] = target
}

func (r *resolver) reset(cfg config) {
	r.dead, r.local, r.forwarded = killsResolver(cfg), 0, 0
	r.cache, r.cnames = map[string]time.Time{}, map[string]string{}
	for _, record := range cfg.list(keyCNAMEs) {
		aliases, target := splitCNAME(record)
		for _, alias := range aliases {
			r.cnames[alias] = target
		}
	}
}

func (r *resolver) readHosts(lines []string) {
	r.addresses, r.names = map[string][]string{}, map[string]string{"127.0.0.1": "localhost"}
	for _, line := range lines {
		address, names := splitHostLine(strings.ToLower(line))
		for _, name := range names {
			r.addresses[name] = append(r.addresses[name], address)
			r.names[address] = cmp.Or(r.names[address], name)
		}
	}
}

// canonical follows the CNAME records of a name.
func (r *resolver) canonical(name, qtype string) string {
	for range len(r.cnames) { // bounded, since Configure does not look for loops
		if r.cnames[name] == "" {
			break
		}
		name = r.cnames[name]
	}
	if qtype == "A" {
		return cmp.Or(r.upstreamCNAMEs[name], name)
	}
	return name
}

// nameOf returns the host name that FTL knows for an address, or "".
func (s *Server) nameOf(ip string) string {
	if name := cmp.Or(s.resolver.names[ip], s.network.nameOf(ip)); name != "" {
		return name
	}
	if i := slices.IndexFunc(s.leases, func(l Lease) bool { return l.IP == ip }); i >= 0 {
		return s.leaseName(s.leases[i])
	}
	return ""
}

// A response is the answer to a query: its reply type and any address or name.
type response struct{ reply, data string }

// answerLocally answers what is never sent upstream.
func (s *Server) answerLocally(name, qtype string) (r response, found bool) {
	if addr, isReverse := reversed(name); isReverse {
		if host := s.nameOf(addr.String()); host != "" {
			return response{replyDomain, host}, true
		}
		return response{reply: replyNXDomain}, addr.IsPrivate() || addr.IsLoopback()
	}
	addresses := slices.Clone(s.resolver.addresses[name])
	for _, lease := range s.leases {
		if s.leaseName(lease) == name {
			addresses = append(addresses, lease.IP)
		}
	}
	if len(addresses) > 0 {
		return pickAddress(qtype, addresses...), true
	}
	return response{reply: replyNXDomain}, within(name, s.process.config.text("dns.domain.name"))
}

// reversed returns the address that a name under in-addr.arpa stands for.
func reversed(name string) (netip.Addr, bool) {
	name, found := strings.CutSuffix(name, ".in-addr.arpa")
	if !found {
		return netip.Addr{}, false
	}
	octets := strings.Split(name, ".")
	slices.Reverse(octets)
	addr, err := netip.ParseAddr(strings.Join(octets, "."))
	return addr, err == nil
}

// pickAddress answers with the first address of the family asked for.
func pickAddress(qtype string, addresses ...string) response {
	for _, address := range addresses {
		if is6 := strings.Contains(address, ":"); qtype == "A" && !is6 || qtype == "AAAA" && is6 {
			return response{replyIP, address}
		}
	}
	return response{reply: replyNoData}
}

// answerUpstream is the internet: every name has one IPv4 address, except that
// nothing exists under .invalid.
func answerUpstream(name, qtype string) response {
	if within(name, "invalid") {
		return response{reply: replyNXDomain}
	}
	return pickAddress(qtype, "203.0.113."+strconv.Itoa(20+int(checksum(name)%230)))
}

// upstreamFor spreads names over the configured servers.
func (s *Server) upstreamFor(name string) string {
	servers := s.process.config.list("dns.upstreams")
	if len(servers) == 0 {
		return "192.0.2.53#53" // so that the default config resolves
	}
	server := servers[int(checksum(name)>>1)%len(servers)]
	if !strings.Contains(server, "#") {
		server += "#53"
	}
	return server
}

// answerBlocked gives the reply that a rule asks for, or that of the blocking mode.
func (s *Server) answerBlocked(v verdict, qtype string) response {
	switch mode := strings.ToUpper(cmp.Or(v.reply, s.config.text("dns.blocking.mode"))); {
	case isAddress(v.reply):
		return pickAddress(qtype, v.reply)
	case mode == "NULL":
		return pickAddress(qtype, "0.0.0.0", "::")
	case strings.HasPrefix(mode, "IP"):
		return pickAddress(qtype, s.network.address)
	case mode == "NX":
		return response{reply: replyNXDomain}
	default:
		return response{reply: mode}
	}
}

func checksum(text string) uint32 { return crc32.ChecksumIEEE([]byte(text)) }
