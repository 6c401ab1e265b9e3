// Package probe answers the simulated firewall's pings and traceroutes, without sending a packet.
package probe

import (
	"cmp"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/model"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/web"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A pingJob has no count: once started, it runs until it is stopped or removed.
type pingJob struct {
	id, hostname, family, source string
	running                      bool
	sent                         int
}

// packetsPerPoll stands in for the passing of time, so that nobody need wait.
const packetsPerPoll = 3

// A Pinger holds the ping jobs.
type Pinger struct {
	NewUUID  func() string
	IsSilent func(host string) bool
	Jobs     []pingJob
}

// probeTarget reads the host that a probe is aimed at.
func probeTarget(c *web.Call, probe string) (host string, p model.Problems) {
	host = c.Posted(probe + ".settings.hostname").String()
	p.AddIf(!syntax.IsAddress(host) && !syntax.IsHostname(host), "hostname", "Provide a valid hostname or address to "+probe+".")
	return host, p
}

// Create adds a job that has not started.
func (pings *Pinger) Create(c *web.Call) web.Reply {
	host, p := probeTarget(c, "ping")
	family := cmp.Or(c.Posted("ping.settings.fam").String(), "ip")
	p.AddIf(family != "ip" && family != "ip6", "fam", model.NotAnOption)
	if p != nil {
		return p.Reply("ping.settings")
	}
	job := pingJob{id: pings.NewUUID(), hostname: host, family: family, source: c.Posted("ping.settings.source_address").String()}
	pings.Jobs = append(pings.Jobs, job)
	return web.Result("ok", php.Member{"uuid", job.id})
}

// Control returns the handler for "start", "stop" or "remove".
func (pings *Pinger) Control(verb string) web.Handler {
	return func(c *web.Call) web.Reply {
		i := slices.IndexFunc(pings.Jobs, func(job pingJob) bool { return job.id == c.Param(0) })
		if i < 0 {
			return web.Status("failed")
		}
		job := &pings.Jobs[i]
		if verb == "start" {
			job.running, job.sent = true, 0
			return web.Status("ok")
		}
		stopped := php.Bit(job.running)
		job.running = false
		if verb == "remove" {
			pings.Jobs = slices.Delete(pings.Jobs, i, i+1)
		}
		return web.Status("ok", php.Member{"stopped_processes", stopped})
	}
}

// Search lists the jobs, after each running one has sent some more packets.
func (pings *Pinger) Search(c *web.Call) web.Reply {
	for i, job := range pings.Jobs {
		pings.Jobs[i].sent += php.Bit(job.running) * packetsPerPoll
	}
	return web.Answer(web.RecordSet(c).Of(slice.Each(pings.Jobs, pings.pingRow)))
}

func (pings *Pinger) pingRow(job pingJob) php.Object {
	row := php.Object{
		{"hostname", job.hostname}, {"fam", job.family}, {"source_address", job.source}, {"packetsize", ""},
		{"disable_frag", "0"}, {"interval", ""}, {"description", ""}, {"id", job.id}, {"status", "stopped"},
		{"loss", nil}, {"send", nil}, {"received", nil}, {"min", nil}, {"max", nil}, {"avg", nil}, {"std-dev", nil}, {"last_error", nil},
	}
	if job.running {
		row = row.With("status", "running")
	}
	switch {
	case job.sent == 0:
		return row
	case pings.IsSilent(job.hostname):
		return row.With("loss", "100.00 %").With("send", job.sent).With("received", 0)
	}
	return row.With("loss", "0.00 %").With("send", job.sent).With("received", job.sent).With("min", 9.1).With("max", 10.4).With("avg", 9.8)
}

// Traceroute finds every host three hops away, and leaves out the second, which is silent.
func Traceroute(c *web.Call) web.Reply {
	host, p := probeTarget(c, "traceroute")
	if p != nil {
		return p.Reply("traceroute.settings")
	}
	address := host
	if !syntax.IsAddress(host) {
		address = "198.51.100.9"
	}
	hop := func(ttl, as, address, time string) php.Object {
		return php.Object{{"address", address}, {"ttl", ttl}, {"AS", as}, {"host", address}, {"probes", time}}
	}
	return web.Result("ok", php.Member{"response", php.Object{
		{"rows", []php.Object{hop("1", "AS0", "203.0.113.1", "1.204 ms"), hop("3", "AS64500", address, "9.877 ms")}},
		{"notice", "traceroute to " + host + " (" + address + "), 64 hops max, 40 byte packets"},
	}})
}
