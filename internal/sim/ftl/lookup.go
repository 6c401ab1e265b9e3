package ftl

import (
	"cmp"
	"strings"
	"time"
)

// An Answer is the outcome of a DNS query. It is the zero value if there was no
// answer, because FTL is down or its resolver is dead.
type Answer struct {
	Blocked bool
	Status  string // as in the query log: GRAVITY, FORWARDED and so on
	Reply   string // as in the query log: IP, NODATA, NXDOMAIN and so on
	IP      string // "" unless Reply is IP
}

// Lookup answers and logs a DNS query from a client. Upstream, every name has
// an address in 203.0.113.0/24 and no other record, and none exists under
// .invalid.
func (s *Server) Lookup(clientIP, domain, qtype string) Answer {
	defer s.lock()()
	return s.lookup(s.now, clientIP, domain, qtype)
}

// LookupAt is Lookup for a query made at t, judged by the present rules. Queries
// get their ids in the order of the calls.
func (s *Server) LookupAt(t time.Time, clientIP, domain, qtype string) Answer {
	defer s.lock()()
	return s.lookup(t, clientIP, domain, qtype)
}

func (s *Server) lookup(t time.Time, ip, domain, qtype string) Answer {
	if s.process.down || s.resolver.dead {
		return Answer{}
	}
	q := &query{
		time:    t,
		qtype:   strings.ToUpper(qtype),
		domain:  strings.ToLower(strings.TrimSuffix(domain, ".")),
		client:  client{ip, s.nameOf(ip)},
		elapsed: 20 * time.Microsecond,
	}
	r := s.resolve(q)
	q.reply = r.reply
	if q.upstream != "" {
		s.resolver.forwarded++
	} else {
		s.resolver.local++
	}
	s.network.sawQuery(ip, t)
	s.logQuery(q, r)
	s.record(q)

	answer := Answer{Blocked: q.blocked(), Status: q.status, Reply: r.reply}
	if r.reply == replyIP {
		answer.IP = r.data
	}
	return answer
}

// resolve answers a query and notes in it how.
func (s *Server) resolve(q *query) response {
	ask := inquiry{s.db, s.config, s.groupsOf(q.client.IP), q.qtype}
	target := s.resolver.canonical(q.domain, q.qtype)
	v := ask.judge(q.domain)
	if !v.decided() && target != q.domain && s.config.flag("dns.CNAMEdeepInspect") {
		if hidden := ask.judge(target); hidden.status != "" && hidden.status != statusSpecial {
			v, q.cname = hidden, target
			v.status += viaCNAME
		}
	}
	q.listID = v.listID
	if v.status != "" {
		q.status = v.status
		return s.answerBlocked(v, q.qtype)
	}

	q.status = statusCache
	if r, found := s.answerLocally(target, q.qtype); found {
		return r
	}
	r := answerUpstream(target, q.qtype)
	if r.reply == replyIP {
		if q.time.Before(s.resolver.cache[target]) {
			return r
		}
		s.resolver.cache[target] = q.time.Add(cacheTTL)
	}
	q.status, q.upstream = statusForwarded, s.upstreamFor(target)
	q.elapsed = 8*time.Millisecond + time.Duration(checksum(target)%30000)*time.Microsecond
	return r
}

// logQuery writes dnsmasq's log, which ignores the privacy level.
func (s *Server) logQuery(q *query, r response) {
	if !s.process.config.flag("dns.queryLogging") {
		return
	}
	log := s.logs["dnsmasq"]
	log.add(q.time, "", "query["+q.qtype+"] "+q.domain+" from "+q.client.IP)
	var source string
	switch strings.TrimSuffix(q.status, viaCNAME) {
	case statusForwarded:
		log.add(q.time, "", "forwarded "+q.domain+" to "+strings.TrimSuffix(q.upstream, "#53"))
		source = "reply"
	case statusCache:
		source = "cached"
	case statusGravity:
		source = "gravity blocked"
	case statusDenylist:
		source = "exactly denied"
	case statusRegex:
		source = "regex denied"
	case statusSpecial:
		source = "special domain"
	}
	if q.cname != "" {
		source += " (CNAME)"
	}
	log.add(q.time, "", source+" "+q.domain+" is "+cmp.Or(r.data, r.reply))
}
