package pf

import (
	"maps"
	"slices"
	"strings"
)

// Interfaces maps the identifiers of interfaces and groups to their labels.
type Interfaces map[string]string

// Identifier returns the interface that an identifier or a label means.
func (all Interfaces) Identifier(name string) (string, bool) {
	if _, ok := all[name]; ok {
		return name, true
	}
	for _, id := range slices.Sorted(maps.Keys(all)) {
		if strings.EqualFold(all[id], name) || strings.EqualFold(id, name) {
			return id, true
		}
	}
	return name, false
}
