package pihole

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/lists"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// UpdateDomain implements pihole_update_domain.
func (b *Box) UpdateDomain(ctx context.Context, args tools.PiholeUpdateDomainArgs) (tool.Result, error) {
	all, err := lists.Selectors([]string{args.Domain})
	if err != nil {
		return nil, err
	}
	return lists.Edit(ctx, b.Pihole, func(tx *lists.Tx) error {
		sel, err := tx.SelectEntries(ctx, all, args.Type, args.Kind)
		if err != nil {
			return err
		}
		matches := sel.Match(all[0])
		if len(all) > 1 || len(matches) > 1 {
			return errors.New("domain takes one entry")
		}
		found := matches[0].Own
		if found == nil {
			found = matches[0].Broader
		}
		e, err := lists.Only(found, strings.Join(strings.Fields(fmt.Sprint(args.Type, " ", args.Kind, " entry")), " "), args.Domain,
			"pihole_list_domains shows the entries, and pihole_block_domain or pihole_allow_domain adds one")
		if err != nil {
			return err
		}
		was := e
		override(&e.Comment, args.Comment)
		override(&e.Enabled, args.Enabled)
		if err := tx.SetGroups(&e.Groups, args.Groups); err != nil {
			return err
		}
		sel.Put(e)
		if !e.Enabled {
			tx.ExpectLifted(was)
		} else if args.Enabled != nil || args.Groups != nil {
			tx.Expect(e, e.Groups)
		}
		return nil
	})
}

// RemoveDomains implements pihole_remove_domains.
func (b *Box) RemoveDomains(ctx context.Context, args tools.PiholeRemoveDomainsArgs) (tool.Result, error) {
	all, err := lists.Selectors(args.Domains)
	if err != nil {
		return nil, err
	}
	return lists.Edit(ctx, b.Pihole, func(tx *lists.Tx) error {
		sel, err := tx.SelectEntries(ctx, all, args.Type, args.Kind)
		if err != nil {
			return err
		}
		var absent []string
		for _, m := range slices.Concat(slice.Each(all, sel.Match)...) {
			found := slices.Concat(m.Own, m.Broader)
			if len(found) == 0 {
				absent = append(absent, m.Text)
			}
			for _, e := range found {
				if e.Type != found[0].Type {
					return fmt.Errorf("nothing was changed: %s matches %s. Say which with type", tool.Quote(m.Text), tool.Some(slice.Each(found, rules.Entry.String)))
				}
				sel.Delete(e.Key())
				tx.ExpectLifted(e)
			}
		}
		if absent != nil {
			tx.Notef("No entry matches %s. To unblock what a subscribed list blocks, use pihole_allow_domain.", tool.Some(absent))
		}
		return nil
	})
}

// ListDomains implements pihole_list_domains.
func (b *Box) ListDomains(ctx context.Context, args tools.PiholeListDomainsArgs) (page tool.Page[tools.PiholeListDomainsRow], err error) {
	var g gather.Group
	reply := gather.Get(ctx, &g, "entries", b.API().ListDomains)
	book := gather.Get(ctx, &g, "groups", b.GroupBook)
	if err := g.Wait(); err != nil {
		return page, err
	}
	page.Paging, page.Notes = args.Paging, tool.Caveat(book.Ends.Unread)
	for _, d := range reply.Domains {
		otherSort := cmp.Or(args.Type, d.Type) != d.Type || cmp.Or(args.Kind, d.Kind) != d.Kind
		if otherSort || args.Contains != "" && !tool.Contains(args.Contains, d.Domain, d.Unicode, d.Comment) {
			continue
		}
		e := rules.EntryOf(d, book.Names)
		page.Add(tools.PiholeListDomainsRow{
			ID: d.ID, Domain: d.Domain, Type: string(d.Type), Kind: string(d.Kind), Enabled: d.Enabled, Groups: e.Groups, Comment: d.Comment, Ends: book.Ends.Of(e),
		})
	}
	return page, nil
}
