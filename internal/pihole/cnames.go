package pihole

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// A cname is an item of dns.cnameRecords: "alias[,alias…],target[,ttl]".
type cname struct {
	aliases []string
	target  string
	ttl     string
}

func parseCNAME(item string) (r cname) {
	fields := tool.Each(strings.Split(item, ","), strings.TrimSpace)
	if last := len(fields) - 1; last >= 2 && strings.Trim(fields[last], "0123456789") == "" {
		r.ttl, fields = fields[last], fields[:last]
	}
	r.aliases, r.target = fields[:len(fields)-1], fields[len(fields)-1]
	return r
}

func (r cname) String() string {
	return strings.TrimSuffix(strings.Join(append(slices.Clone(r.aliases), r.target, r.ttl), ","), ",")
}

// withoutAlias takes an alias out of the items, and returns the record it was in.
func withoutAlias(items []string, alias string) (left []string, was cname) {
	for _, item := range items {
		r := parseCNAME(item)
		if !slices.ContainsFunc(r.aliases, is(alias)) {
			left = append(left, item)
			continue
		}
		was = r
		if r.aliases = slices.DeleteFunc(slices.Clone(r.aliases), is(alias)); len(r.aliases) > 0 {
			left = append(left, r.String())
		}
	}
	return left, was
}

// ListCNAMERecords implements pihole_list_cname_records.
func (b *Box) ListCNAMERecords(ctx context.Context, args tools.PiholeListCNAMERecordsArgs) (tool.Page[tools.PiholeListCNAMERecordsRow], error) {
	page := tool.Page[tools.PiholeListCNAMERecordsRow]{Paging: args.Paging}
	items, err := b.array(ctx, pihole.KeyDNSCNAMERecords)
	for _, r := range tool.Each(items, parseCNAME) {
		ttl, _ := strconv.ParseInt(r.ttl, 10, 64)
		for _, alias := range r.aliases {
			if tool.Contains(args.Contains, alias, r.target) {
				page.Add(tools.PiholeListCNAMERecordsRow{Alias: alias, Target: r.target, TTL: ttl})
			}
		}
	}
	return page, err
}

// SetCNAMERecord implements pihole_set_cname_record.
func (b *Box) SetCNAMERecord(ctx context.Context, args tools.PiholeSetCNAMERecordArgs) (tool.Result, error) {
	alias, err := tool.ParseDomain(args.Alias)
	switch {
	case err != nil:
		return nil, fmt.Errorf("alias: %w", err)
	case alias == args.Target:
		return nil, errors.New("alias and target are the same name")
	case args.TTL != nil && *args.TTL > math.MaxInt32:
		return nil, fmt.Errorf("ttl can be at most %d", math.MaxInt32)
	}
	return b.editArray(ctx, pihole.KeyDNSCNAMERecords, func(tx *configTx, items []string) ([]string, error) {
		if slices.ContainsFunc(tx.config.Items(pihole.KeyDNSHosts), func(item string) bool { return slices.ContainsFunc(parseHost(item).names, is(alias)) }) {
			return nil, fmt.Errorf("%s has a local DNS record, and a name cannot have both. Remove that first with pihole_remove_dns_record", alias)
		}
		left, was := withoutAlias(items, alias)
		record := cname{[]string{alias}, args.Target, was.ttl}
		if args.TTL != nil {
			record.ttl = strconv.FormatInt(*args.TTL, 10)
		}
		if is(record.target)(was.target) && record.ttl == was.ttl {
			return items, tx.warnIfDead(tx.config, func(name, _ string) bool { return name == alias })
		}
		return append(left, record.String()), nil
	})
}

// RemoveCNAMERecord implements pihole_remove_cname_record.
func (b *Box) RemoveCNAMERecord(ctx context.Context, args tools.PiholeRemoveCNAMERecordArgs) (tool.Result, error) {
	alias, err := tool.ParseDomain(args.Alias)
	if err != nil {
		alias = strings.TrimSpace(args.Alias) // the web interface accepts more, such as *.example.com
	}
	return b.editArray(ctx, pihole.KeyDNSCNAMERecords, func(tx *configTx, items []string) ([]string, error) {
		left, was := withoutAlias(items, alias)
		if was.aliases == nil {
			tx.Notef("Nothing to remove: there is no alias %s. pihole_list_cname_records shows them.", tool.Quote(alias))
		}
		return left, nil
	})
}

// checkAliasTTLs declares the risk of a new alias that devices would keep for long.
func (tx *configTx) checkAliasTTLs(e change.Edit[setting]) {
	for _, item := range ftl.Missing(e.After.items(), e.Before.items()) {
		if ttl, err := strconv.ParseFloat(parseCNAME(item).ttl, 64); err == nil && ttl > day.Seconds() {
			tx.Riskf("devices would remember the alias %s for over a day, and no later change or undo reaches them meanwhile", tool.Quote(item))
		}
	}
}

// warnOfDeadAliases warns of the aliases that a change leaves without an address.
func (tx *configTx) warnOfDeadAliases(after ftl.Config) error {
	before := localNamesOf(tx.config).deadAliases()
	return tx.warnIfDead(after, func(alias, end string) bool { return before[alias] != end })
}

// warnIfDead warns of the chosen aliases that lead to no local address. dnsmasq does not look a target
// up: it answers with the bare CNAME, unless the target happens to be in its cache.
func (tx *configTx) warnIfDead(c ftl.Config, chosen func(alias, end string) bool) error {
	names := localNamesOf(c)
	dead := names.deadAliases()
	maps.DeleteFunc(dead, func(alias, end string) bool { return !chosen(alias, end) })
	if len(dead) > 0 && c[pihole.KeyDHCPActive].Bool() {
		leases, err := tx.leases()
		if err != nil {
			return err
		}
		names.addLeases(leases)
		maps.DeleteFunc(dead, func(alias, _ string) bool { return names.resolves(alias) })
	}
	if len(dead) > 0 {
		tx.Warnf("Lookups of %s get no address, because Pi-hole follows an alias only to its own names, and has no record or lease for %s. "+
			"Give the target's address to pihole_set_dns_record: under the target's name, or under the alias's in place of the alias.",
			tool.Some(slices.Sorted(maps.Keys(dead))), tool.Some(union(slices.Collect(maps.Values(dead)))))
	}
	return nil
}
