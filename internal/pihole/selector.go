package pihole

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/change"
)

// A selector is one line of a caller's text for existing entries. It is tried
// as an entry's own text first, since a regex can look like anything else.
type selector struct {
	text  string
	names []pasted // what it holds when read as a pasted line
}

// A selection is the entries that some selectors could mean.
type selection struct {
	*change.Table[entry]
	of   pihole.DomainType // empty for both
	kind pihole.DomainKind
	byID map[string]entry
}

// selectors reads names, regexes, ids and pasted lists alike.
func selectors(items []string) (all []selector, err error) {
	var (
		parser lineParser
		count  int
	)
	for _, line := range lines(items) {
		names, err := parser.parse(line)
		if !strings.Contains(line, "://") && strings.ContainsAny(line, "/;") && !strings.ContainsAny(line, " \t") && slices.ContainsFunc(names, func(p pasted) bool {
			return !strings.Contains(p.name, ".") || strings.Contains(line, "/")
		}) {
			names = nil // a regex with a slash or an option, whose pieces are not what was meant
		}
		if names != nil || err != nil || !strings.ContainsAny(line, " \t") {
			all, count = append(all, selector{line, names}), count+max(len(names), 1)
		}
		if count > maxBatch {
			return nil, errTooMany
		}
	}
	if all == nil {
		return nil, errors.New("no domain was given")
	}
	return all, nil
}

// keys returns the keys that entries like e have, of each type that is selected.
func (sel selection) keys(e entry) (keys []string) {
	for _, e.Type = range []pihole.DomainType{pihole.DomainTypeDeny, pihole.DomainTypeAllow} {
		if sel.admits(e) && !strings.ContainsFunc(e.Domain, unicode.IsControl) {
			keys = append(keys, e.Key())
		}
	}
	return keys
}

func (sel selection) admits(e entry) bool {
	return (sel.of == "" || sel.of == e.Type) && (sel.kind == "" || sel.kind == e.Kind)
}

func (sel selection) verbatimKeys(text string) []string {
	return append(sel.keys(entry{Domain: text, Kind: pihole.DomainKindRegex}), sel.keys(entry{Domain: text, Kind: pihole.DomainKindExact})...)
}

// nameKeys returns a name's own keys, and those that subdomains would have made of it.
func (sel selection) nameKeys(p pasted) (own, wider []string) {
	if p.exception && sel.of == pihole.DomainTypeDeny {
		return nil, nil
	} else if p.exception {
		sel.of = pihole.DomainTypeAllow
	}
	if own = sel.keys(p.entry("")); !p.subdomains {
		wider = sel.keys(pasted{name: p.name, subdomains: true}.entry(""))
	}
	return own, wider
}

func (tx *listTx) selectEntries(ctx context.Context, all []selector, of pihole.DomainType, kind pihole.DomainKind) (sel selection, err error) {
	sel = selection{of: of, kind: kind, byID: map[string]entry{}}
	var keys []string
	for _, s := range all {
		if _, err := strconv.Atoi(s.text); err == nil {
			if err := refuseID(ctx, s.text); err != nil {
				return sel, err
			}
			keys = nil // an id can be found only by reading everything
			break
		}
		keys = append(keys, sel.verbatimKeys(s.text)...)
		for _, p := range s.names {
			own, wider := sel.nameKeys(p)
			keys = append(append(keys, own...), wider...)
		}
	}
	if sel.Table, err = tx.entries(ctx, union(keys)...); err != nil {
		return sel, err
	}
	for _, e := range sel.Where(sel.admits) {
		sel.byID[strconv.FormatInt(e.id, 10)] = e
	}
	return sel, nil
}

// A match is the entries that one name means.
type match struct {
	text         string
	own, broader []entry
}

func (sel selection) match(s selector) (matches []match) {
	get := func(keys []string) (found []entry) {
		for _, key := range union(keys) {
			if e, ok := sel.Get(key); ok {
				found = append(found, e)
			}
		}
		return found
	}
	if e, ok := sel.byID[s.text]; ok {
		return []match{{text: s.text, own: []entry{e}}}
	}
	verbatim := sel.verbatimKeys(s.text)
	if len(s.names) == 0 || len(s.names) > 1 && get(verbatim) != nil {
		return []match{{text: s.text, own: get(verbatim)}}
	}
	for _, p := range s.names {
		own, wider := sel.nameKeys(p)
		matches = append(matches, match{p.name, get(append(own, verbatim...)), get(wider)})
	}
	return matches
}
