package pihole

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A hostLine is an item of dns.hosts: "192.168.1.10 nas.lan files.lan # comment".
type hostLine struct {
	ip      string
	names   []string
	comment []string
}

func parseHost(item string) hostLine {
	fields := strings.Fields(item)
	if len(fields) == 0 {
		return hostLine{}
	}
	end := slices.IndexFunc(fields[1:], func(f string) bool { return f[0] == '#' }) + 1
	if end == 0 {
		end = len(fields)
	}
	return hostLine{fields[0], fields[1:end:end], fields[end:]}
}

func (h hostLine) String() string {
	return strings.Join(slices.Concat([]string{h.ip}, h.names, h.comment), " ")
}

// withoutHost takes a name off the lines whose address matches. A line's other
// names stay, and lines that do not change keep their spelling.
func withoutHost(items []string, name string, matches func(netip.Addr) bool) (left []string) {
	for _, item := range items {
		h := parseHost(item)
		if ip, _ := netip.ParseAddr(h.ip); !matches(ip) || !slices.ContainsFunc(h.names, is(name)) {
			left = append(left, item)
		} else if h.names = slices.DeleteFunc(h.names, is(name)); len(h.names) > 0 {
			left = append(left, h.String())
		}
	}
	return left
}

// ListDNSRecords implements pihole_list_dns_records.
func (b *Box) ListDNSRecords(ctx context.Context, args tools.PiholeListDNSRecordsArgs) (tool.Page[tools.PiholeListDNSRecordsRow], error) {
	page := tool.Page[tools.PiholeListDNSRecordsRow]{Paging: args.Paging}
	items, err := b.array(ctx, pihole.KeyDNSHosts)
	for _, h := range tool.Each(items, parseHost) {
		for _, name := range h.names {
			if tool.Contains(args.Contains, name, h.ip) {
				page.Add(tools.PiholeListDNSRecordsRow{Hostname: name, IP: h.ip})
			}
		}
	}
	return page, err
}

// SetDNSRecord implements pihole_set_dns_record.
func (b *Box) SetDNSRecord(ctx context.Context, args tools.PiholeSetDNSRecordArgs) (tool.Result, error) {
	return b.editArray(ctx, pihole.KeyDNSHosts, func(tx *configTx, items []string) ([]string, error) {
		if _, was := withoutAlias(tx.config.Items(pihole.KeyDNSCNAMERecords), args.Hostname); was.aliases != nil {
			return nil, fmt.Errorf("%s is a CNAME alias, and a name cannot be both. Remove that first with pihole_remove_cname_record", args.Hostname)
		}
		record := hostLine{ip: args.IP.String(), names: []string{args.Hostname}}
		there := false
		for _, h := range tool.Each(items, parseHost) {
			if ip, _ := netip.ParseAddr(h.ip); slices.ContainsFunc(h.names, is(args.Hostname)) && ip.Is4() == args.IP.Is4() {
				there = there || ip == args.IP
				if len(h.names) == 1 {
					record.comment = h.comment
				}
			}
		}
		items = withoutHost(items, args.Hostname, func(ip netip.Addr) bool { return ip.Is4() == args.IP.Is4() && ip != args.IP })
		if !there {
			items = append(items, record.String())
		}
		return items, nil
	})
}

// RemoveDNSRecord implements pihole_remove_dns_record.
func (b *Box) RemoveDNSRecord(ctx context.Context, args tools.PiholeRemoveDNSRecordArgs) (tool.Result, error) {
	return b.editArray(ctx, pihole.KeyDNSHosts, func(tx *configTx, items []string) ([]string, error) {
		left := withoutHost(items, args.Hostname, func(ip netip.Addr) bool { return !args.IP.IsValid() || ip == args.IP })
		if slices.Equal(left, items) {
			tx.Notef("Nothing to remove: there is no such record. pihole_list_dns_records shows them.")
		}
		return left, nil
	})
}
