package firewall

import (
	"cmp"
	"net/netip"
	"slices"
)

// A pingJob has no count: once started, it runs until it is stopped or removed.
type pingJob struct {
	id, hostname, family, source string
	running                      bool
	sent                         int
}

// packetsPerPoll stands in for the passing of time, so that nobody need wait.
const packetsPerPoll = 3

// PingJobs returns how many ping jobs have been created and not removed.
func (s *Server) PingJobs() int {
	defer s.lock()()
	return len(s.pings)
}

// probeTarget reads the host that a probe is aimed at.
func probeTarget(c *call, probe string) (host string, p problems) {
	host = c.posted(probe + ".settings.hostname").String()
	p.addIf(!isAddress(host) && !isHostname(host), "hostname", "Provide a valid hostname or address to "+probe+".")
	return host, p
}

func (s *Server) createPing(c *call) reply {
	host, p := probeTarget(c, "ping")
	family := cmp.Or(c.posted("ping.settings.fam").String(), "ip")
	p.addIf(family != "ip" && family != "ip6", "fam", notAnOption)
	if p != nil {
		return p.reply("ping.settings")
	}
	job := pingJob{id: s.newUUID(), hostname: host, family: family, source: c.posted("ping.settings.source_address").String()}
	s.pings = append(s.pings, job)
	return result("ok", member{"uuid", job.id})
}

func (s *Server) controlPing(verb string) handler {
	return func(c *call) reply {
		i := slices.IndexFunc(s.pings, func(job pingJob) bool { return job.id == c.param(0) })
		if i < 0 {
			return status("failed")
		}
		job := &s.pings[i]
		if verb == "start" {
			job.running, job.sent = true, 0
			return status("ok")
		}
		stopped := bit(job.running)
		job.running = false
		if verb == "remove" {
			s.pings = slices.Delete(s.pings, i, i+1)
		}
		return status("ok", member{"stopped_processes", stopped})
	}
}

func (s *Server) searchPings(c *call) reply {
	for i, job := range s.pings {
		s.pings[i].sent += bit(job.running) * packetsPerPoll
	}
	return answer(recordSet(c).of(each(s.pings, s.pingRow)))
}

func (s *Server) pingRow(job pingJob) object {
	row := object{
		{"hostname", job.hostname}, {"fam", job.family}, {"source_address", job.source}, {"packetsize", ""},
		{"disable_frag", "0"}, {"interval", ""}, {"description", ""}, {"id", job.id}, {"status", "stopped"},
		{"loss", nil}, {"send", nil}, {"received", nil}, {"min", nil}, {"max", nil}, {"avg", nil}, {"std-dev", nil}, {"last_error", nil},
	}
	if job.running {
		row = row.with("status", "running")
	}
	switch {
	case job.sent == 0:
		return row
	case s.isSilent(job.hostname):
		return row.with("loss", "100.00 %").with("send", job.sent).with("received", 0)
	}
	return row.with("loss", "0.00 %").with("send", job.sent).with("received", job.sent).with("min", 9.1).with("max", 10.4).with("avg", 9.8)
}

// isSilent reports whether a host is a private address that is neither the firewall's nor a neighbour's.
func (s *Server) isSilent(host string) bool {
	address, _ := netip.ParseAddr(host)
	return address.IsPrivate() && s.find("arp", "ip", host) == nil && s.find("interfaces", "addr4", host+"/24") == nil
}

// traceroute finds every host three hops away, and leaves out the second, which is silent.
func traceroute(c *call) reply {
	host, p := probeTarget(c, "traceroute")
	if p != nil {
		return p.reply("traceroute.settings")
	}
	address := host
	if !isAddress(host) {
		address = "198.51.100.9"
	}
	hop := func(ttl, as, address, time string) object {
		return object{{"address", address}, {"ttl", ttl}, {"AS", as}, {"host", address}, {"probes", time}}
	}
	return result("ok", member{"response", object{
		{"rows", []object{hop("1", "AS0", "203.0.113.1", "1.204 ms"), hop("3", "AS64500", address, "9.877 ms")}},
		{"notice", "traceroute to " + host + " (" + address + "), 64 hops max, 40 byte packets"},
	}})
}
