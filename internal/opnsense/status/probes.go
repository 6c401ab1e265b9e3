package status

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// probeHost returns an address or a name, and whether it is an IPv6 address.
// The firewall hands it to ping or traceroute, where "-f" would be an option.
func probeHost(text string) (host string, v6 bool, err error) {
	if ip, err := netip.ParseAddr(strings.TrimSpace(text)); err == nil && ip.Zone() == "" {
		return ip.Unmap().String(), !ip.Unmap().Is4(), nil
	}
	if host, err = dnsname.Parse(text); err != nil || strings.HasPrefix(host, "-") {
		return "", false, fmt.Errorf("host: %s is not an IP address or a host name", tool.Quote(text))
	}
	return host, false, nil
}

type pingResult struct {
	Host      string  `json:"host"`
	Reachable bool    `json:"reachable"`
	Sent      int64   `json:"sent"`
	Received  int64   `json:"received"`
	MinMs     float64 `json:"min_ms,omitempty"`
	AvgMs     float64 `json:"avg_ms,omitempty"`
	MaxMs     float64 `json:"max_ms,omitempty"`
	Error     string  `json:"error,omitempty"`
	Note      string  `json:"note,omitempty"`
}

// Ping implements opnsense_ping. A ping is a job that runs for a day unless it
// is removed, so it is removed whatever happens, cancellation included.
func (b Reader) Ping(ctx context.Context, args tools.OPNsensePingArgs) (_ tool.Result, err error) {
	host, v6, err := probeHost(args.Host)
	if err != nil {
		return nil, err
	}
	var body opnsense.CreatePingBody
	body.Ping.Settings.Hostname, body.Ping.Settings.Fam = host, "ip"+phrase.If(v6, "6")
	sure := context.WithoutCancel(ctx)
	created, err := b.API().CreatePing(sure, body)
	if err != nil {
		return nil, err
	}
	var job opnsense.Ping
	if err = b.API().StartPing(sure, created.UUID); err == nil {
		job, err = b.awaitPing(ctx, created.UUID)
	}
	result := pingResult{host, job.Received > 0, job.Send, job.Received, job.Min, job.Avg, job.Max, job.LastError, ""}
	if left := b.API().RemovePing(sure, created.UUID); left != nil {
		result.Note = fmt.Sprintf("The ping is still running (%v). Remove it under Interfaces > Diagnostics > Ping.", left)
	}
	if err != nil {
		return nil, fmt.Errorf("%w. %s", err, result.Note)
	}
	return tool.JSON(result), nil
}

func (b Reader) awaitPing(ctx context.Context, id string) (job opnsense.Ping, err error) {
	const count = 3
	for deadline := time.Now().Add(8 * time.Second); time.Now().Before(deadline); {
		jobs, err := b.API().ListPings(ctx, opnsense.Grid{})
		if err != nil {
			return job, err
		}
		if i := slices.IndexFunc(jobs.Rows, func(p opnsense.Ping) bool { return p.ID == id }); i >= 0 {
			job = jobs.Rows[i]
		}
		// The last packet sent may still be on its way, so a loss is believed only after one more.
		if job.Received >= count || job.Send > count || job.Status == "stopped" && (job.Send > 0 || job.LastError != "") {
			return job, nil
		}
		select {
		case <-time.After(300 * time.Millisecond):
		case <-ctx.Done():
			return job, context.Cause(ctx)
		}
	}
	if job.Send == 0 && job.LastError == "" {
		return job, errors.New("the firewall started the ping and reported nothing of it")
	}
	return job, nil
}

// Traceroute implements opnsense_traceroute.
func (b Reader) Traceroute(ctx context.Context, args tools.OPNsenseTracerouteArgs) (page tool.Page[tools.OPNsenseTracerouteRow], err error) {
	page.Paging = args.Paging
	host, v6, err := probeHost(args.Host)
	if err != nil {
		return page, err
	}
	var body opnsense.TracerouteBody
	body.Traceroute.Settings = opnsense.TracerouteBodyTracerouteSettings{Hostname: host, Ipproto: "inet" + phrase.If(v6, "6"), Protocol: "icmp"}
	reply, err := b.API().Traceroute(ctx, body)
	complaint := tracerouteComplaint(reply.Response.Notice + "\n" + reply.Response.Error)
	if err == nil && len(reply.Response.Rows) == 0 {
		err = fmt.Errorf("no hop answered: %s", cmp.Or(complaint, "the firewall gave no reason"))
	}
	for _, hop := range reply.Response.Rows {
		page.Add(tools.OPNsenseTracerouteRow{Hop: hop.TTL, Address: hop.Address, Name: phrase.If(hop.Host != hop.Address, hop.Host), Time: hop.Probes})
	}
	page.Notef("%s", phrase.Words("Hops that did not answer are left out.", complaint))
	return page, err
}

// tracerouteComplaint quotes what traceroute wrote to its standard error, without the heading that every run has.
func tracerouteComplaint(notice string) string {
	lines := slices.DeleteFunc(strings.Split(notice, "\n"), func(line string) bool { return strings.Contains(line, " hops max") })
	text := strings.TrimSpace(phrase.Words(lines...))
	return phrase.If(text != "", tool.Quote(text))
}
