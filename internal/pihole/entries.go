package pihole

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A selector is a caller's text for existing entries, with the keys it could mean.
type selector struct {
	text  string
	keys  []string // what it spells out
	wider []string // the entries that subdomains would have made of it
}

func newSelector(text string, p pasted, of pihole.DomainType, kind pihole.DomainKind) selector {
	s := selector{text: text}
	for _, t := range []pihole.DomainType{pihole.DomainTypeDeny, pihole.DomainTypeAllow} {
		add := func(keys *[]string, e entry) {
			if (of == "" || of == t) && (kind == "" || kind == e.Kind) && !strings.ContainsFunc(e.Domain, unicode.IsControl) {
				*keys = tool.AppendNew(*keys, e.Key())
			}
		}
		add(&s.keys, entry{Domain: text, Type: t, Kind: pihole.DomainKindRegex})
		add(&s.keys, entry{Domain: text, Type: t, Kind: pihole.DomainKindExact})
		if p.name != "" {
			add(&s.keys, p.entry(t))
		}
		if p.name != "" && !p.subdomains {
			add(&s.wider, pasted{p.name, true}.entry(t))
		}
	}
	return s
}

// selectors reads names, regexes, ids and pasted lists alike.
func selectors(items []string, of pihole.DomainType, kind pihole.DomainKind) (all []selector, err error) {
	for _, line := range lines(items) {
		// A regex can pass for a URL, whose host is not what was meant.
		names, err := parseLine(line, true)
		if len(names) == 1 && strings.ContainsAny(line, "/:") && !strings.Contains(line, "://") && !strings.ContainsAny(line, " \t") {
			names = nil
		}
		switch {
		case len(names) > 1:
			for _, p := range names {
				all = append(all, newSelector(p.name, p, of, kind))
			}
		case len(names) == 1:
			all = append(all, newSelector(line, names[0], of, kind))
		case err != nil || !strings.ContainsAny(line, " \t"):
			all = append(all, newSelector(line, pasted{}, of, kind))
		}
		if len(all) > maxBatch {
			return nil, errTooMany
		}
	}
	if all == nil {
		return nil, errors.New("no domain was given")
	}
	return all, nil
}

// A selection finds what selectors mean.
type selection struct {
	*change.Table[entry]
	byID map[string]entry
}

func (tx *listTx) selectEntries(ctx context.Context, all []selector, of pihole.DomainType, kind pihole.DomainKind) (selection, error) {
	var keys []string
	for _, s := range all {
		if _, err := strconv.Atoi(s.text); err == nil {
			keys = nil // an id can be found only by reading everything
			break
		}
		keys = append(append(keys, s.keys...), s.wider...)
	}
	entries, err := tx.entries(ctx, keys...)
	if err != nil {
		return selection{}, err
	}
	sel := selection{entries, map[string]entry{}}
	for _, e := range entries.All() {
		if (of == "" || of == e.Type) && (kind == "" || kind == e.Kind) {
			sel.byID[strconv.FormatInt(e.id, 10)] = e
		}
	}
	return sel, nil
}

func (sel selection) find(keys []string) (found []entry) {
	for _, key := range keys {
		if e, ok := sel.Get(key); ok {
			found = append(found, e)
		}
	}
	return found
}

// orID falls back on reading the text as an id.
func (sel selection) orID(found []entry, text string) []entry {
	if e, ok := sel.byID[text]; ok && found == nil {
		return []entry{e}
	}
	return found
}

// UpdateDomain implements pihole_update_domain.
func (b *Box) UpdateDomain(ctx context.Context, args tools.PiholeUpdateDomainArgs) (tool.Result, error) {
	all, err := selectors([]string{args.Domain}, args.Type, args.Kind)
	if err != nil {
		return nil, err
	} else if len(all) > 1 {
		return nil, errors.New("domain takes one entry")
	}
	return b.editLists(ctx, func(tx *listTx) error {
		sel, err := tx.selectEntries(ctx, all, args.Type, args.Kind)
		if err != nil {
			return err
		}
		found := sel.find(all[0].keys)
		if found == nil {
			found = sel.find(all[0].wider)
		}
		e, err := only(sel.orID(found, all[0].text), strings.Join(strings.Fields(fmt.Sprint(args.Type, " ", args.Kind, " entry")), " "), args.Domain,
			"pihole_list_domains shows the entries, and pihole_block_domain or pihole_allow_domain adds one")
		if err != nil {
			return err
		}
		override(&e.Comment, args.Comment)
		override(&e.Enabled, args.Enabled)
		if err := tx.setGroups(&e.Groups, args.Groups); err != nil {
			return err
		}
		sel.Put(e)
		return nil
	})
}

// RemoveDomains implements pihole_remove_domains.
func (b *Box) RemoveDomains(ctx context.Context, args tools.PiholeRemoveDomainsArgs) (tool.Result, error) {
	all, err := selectors(args.Domains, args.Type, args.Kind)
	if err != nil {
		return nil, err
	}
	return b.editLists(ctx, func(tx *listTx) error {
		sel, err := tx.selectEntries(ctx, all, args.Type, args.Kind)
		if err != nil {
			return err
		}
		var absent []string
		for _, s := range all {
			found := sel.orID(sel.find(slices.Concat(s.keys, s.wider)), s.text)
			if found == nil {
				absent = append(absent, s.text)
			}
			for _, e := range found {
				if e.Type != found[0].Type {
					return fmt.Errorf("nothing was changed: %s matches %s. Say which with type", tool.Quote(s.text), tool.Some(each(found, entry.String)))
				}
				sel.Delete(e.Key())
			}
		}
		if absent != nil {
			tx.Notef("No entry matches %s. To unblock what a subscribed list blocks, use pihole_allow_domain.", tool.Some(absent))
		}
		return nil
	})
}
