package pihole

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// UpdateDomain implements pihole_update_domain.
func (b *Box) UpdateDomain(ctx context.Context, args tools.PiholeUpdateDomainArgs) (tool.Result, error) {
	all, err := selectors([]string{args.Domain})
	if err != nil {
		return nil, err
	}
	return b.editLists(ctx, func(tx *listTx) error {
		sel, err := tx.selectEntries(ctx, all, args.Type, args.Kind)
		if err != nil {
			return err
		}
		matches := sel.match(all[0])
		if len(all) > 1 || len(matches) > 1 {
			return errors.New("domain takes one entry")
		}
		found := matches[0].own
		if found == nil {
			found = matches[0].broader
		}
		e, err := only(found, strings.Join(strings.Fields(fmt.Sprint(args.Type, " ", args.Kind, " entry")), " "), args.Domain,
			"pihole_list_domains shows the entries, and pihole_block_domain or pihole_allow_domain adds one")
		if err != nil {
			return err
		}
		was := e
		override(&e.Comment, args.Comment)
		override(&e.Enabled, args.Enabled)
		if err := tx.setGroups(&e.Groups, args.Groups); err != nil {
			return err
		}
		sel.Put(e)
		if !e.Enabled {
			tx.expectLifted(was)
		} else if args.Enabled != nil || args.Groups != nil {
			tx.expect(e, e.Groups)
		}
		return nil
	})
}

// RemoveDomains implements pihole_remove_domains.
func (b *Box) RemoveDomains(ctx context.Context, args tools.PiholeRemoveDomainsArgs) (tool.Result, error) {
	all, err := selectors(args.Domains)
	if err != nil {
		return nil, err
	}
	return b.editLists(ctx, func(tx *listTx) error {
		sel, err := tx.selectEntries(ctx, all, args.Type, args.Kind)
		if err != nil {
			return err
		}
		var absent []string
		for _, m := range slices.Concat(tool.Each(all, sel.match)...) {
			found := slices.Concat(m.own, m.broader)
			if len(found) == 0 {
				absent = append(absent, m.text)
			}
			for _, e := range found {
				if e.Type != found[0].Type {
					return fmt.Errorf("nothing was changed: %s matches %s. Say which with type", tool.Quote(m.text), tool.Some(tool.Each(found, entry.String)))
				}
				sel.Delete(e.Key())
				tx.expectLifted(e)
			}
		}
		if absent != nil {
			tx.Notef("No entry matches %s. To unblock what a subscribed list blocks, use pihole_allow_domain.", tool.Some(absent))
		}
		return nil
	})
}
