package store

import (
	"encoding/json"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
)

// Store implements [change.Stored].
func (it Item) Store() journal.State { return journal.Item{UUID: it.UUID, Fields: it.Fields} }

// Restore implements [change.Stored].
func (Item) Restore(data json.RawMessage) (Item, error) {
	s, err := journal.Decode[journal.Item](data)
	return Item{UUID: s.UUID, Fields: s.Fields}, err
}

// Store implements [change.Stored].
func (e Entry) Store() journal.State {
	return journal.AliasEntry{Alias: e.Alias, Address: e.Address, MAC: e.MAC, Name: e.Name}
}

// Restore implements [change.Stored].
func (Entry) Restore(data json.RawMessage) (Entry, error) {
	s, err := journal.Decode[journal.AliasEntry](data)
	return Entry{s.Alias, s.Address, Owner{s.MAC, s.Name}}, err
}

// Store implements [change.Stored].
func (s ServiceState) Store() journal.State { return journal.Service{ID: s.ID, Running: s.Running} }

// Restore implements [change.Stored].
func (ServiceState) Restore(data json.RawMessage) (ServiceState, error) {
	s, err := journal.Decode[journal.Service](data)
	return ServiceState{ID: s.ID, Running: s.Running}, err
}
