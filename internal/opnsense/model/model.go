// Package model describes the lists of OPNsense's configuration, such as the
// host overrides: the operations on their items, and the items' fields.
// The table of all of them is generated, as opnsense.Models.
package model

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// A Model is one list of the configuration.
type Model struct {
	// Name comes from the endpoints: unbound/settings/add_host_override gives unbound/settings/host_override.
	Name string
	// Wrapper is the member of a request or a reply that holds an item.
	Wrapper string

	// Get, Set and Delete take a uuid. Get without one returns the defaults.
	Search, Get, Add, Set, Delete *rest.Operation
	// Apply puts saved items in force. It is nil if the API has no such operation.
	Apply *rest.Operation
	// Status tells whether the service that Apply restarts is running. It is nil if there is none.
	Status *rest.Operation

	// FieldsJSON holds the fields as text, which costs nothing until [Model.Fields] decodes it.
	FieldsJSON string
}

// decoded holds the fields of the models that have been used, by FieldsJSON.
var decoded sync.Map

// Fields returns the fields of an item, sorted by name. The caller must not change them.
func (m *Model) Fields() []Field {
	if fields, ok := decoded.Load(m.FieldsJSON); ok {
		return fields.([]Field)
	}
	var fields []Field
	if err := json.Unmarshal([]byte(m.FieldsJSON), &fields); err != nil {
		panic(fmt.Sprintf("the generated fields of %s are damaged: %v", m.Name, err))
	}
	decoded.Store(m.FieldsJSON, fields)
	return fields
}

// Field returns the field of that name, and whether there is one.
func (m *Model) Field(name string) (Field, bool) {
	fields := m.Fields()
	i, found := slices.BinarySearchFunc(fields, name, func(f Field, name string) int { return strings.Compare(f.Name, name) })
	if !found {
		return Field{}, false
	}
	return fields[i], true
}

// A Table is a list of models, sorted by name.
type Table []*Model

// Find returns the model of that name, or nil.
func (t Table) Find(name string) *Model {
	i, found := slices.BinarySearchFunc(t, name, func(m *Model, name string) int { return strings.Compare(m.Name, name) })
	if !found {
		return nil
	}
	return t[i]
}
