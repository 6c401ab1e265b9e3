package pihole

import (
	"encoding/json"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// The kinds, by the names that the journal has for them.
const (
	kindBlocking = "pihole.blocking"
	kindSetting  = "pihole.setting"
	kindGroup    = "pihole.group"
	kindClient   = "pihole.client"
	kindList     = "pihole.list"
	kindEntry    = "pihole.domain"
)

func (blockingKind) Name() string  { return kindBlocking }
func (settingKind) Name() string   { return kindSetting }
func (k listKind[T]) Name() string { return k.store.Name() }
func (groupStore) Name() string    { return kindGroup }
func (clientStore) Name() string   { return kindClient }
func (listStore) Name() string     { return kindList }
func (entryStore) Name() string    { return kindEntry }

// The objects of those kinds implement [change.Stored].

func (e entry) Store() journal.State {
	return journal.Domain{Domain: e.Domain, Type: string(e.Type), Kind: string(e.Kind), Enabled: e.Enabled, Groups: e.Groups, Comment: e.Comment, Unknown: e.Unknown}
}

func (entry) Restore(data json.RawMessage) (entry, error) {
	s, err := journal.Decode[journal.Domain](data)
	return entry{
		Domain: s.Domain, Type: pihole.DomainType(s.Type), Kind: pihole.DomainKind(s.Kind),
		Enabled: s.Enabled, Groups: s.Groups, Comment: s.Comment, carried: carried{s.Unknown},
	}, err
}

func (g group) Store() journal.State {
	return journal.Group{Name: g.Name, Enabled: g.Enabled, Comment: g.Comment, Unknown: g.Unknown}
}

func (group) Restore(data json.RawMessage) (group, error) {
	s, err := journal.Decode[journal.Group](data)
	return group{Name: s.Name, Enabled: s.Enabled, Comment: s.Comment, carried: carried{s.Unknown}}, err
}

func (c client) Store() journal.State {
	return journal.Client{Client: c.Client, Groups: c.Groups, Comment: c.Comment, Unknown: c.Unknown}
}

func (client) Restore(data json.RawMessage) (client, error) {
	s, err := journal.Decode[journal.Client](data)
	return client{Client: s.Client, Groups: s.Groups, Comment: s.Comment, carried: carried{s.Unknown}}, err
}

func (l list) Store() journal.State {
	return journal.List{URL: l.URL, Type: string(l.Type), Enabled: l.Enabled, Groups: l.Groups, Comment: l.Comment, Unknown: l.Unknown}
}

func (list) Restore(data json.RawMessage) (list, error) {
	s, err := journal.Decode[journal.List](data)
	return list{URL: s.URL, Type: pihole.ListType(s.Type), Enabled: s.Enabled, Groups: s.Groups, Comment: s.Comment, carried: carried{s.Unknown}}, err
}

func (b blocking) Store() journal.State {
	s := journal.Blocking{Enabled: b.Enabled}
	if b.Until != 0 {
		s.Until = b.Until.Time().Truncate(time.Second)
	}
	return s
}

// Restore allows for a timer that has run out since.
func (blocking) Restore(data json.RawMessage) (blocking, error) {
	s, err := journal.Decode[journal.Blocking](data)
	if !s.Until.IsZero() && time.Now().After(s.Until) {
		return blocking{Enabled: !s.Enabled}, err
	}
	return blocking{s.Enabled, tool.At(s.Until)}, err
}

func (s setting) Store() journal.State { return journal.Setting{Key: s.Name, Value: s.Value} }

func (setting) Restore(data json.RawMessage) (setting, error) {
	s, err := journal.Decode[journal.Setting](data)
	return setting{Name: s.Key, Value: s.Value}, err
}
