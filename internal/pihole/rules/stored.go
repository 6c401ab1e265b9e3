package rules

import (
	"encoding/json"
	"fmt"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
)

// The kinds, by the names that the journal has for them.
const (
	KindBlocking = "pihole.blocking"
	KindSetting  = "pihole.setting"
	KindGroup    = "pihole.group"
	KindClient   = "pihole.client"
	KindList     = "pihole.list"
	KindEntry    = "pihole.domain"
)

func (groupStore) Name() string  { return KindGroup }
func (clientStore) Name() string { return KindClient }
func (listStore) Name() string   { return KindList }
func (entryStore) Name() string  { return KindEntry }

// Store implements [change.Stored].
func (e Entry) Store() journal.State {
	return journal.Domain{Domain: e.Domain, Type: string(e.Type), Kind: string(e.Kind), Enabled: e.Enabled, Groups: e.Groups, Comment: e.Comment, Unknown: e.Unknown}
}

// Restore implements [change.Stored].
func (Entry) Restore(data json.RawMessage) (Entry, error) {
	s, err := journal.Decode[journal.Domain](data)
	return Entry{
		Domain: s.Domain, Type: pihole.DomainType(s.Type), Kind: pihole.DomainKind(s.Kind),
		Enabled: s.Enabled, Groups: s.Groups, Comment: s.Comment, carried: carried{s.Unknown},
	}, err
}

// Store implements [change.Stored].
func (g Group) Store() journal.State {
	return journal.Group{Name: g.Name, Enabled: g.Enabled, Comment: g.Comment, Unknown: g.Unknown}
}

// Restore implements [change.Stored].
func (Group) Restore(data json.RawMessage) (Group, error) {
	s, err := journal.Decode[journal.Group](data)
	return Group{Name: s.Name, Enabled: s.Enabled, Comment: s.Comment, carried: carried{s.Unknown}}, err
}

// Store implements [change.Stored].
func (c Client) Store() journal.State {
	return journal.Client{Client: c.Client, Groups: c.Groups, Comment: c.Comment, Unknown: c.Unknown}
}

// Restore implements [change.Stored].
func (Client) Restore(data json.RawMessage) (Client, error) {
	s, err := journal.Decode[journal.Client](data)
	return Client{Client: s.Client, Groups: s.Groups, Comment: s.Comment, carried: carried{s.Unknown}}, err
}

// Store implements [change.Stored].
func (l List) Store() journal.State {
	return journal.List{URL: l.URL, Type: string(l.Type), Enabled: l.Enabled, Groups: l.Groups, Comment: l.Comment, Unknown: l.Unknown}
}

// Restore implements [change.Stored].
func (List) Restore(data json.RawMessage) (List, error) {
	s, err := journal.Decode[journal.List](data)
	return List{URL: s.URL, Type: pihole.ListType(s.Type), Enabled: s.Enabled, Groups: s.Groups, Comment: s.Comment, carried: carried{s.Unknown}}, err
}

// stamps are the times that FTL keeps with a row. The id alone does not identify
// one: after a gravity run FTL hands out the ids of deleted rows again.
type stamps struct {
	added    int64
	Modified int64 `json:"-"`
}

// Path implements [Row] for clients and entries.
func (stamps) Path() string { return "" }

func (s stamps) identity(table string, id int64) journal.Identity {
	if s.added == 0 { // the row was not read from FTL
		return journal.Identity{}
	}
	return journal.Identity{ID: fmt.Sprintf("%s %d@%d", table, id, s.added), Modified: s.Modified}
}

// Identity implements [change.Identified].
func (g Group) Identity() journal.Identity { return g.identity("group", g.ID) }

// Identity implements [change.Identified].
func (c Client) Identity() journal.Identity { return c.identity("client", c.ID) }

// Identity implements [change.Identified].
func (l List) Identity() journal.Identity { return l.identity("list", l.ID) }

// Identity implements [change.Identified].
func (e Entry) Identity() journal.Identity { return e.identity("domain", e.ID) }
