package journal

import (
	"encoding/json"
	"slices"
	"time"
)

// A Record is the edits to one kind of object.
type Record struct {
	Kind  string `json:"kind"`
	Edits []Edit `json:"edits"`
	// Refs has the [Identity.ID] of each object that the edits refer to by name, so that it is found after a rename.
	Refs map[string]string `json:"refs,omitempty"`
}

// An Edit holds an object's [State] before and after. Before is absent for a creation, and After for a deletion.
type Edit struct {
	Key    string          `json:"key"`
	Before json.RawMessage `json:"before,omitempty"`
	After  json.RawMessage `json:"after,omitempty"`
	// Was and Is identify the object before and after the edit, where the box has such a thing.
	Was Identity `json:"was,omitzero"`
	Is  Identity `json:"is,omitzero"`
	// Until is when it was to end, if it was taken over from a timed change.
	Until time.Time `json:"until,omitzero"`
}

// An Identity tells an object from a later one with the same key and content.
type Identity struct {
	ID       string `json:"id"`       // unique on the box, among all kinds
	Modified int64  `json:"modified"` // differs after someone has saved the object
}

// hasEmptyEdit reports whether an edit has neither state, which no writer leaves.
func (r Record) hasEmptyEdit() bool {
	return slices.ContainsFunc(r.Edits, func(e Edit) bool { return e.Before == nil && e.After == nil })
}
