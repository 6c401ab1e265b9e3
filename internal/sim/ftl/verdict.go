package ftl

import (
	"net/netip"
	"slices"
	"strings"
)

// A verdict is what the lists say about a name. The zero value is that no rule
// applies.
type verdict struct {
	allowed bool
	status  string // if blocked
	listID  int    // an entry's id, or -(id+2) for a list; 0 if neither decided
	reply   string // what a regex or a special domain answers instead of the usual
}

func (v verdict) decided() bool { return v.allowed || v.status != "" }

// parseSubnet reads an address or a CIDR, and is invalid for anything else.
func parseSubnet(text string) netip.Prefix {
	if addr, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(addr, addr.BitLen())
	}
	subnet, _ := netip.ParsePrefix(text)
	return subnet
}

// groupsOf returns the enabled groups of the client at an address.
func (s *Server) groupsOf(ip string) []int {
	if client := s.clientAt(ip); client != nil {
		return s.db.enabledGroups(client.groups)
	}
	return s.db.enabledGroups([]int{defaultGroup})
}

func (db database) enabledGroups(ids []int) []int {
	return slices.DeleteFunc(slices.Clone(ids), func(id int) bool {
		group := db.group(id)
		return group == nil || !group.enabled
	})
}

// clientAt finds the one row that decides a client's groups. Any subnet beats a
// MAC, which beats a host name, which beats an interface.
func (s *Server) clientAt(ip string) *row {
	clients := s.db.clients.byClass[class{}]
	addr, _ := netip.ParseAddr(ip)
	var best *row
	for _, r := range clients {
		if r.subnet.Bits() > 0 && r.subnet.Contains(addr) && (best == nil || r.subnet.Bits() >= best.subnet.Bits()) {
			best = r
		}
	}
	if best != nil {
		return best
	}
	mac, via := s.network.neighbours[ip], hostInterface
	if d := s.network.byAddress[ip]; d != nil {
		mac, via = d.MAC, d.Interface
	}
	if s.config["resolver.macNames"] == false {
		mac = ""
	}
	for _, name := range []string{mac, s.nameOf(ip), ":" + via} {
		if i := slices.IndexFunc(clients, func(r *row) bool { return strings.EqualFold(r.name, name) }); i >= 0 {
			return clients[i]
		}
	}
	return nil
}

// An inquiry asks the lists about names on behalf of one query.
type inquiry struct {
	db     database
	config config
	groups []int
	qtype  string
}

// judge returns the verdict of the first rule that applies.
func (q inquiry) judge(name string) verdict {
	if !q.config.flag(keyBlocking) {
		return verdict{}
	}
	if r := q.entry(name, class{allow, exact}); r != nil {
		return verdict{allowed: true, listID: r.id}
	}
	if r := q.regex(name, allow); r != nil {
		return verdict{allowed: true, listID: r.id}
	}
	if reply := q.special(name); reply != "" {
		return verdict{status: statusSpecial, reply: reply}
	}
	v := q.judgeByLists(name)
	if parent, isESNI := strings.CutPrefix(name, "_esni."); isESNI && !v.decided() && q.config.flag("dns.blockESNI") {
		return q.judgeByLists(parent)
	}
	return v
}

func (q inquiry) judgeByLists(name string) verdict {
	if r := q.entry(name, class{deny, exact}); r != nil {
		return verdict{status: statusDenylist, listID: r.id}
	}
	if r := q.list(name, allow); r != nil {
		return verdict{allowed: true, listID: -(r.id + 2)}
	}
	if r := q.list(name, block); r != nil {
		return verdict{status: statusGravity, listID: -(r.id + 2)}
	}
	if r := q.regex(name, deny); r != nil {
		return verdict{status: statusRegex, listID: r.id, reply: r.pattern.reply}
	}
	return verdict{}
}

// special returns the reply to a name that is blocked whatever the groups.
func (q inquiry) special(name string) string {
	on := func(key string) bool { return q.config.flag("dns.specialDomains." + key) }
	switch {
	case name == "use-application-dns.net" && (q.qtype == "A" || q.qtype == "AAAA") && on("mozillaCanary"),
		(name == "mask.icloud.com" || name == "mask-h2.icloud.com") && on("iCloudPrivateRelay"):
		return replyNXDomain
	case within(name, "resolver.arpa") && on("designatedResolver"):
		return replyNoData
	}
	return ""
}

func (q inquiry) applies(r *row) bool {
	return r.enabled && slices.ContainsFunc(r.groups, func(id int) bool { return slices.Contains(q.groups, id) })
}

func (q inquiry) entry(name string, c class) *row {
	if r := q.db.domains.rows[key{name, c}]; r != nil && q.applies(r) {
		return r
	}
	return nil
}

func (q inquiry) regex(name, typ string) *row {
	for _, r := range q.db.domains.byClass[class{typ, regex}] {
		if q.applies(r) && r.pattern.matches(name, q.qtype) {
			return r
		}
	}
	return nil
}

func (q inquiry) list(name, typ string) *row {
	for _, entry := range listEntriesFor(name, typ) {
		for _, r := range q.db.lists.byClass[class{typ: typ}] {
			if file := r.download.loaded; file != nil && file.set[entry] && q.applies(r) {
				return r
			}
		}
	}
	return nil
}
