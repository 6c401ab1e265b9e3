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
	ends    string            // set only by reads that show it
	Domain  string            `json:"domain"`
	Type    pihole.DomainType `json:"type"`
	Kind    pihole.DomainKind `json:"kind"`
	Enabled bool              `json:"enabled"`
	Groups  []string          `json:"groups"`
	Comment string            `json:"comment,omitempty"`
	carried
	stamps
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
	r := ftl.NewReader(s.api)
	convert := func(d pihole.Domain) entry { return entryOf(d, names) }
	all := func() ([]entry, error) {
		reply, err := r.ListDomains(ctx)
		return rowsOf(r, "domains", reply.Domains, err, convert)
	}
	if len(keys) == 0 || len(keys) > few {
		return all()
	}
	var rows []entry
	for _, key := range keys {
		part := strings.SplitN(key, " ", 3)
		e := entry{Type: pihole.DomainType(part[0]), Kind: pihole.DomainKind(part[1]), Domain: part[2]}
		if len(key) > 500 || ftl.HasDotSegment(e.Domain) {
			return all()
		}
		reply, err := r.GetDomain(ctx, e.Type, e.Kind, e.Domain)
		if ftl.Unaddressable(err) {
			return all()
		}
		found, err := rowsOf(r, "domains", reply.Domains, err, convert)
		if err != nil {
			return nil, err
		}
		rows = append(rows, found...)
	}
	return rows, nil
}

func entriesOf(domains []pihole.Domain, names tool.GroupNames) []entry {
	return tool.Each(domains, func(d pihole.Domain) entry { return entryOf(d, names) })
}

func entryOf(d pihole.Domain, names tool.GroupNames) entry {
	return entry{
		id: d.ID, stamps: stamps{d.DateAdded, d.DateModified},
		Domain: d.Domain, Type: d.Type, Kind: d.Kind, Enabled: d.Enabled, Groups: names.Of(d.Groups), Comment: d.Comment,
	}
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
			return ftl.Carrying(s.api, first.Unknown).AddDomains(ctx, first.Type, first.Kind, body)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s entryStore) Replace(ctx context.Context, _, e entry, ids groupIDs) error {
	body := pihole.ReplaceDomainBody{Type: e.Type, Kind: e.Kind, Enabled: e.Enabled, Groups: ids.of(e.Groups), Comment: e.Comment}
	return ftl.Carrying(s.api, e.Unknown).ReplaceDomain(ctx, e.Type, e.Kind, e.Domain, body)
}

func (s entryStore) Remove(ctx context.Context, rows []entry) error {
	item := func(e entry) pihole.DeleteDomainsBodyItem {
		return pihole.DeleteDomainsBodyItem{Item: e.Domain, Type: e.Type, Kind: e.Kind}
	}
	return inBatches(ctx, rows, item, s.api.DeleteDomains)
}

// Check guards redirects, which can send a device anywhere, and this server's password with it.
func (s entryStore) Check(edit change.Edit[entry]) error {
	e := edit.After
	if e == nil || !e.Enabled || !changesAnswers(edit) || !redirects(e.Domain) {
		return nil
	}
	s.tx.Riskf("%s redirects names to an address of its choosing (;reply=)", tool.Quote(e.Domain))
	matching := indexEntries([]entry{*e}).matching
	for _, name := range s.own {
		if matching(name) != nil {
			return fmt.Errorf("%s is refused: it matches %s, the name by which this server reaches a box", tool.Quote(e.Domain), name)
		}
	}
	return nil
}
