package opnsense

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// contentOf splits at line breaks alone, since a URL can hold a comma.
func contentOf(a opnsense.Alias) []string { return strings.Fields(a.Content) }

// SearchAliases implements opnsense_search_aliases.
func (b *Box) SearchAliases(ctx context.Context, args tools.OPNsenseSearchAliasesArgs) (page tool.Page[tools.OPNsenseSearchAliasesRow], err error) {
	const shown = 20
	page.Paging = args.Paging
	reply, err := b.api.ListAliases(ctx, opnsense.Grid{})
	ends, unread := b.ends()
	page.Notes = tool.Caveat(unread)
	var types []string
	for _, a := range reply.Rows {
		types = tool.AppendNew(types, a.Type)
		row := tools.OPNsenseSearchAliasesRow{
			Name: a.Name, Type: a.Type, Enabled: a.Enabled, Content: contentOf(a), Loaded: a.CurrentItems, Description: a.Description, UUID: when(a.UUID != a.Name, a.UUID),
			Ends: ends.in(a.Name),
		}
		if args.Type != "" && !strings.EqualFold(a.Type, strings.TrimSpace(args.Type)) || !tool.Matches(args.Search, row, b.redact) {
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

// findAlias matches a name exactly, or else in any case, or a uuid.
func findAlias(all []opnsense.Alias, name string) (opnsense.Alias, error) {
	name = strings.TrimSpace(name)
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		if i := slices.IndexFunc(all, func(a opnsense.Alias) bool { return same(a.Name, name) || same(a.UUID, name) }); i >= 0 {
			return all[i], nil
		}
	}
	return opnsense.Alias{}, fmt.Errorf("there is no alias %s. There are: %s", tool.Quote(name), tool.Some(tool.Each(all, func(a opnsense.Alias) string { return a.Name })))
}

// AliasContents implements opnsense_get_alias_contents. The firewall answers
// alike for an empty table, a port alias and a name that does not exist.
func (b *Box) AliasContents(ctx context.Context, args tools.OPNsenseGetAliasContentsArgs) (page tool.Page[tools.OPNsenseGetAliasContentsRow], err error) {
	type row = tools.OPNsenseGetAliasContentsRow
	page.Paging = args.Paging
	ends, unread := b.ends()
	page.Notes = tool.Caveat(unread)
	read := func(name string) error {
		number, size, skip := opn.Window(args.Offset, args.Limit)
		reply, err := b.api.ListTableEntries(ctx, name, opnsense.Grid{Current: number, RowCount: size, SearchPhrase: args.Search})
		page.Total = int(reply.Total)
		page.Rows = tool.Each(tool.Slice(reply.Rows, skip, args.Limit), func(e opnsense.TableEntry) row {
			return row{Entry: e.IP, Ends: ends[entry{Alias: name, Address: e.IP}]}
		})
		return err
	}
	name := strings.TrimSpace(args.Alias)
	if err := read(name); err != nil || page.Total > 0 {
		return page, err
	}

	tables, err := b.api.ListTables(ctx)
	if err != nil {
		return page, err
	}
	if slices.Contains(tables, name) {
		page.Notef("pf has this table, and %s.", cmp.Or(when(args.Search != "", "no entry has that text"), "it is empty"))
		return page, nil
	}
	aliases, err := b.api.ListAliases(ctx, opnsense.Grid{})
	if err != nil {
		return page, fmt.Errorf("pf has no table %s, and the aliases could not be read: %w", tool.Quote(name), err)
	}
	switch alias, err := findAlias(aliases.Rows, name); {
	case err != nil:
		return page, err
	case slices.Contains(tables, alias.Name):
		return page, read(alias.Name)
	case alias.Type != "port":
		return page, fmt.Errorf("alias %s is saved, but pf has no table for it. It has not been applied", alias.Name)
	default:
		for _, port := range contentOf(alias) {
			offer(b, &page, args.Search, row{Entry: port})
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
		tables, err := b.tablesHolding(ctx, ip)
		for _, name := range tables {
			page.Add(reference{Kind: "alias", Enabled: true, Field: "live table", Description: name})
		}
		return page, err
	}

	var g tool.Gather
	aliases := grid(ctx, &g, "aliases", b.api.ListAliases)
	filter := tool.Get(ctx, &g, "filter rules", b.listRules)
	nat := b.readNAT(ctx, &g, "", &page.About)
	if page.Unavailable, err = g.Require("aliases"); err != nil {
		return page, err
	}
	alias, err := findAlias(aliases.Rows, args.Alias)
	if err != nil {
		return page, err
	}

	for _, r := range references(filter.rules, nat(), aliases.Rows)[alias.Name] {
		page.Add(r)
	}
	page.Notef("%s", words(filter.gap, "The legacy Outbound page was not searched."))
	return page, nil
}

type reference = tools.OPNsenseFindAliasReferencesRow

// references returns the uses of every name that could be an alias's.
func references(rules []opn.Rule, nat []natRule, aliases []opnsense.Alias) map[string][]reference {
	uses, names := map[string][]reference{}, map[string]string{}
	for _, a := range aliases {
		names[a.UUID] = a.Name
	}
	// fields come in pairs: a name, and its value.
	scan := func(r reference, fields ...string) {
		found := map[string][]string{}
		for pair := range slices.Chunk(fields, 2) {
			for _, v := range list(pair[1]) {
				name := strings.TrimPrefix(v, "!")
				found[name] = tool.AppendNew(found[name], pair[0])
			}
		}
		for name, in := range found {
			r.Field = strings.Join(in, ", ")
			uses[name] = append(uses[name], r)
		}
	}
	sides := func(from, to opn.Side, more ...string) []string {
		return append([]string{"source", from.Net, "source port", from.Port, "destination", to.Net, "destination port", to.Port}, more...)
	}
	for _, r := range rules {
		kind := words(when(r.Origin != opn.OriginRule, r.Origin), "filter rule")
		scan(reference{Kind: kind, UUID: r.UUID, Enabled: r.Enabled, Description: r.Description}, sides(r.Source, r.Destination, "overload table", cmp.Or(names[r.Row.Overload], r.Row.Overload))...)
	}
	for _, r := range nat {
		scan(reference{Kind: r.sort, UUID: r.uuid, Enabled: r.enabled, Description: r.description}, sides(r.source, r.destination, "target", r.target.Net, "target port", r.target.Port)...)
	}
	for _, a := range aliases {
		scan(reference{Kind: "alias", UUID: a.UUID, Enabled: a.Enabled, Description: a.Name}, "content", a.Content)
	}
	return uses
}
