package opnsense

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/ruleset"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// SearchAliases implements opnsense_search_aliases.
func (b *Box) SearchAliases(ctx context.Context, args tools.OPNsenseSearchAliasesArgs) (page tool.Page[tools.OPNsenseSearchAliasesRow], err error) {
	const shown = 20
	page.Paging = args.Paging
	reply, err := b.API().ListAliases(ctx, opnsense.Grid{})
	ends, unread := b.ReadEnds()
	page.Notes = tool.Caveat(unread)
	var types []string
	for _, a := range reply.Rows {
		types = slice.AppendNew(types, a.Type)
		row := tools.OPNsenseSearchAliasesRow{
			Name: a.Name, Type: a.Type, Enabled: a.Enabled, Content: ruleset.ContentOf(a), Loaded: a.CurrentItems,
			Description: a.Description, UUID: phrase.If(a.UUID != a.Name, a.UUID),
			Ends: ends.In(a.Name),
		}
		if args.Type != "" && !strings.EqualFold(a.Type, strings.TrimSpace(args.Type)) || !tool.Matches(args.Search, row, b.Redactor) {
			continue
		}
		if more := len(row.Content) - shown; more > 0 {
			row.Content = append(row.Content[:shown], fmt.Sprintf("and %d more", more))
		}
		page.Add(row)
	}
	if page.Total == 0 && args.Type != "" {
		page.Notef("The types in use are %s.", strings.Join(types, ", "))
	}
	return page, err
}

// AliasContents implements opnsense_get_alias_contents. The firewall answers
// alike for an empty table, a port alias and a name that does not exist.
func (b *Box) AliasContents(ctx context.Context, args tools.OPNsenseGetAliasContentsArgs) (page tool.Page[tools.OPNsenseGetAliasContentsRow], err error) {
	type row = tools.OPNsenseGetAliasContentsRow
	page.Paging = args.Paging
	ends, unread := b.ReadEnds()
	page.Notes = tool.Caveat(unread)
	read := func(name string) error {
		number, size, skip := opn.Window(args.Offset, args.Limit)
		reply, err := b.API().ListTableEntries(ctx, name, opnsense.Grid{Current: number, RowCount: size, SearchPhrase: args.Search})
		page.Total = int(reply.Total)
		page.Rows = slice.Each(slice.Range(reply.Rows, skip, args.Limit), func(e opnsense.TableEntry) row {
			return row{Entry: e.IP, Ends: ends[store.Entry{Alias: name, Address: e.IP}]}
		})
		return err
	}
	name := strings.TrimSpace(args.Alias)
	if err := read(name); err != nil || page.Total > 0 {
		return page, err
	}

	tables, err := b.API().ListTables(ctx)
	if err != nil {
		return page, err
	}
	if slices.Contains(tables, name) {
		page.Notef("pf has this table, and %s.", phrase.Either(args.Search != "", "no entry has that text", "it is empty"))
		return page, nil
	}
	aliases, err := b.API().ListAliases(ctx, opnsense.Grid{})
	if err != nil {
		return page, fmt.Errorf("pf has no table %s, and the aliases could not be read: %w", tool.Quote(name), err)
	}
	switch alias, err := ruleset.FindAlias(aliases.Rows, name); {
	case err != nil:
		return page, err
	case slices.Contains(tables, alias.Name):
		return page, read(alias.Name)
	case alias.Type != "port":
		return page, fmt.Errorf("alias %s is saved, but pf has no table for it. It has not been applied", alias.Name)
	default:
		for _, port := range ruleset.ContentOf(alias) {
			remote.Offer(b.Firewall, &page, args.Search, row{Entry: port})
		}
		page.Notef("A port alias has no table. These are its configured ports.")
		return page, nil
	}
}

// AliasReferences implements opnsense_find_alias_references. No endpoint says
// where an alias is used, so everything that could use one is scanned.
func (b *Box) AliasReferences(ctx context.Context, args tools.OPNsenseFindAliasReferencesArgs) (page tool.Page[tools.OPNsenseFindAliasReferencesRow], err error) {
	page.Paging = args.Paging
	if ip, err := netip.ParseAddr(strings.TrimSpace(args.Alias)); err == nil {
		tables, err := ruleset.TablesHolding(ctx, b.Firewall, ip)
		for _, name := range tables {
			page.Add(ruleset.Reference{Kind: "alias", Enabled: true, Field: "live table", Description: name})
		}
		return page, err
	}

	var g gather.Group
	aliases := remote.Grid(ctx, &g, "aliases", b.API().ListAliases)
	listed := gather.Go(&g, "filter rules", func() (ruleset.RuleList, error) { return ruleset.ListRules(ctx, b.Firewall) })
	nat := ruleset.ReadNAT(ctx, b.Firewall, &g, "", &page.About)
	if page.Unavailable, err = g.Require("aliases"); err != nil {
		return page, err
	}
	alias, err := ruleset.FindAlias(aliases.Rows, args.Alias)
	if err != nil {
		return page, err
	}

	for _, r := range ruleset.References(listed.Rules, nat(), aliases.Rows)[alias.Name] {
		page.Add(r)
	}
	page.Notef("%s", phrase.Words(listed.Gap, "The legacy Outbound page was not searched."))
	return page, nil
}
