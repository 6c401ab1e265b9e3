package opnsense

import (
	"encoding/json"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
)

// The objects whose edits can be undone implement [change.Stored].

func (it item) Store() journal.State { return journal.Item{UUID: it.UUID, Fields: it.Fields} }

func (item) Restore(data json.RawMessage) (item, error) {
	s, err := journal.Decode[journal.Item](data)
	return item{UUID: s.UUID, Fields: s.Fields}, err
}

func (e entry) Store() journal.State {
	return journal.AliasEntry{Alias: e.Alias, Address: e.Address, MAC: e.MAC, Name: e.Name}
}

func (entry) Restore(data json.RawMessage) (entry, error) {
	s, err := journal.Decode[journal.AliasEntry](data)
	return entry{s.Alias, s.Address, owner{s.MAC, s.Name}}, err
}

func (s serviceState) Store() journal.State { return journal.Service{ID: s.ID, Running: s.Running} }

func (serviceState) Restore(data json.RawMessage) (serviceState, error) {
	s, err := journal.Decode[journal.Service](data)
	return serviceState{ID: s.ID, Running: s.Running}, err
}
