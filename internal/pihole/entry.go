package pihole

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// An entry allows or denies an exact name or a regex.
type entry struct {
	id      int64
	Domain  string            `json:"domain"`
	Type    pihole.DomainType `json:"type"`
	Kind    pihole.DomainKind `json:"kind"`
	Enabled bool              `json:"enabled"`
	Groups  []string          `json:"groups"`
	Comment string            `json:"comment,omitempty"`
}

func (e entry) Key() string    { return string(e.Type) + " " + string(e.Kind) + " " + e.Domain }
func (e entry) String() string { return e.Key() }
func (e entry) effect() string { return fmt.Sprint(e.Enabled, e.Groups) }

// sort is the same for the entries that one POST can create.
func (e entry) sort() string {
	e.Domain = ""
	return string(rest.JSON(e))
}

type entryStore struct {
	api pihole.API
	tx  *listTx
	own []string // names that must keep resolving
}

func (tx *listTx) entries(ctx context.Context, keys ...string) (*change.Table[entry], error) {
	own, err := tx.box.ownNames(ctx)
	if err != nil {
		return nil, err
	}
	return open(ctx, tx, entryStore{tx.box.api, tx, own}, keys...)
}

// Load asks for a few entries one by one, which is quicker than reading thousands.
func (s entryStore) Load(ctx context.Context, keys []string, names tool.GroupNames) ([]entry, error) {
	const few = 12
	convert := func(d pihole.Domain) entry { return entryOf(d, names) }
	unaddressable := func(key string) bool { return ftl.HasDotSegment(strings.SplitN(key, " ", 3)[2]) || len(key) > 500 }
	if len(keys) == 0 || len(keys) > few || slices.ContainsFunc(keys, unaddressable) {
		reply, err := s.api.ListDomains(ctx)
		return rowsOf(reply.Domains, err, convert)
	}
	var rows []entry
	for _, key := range keys {
		part := strings.SplitN(key, " ", 3)
		reply, err := s.api.GetDomain(ctx, pihole.DomainType(part[0]), pihole.DomainKind(part[1]), part[2])
		if err != nil {
			return nil, err
		}
		rows = append(rows, tool.Each(reply.Domains, convert)...)
	}
	return rows, nil
}

func entryOf(d pihole.Domain, names tool.GroupNames) entry {
	return entry{d.ID, d.Domain, d.Type, d.Kind, d.Enabled, names.Of(d.Groups), d.Comment}
}

func (s entryStore) Add(ctx context.Context, rows []entry, ids groupIDs) error {
	var order []string
	batches := map[string][]entry{}
	for _, e := range rows {
		sort := e.sort()
		if batches[sort] == nil {
			order = append(order, sort)
		}
		batches[sort] = append(batches[sort], e)
	}
	for _, sort := range order {
		batch, first := batches[sort], batches[sort][0]
		body := pihole.AddDomainsBody{Enabled: first.Enabled, Groups: ids.of(first.Groups), Comment: first.Comment}
		if slices.Equal(body.Groups, []int64{defaultGroup}) {
			body.Groups = nil // the same outcome, without a second commit for each item
		}
		err := inBatches(ctx, batch, func(e entry) string { return e.Domain }, func(ctx context.Context, domains []string) error {
			body.Domain = domains
			return s.api.AddDomains(ctx, first.Type, first.Kind, body)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s entryStore) Replace(ctx context.Context, _, e entry, ids groupIDs) error {
	if ftl.HasDotSegment(e.Domain) {
		return errNoPath
	}
	body := pihole.ReplaceDomainBody{Type: e.Type, Kind: e.Kind, Enabled: e.Enabled, Groups: ids.of(e.Groups), Comment: e.Comment}
	return s.api.ReplaceDomain(ctx, e.Type, e.Kind, e.Domain, body)
}

func (s entryStore) Remove(ctx context.Context, rows []entry) error {
	item := func(e entry) pihole.DeleteDomainsBodyItem {
		return pihole.DeleteDomainsBodyItem{Item: e.Domain, Type: e.Type, Kind: e.Kind}
	}
	return inBatches(ctx, rows, item, s.api.DeleteDomains)
}

// Check looks at an entry whenever it starts to apply, or to apply to others.
func (s entryStore) Check(edit change.Edit[entry]) error {
	e := edit.After
	if e == nil || !e.Enabled || edit.Before != nil && edit.Before.effect() == e.effect() {
		return nil
	}
	rule, err := compile(*e)
	if rule.redirects {
		s.tx.Riskf("%s redirects names to an address of its choosing (;reply=)", tool.Quote(e.Domain))
	}
	if e.Type == pihole.DomainTypeAllow {
		if err == nil && rule.catchAll() {
			s.tx.Riskf("%s allows nearly every name, which ends all blocking for the devices it applies to", tool.Quote(e.Domain))
		}
		return nil
	}
	if err != nil {
		s.tx.Riskf("%s could not be checked for matching every name (%v), and FTL may reject it too", tool.Quote(e.Domain), err)
		return nil
	}
	if rule.catchAll() {
		s.tx.Riskf("%s blocks nearly every name, which takes DNS down for the devices it applies to", tool.Quote(e.Domain))
	}
	for _, name := range s.own {
		switch {
		case !rule.matches(name):
		case rule.redirects || slices.Contains(e.Groups, s.tx.defaultName()):
			return fmt.Errorf("%s is refused: it matches %s, the name by which this server reaches a box", tool.Quote(e.Domain), name)
		default:
			s.tx.Riskf("%s blocks %s, the name of a box, which locks this server out if it is in one of those groups", tool.Quote(e.Domain), name)
		}
	}
	return nil
}
