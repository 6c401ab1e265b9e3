package pihole

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/localdns"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/settings"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// ListDNSRecords implements pihole_list_dns_records.
func (b *Box) ListDNSRecords(ctx context.Context, args tools.PiholeListDNSRecordsArgs) (tool.Page[tools.PiholeListDNSRecordsRow], error) {
	page := tool.Page[tools.PiholeListDNSRecordsRow]{Paging: args.Paging}
	items, err := b.Array(ctx, pihole.KeyDNSHosts)
	for _, h := range slice.Each(items, localdns.ParseHost) {
		for _, name := range h.Names {
			if tool.Contains(args.Contains, name, h.IP) {
				page.Add(tools.PiholeListDNSRecordsRow{Hostname: name, IP: h.IP})
			}
		}
	}
	return page, err
}

// SetDNSRecord implements pihole_set_dns_record.
func (b *Box) SetDNSRecord(ctx context.Context, args tools.PiholeSetDNSRecordArgs) (tool.Result, error) {
	return b.editArray(ctx, pihole.KeyDNSHosts, func(tx *settings.Tx, items []string) ([]string, error) {
		if _, was := localdns.WithoutAlias(tx.Config.Items(pihole.KeyDNSCNAMERecords), args.Hostname); was.Aliases != nil {
			return nil, fmt.Errorf("%s is a CNAME alias, and a name cannot be both. Remove that first with pihole_remove_cname_record", args.Hostname)
		}
		record := localdns.HostLine{IP: args.IP.String(), Names: []string{args.Hostname}}
		there := false
		for _, h := range slice.Each(items, localdns.ParseHost) {
			if ip, _ := netip.ParseAddr(h.IP); slices.ContainsFunc(h.Names, localdns.Is(args.Hostname)) && ip.Is4() == args.IP.Is4() {
				there = there || ip == args.IP
				if len(h.Names) == 1 {
					record.Comment = h.Comment
				}
			}
		}
		items = localdns.WithoutHost(items, args.Hostname, func(ip netip.Addr) bool { return ip.Is4() == args.IP.Is4() && ip != args.IP })
		if !there {
			items = append(items, record.String())
		}
		return items, nil
	})
}

// RemoveDNSRecord implements pihole_remove_dns_record.
func (b *Box) RemoveDNSRecord(ctx context.Context, args tools.PiholeRemoveDNSRecordArgs) (tool.Result, error) {
	return b.editArray(ctx, pihole.KeyDNSHosts, func(tx *settings.Tx, items []string) ([]string, error) {
		left := localdns.WithoutHost(items, args.Hostname, func(ip netip.Addr) bool { return !args.IP.IsValid() || ip == args.IP })
		if slices.Equal(left, items) {
			tx.Notef("Nothing to remove: there is no such record. pihole_list_dns_records shows them.")
		}
		return left, nil
	})
}

// ListCNAMERecords implements pihole_list_cname_records.
func (b *Box) ListCNAMERecords(ctx context.Context, args tools.PiholeListCNAMERecordsArgs) (tool.Page[tools.PiholeListCNAMERecordsRow], error) {
	page := tool.Page[tools.PiholeListCNAMERecordsRow]{Paging: args.Paging}
	items, err := b.Array(ctx, pihole.KeyDNSCNAMERecords)
	for _, r := range slice.Each(items, localdns.ParseCNAME) {
		ttl, _ := strconv.ParseInt(r.TTL, 10, 64)
		for _, alias := range r.Aliases {
			if tool.Contains(args.Contains, alias, r.Target) {
				page.Add(tools.PiholeListCNAMERecordsRow{Alias: alias, Target: r.Target, TTL: ttl})
			}
		}
	}
	return page, err
}

// SetCNAMERecord implements pihole_set_cname_record.
func (b *Box) SetCNAMERecord(ctx context.Context, args tools.PiholeSetCNAMERecordArgs) (tool.Result, error) {
	alias, err := dnsname.Parse(args.Alias)
	switch {
	case err != nil:
		return nil, fmt.Errorf("alias: %w", err)
	case alias == args.Target:
		return nil, errors.New("alias and target are the same name")
	case args.TTL != nil && *args.TTL > math.MaxInt32:
		return nil, fmt.Errorf("ttl can be at most %d", math.MaxInt32)
	}
	return b.editArray(ctx, pihole.KeyDNSCNAMERecords, func(tx *settings.Tx, items []string) ([]string, error) {
		hasAlias := func(item string) bool { return slices.ContainsFunc(localdns.ParseHost(item).Names, localdns.Is(alias)) }
		if slices.ContainsFunc(tx.Config.Items(pihole.KeyDNSHosts), hasAlias) {
			return nil, fmt.Errorf("%s has a local DNS record, and a name cannot have both. Remove that first with pihole_remove_dns_record", alias)
		}
		left, was := localdns.WithoutAlias(items, alias)
		record := localdns.CNAME{Aliases: []string{alias}, Target: args.Target, TTL: was.TTL}
		if args.TTL != nil {
			record.TTL = strconv.FormatInt(*args.TTL, 10)
		}
		if localdns.Is(record.Target)(was.Target) && record.TTL == was.TTL {
			return items, tx.WarnIfDead(tx.Config, func(name, _ string) bool { return name == alias })
		}
		return append(left, record.String()), nil
	})
}

// RemoveCNAMERecord implements pihole_remove_cname_record.
func (b *Box) RemoveCNAMERecord(ctx context.Context, args tools.PiholeRemoveCNAMERecordArgs) (tool.Result, error) {
	alias, err := dnsname.Parse(args.Alias)
	if err != nil {
		alias = strings.TrimSpace(args.Alias) // the web interface accepts more, such as *.example.com
	}
	return b.editArray(ctx, pihole.KeyDNSCNAMERecords, func(tx *settings.Tx, items []string) ([]string, error) {
		left, was := localdns.WithoutAlias(items, alias)
		if was.Aliases == nil {
			tx.Notef("Nothing to remove: there is no alias %s. pihole_list_cname_records shows them.", tool.Quote(alias))
		}
		return left, nil
	})
}
