package model

import "slices"

// An Access says what the item tools may do with a model. The zero value refuses everything.
type Access uint8

// The classes that access.yaml gives to models.
const (
	Refused Access = iota
	Read           // its items are listed, and never written
	Write          // a write is put in force at once
	Staged         // a write is checked for a lock-out, and waits for the guarded apply
	Trial          // like Staged, but the check cannot be complete, so a write needs confirm
)

// A Class is the entry of access.yaml for one model.
type Class struct {
	Model  string // its name in the table
	Access Access
	Reason string // why it is not written, or why a write needs confirm
	Noun   string // what people call one item
	About  string // what else people may search for

	// A text field can be set only if one of these lists names it, or if it is the item's description.
	Words   []string // fields that go into a config file without quotes
	Phrases []string // fields that may also hold spaces

	// Closed lists fields of other types that cannot be set.
	Closed []string
}

// Writable reports whether items may be added, changed and deleted.
func (c Class) Writable() bool { return c.Access >= Write }

// Classes is a list of the models that have a class.
type Classes []Class

// Of returns the class of a model. One that has none is refused.
func (all Classes) Of(name string) Class {
	i := slices.IndexFunc(all, func(c Class) bool { return c.Model == name })
	if i < 0 {
		return Class{Model: name, Reason: "it has not been classed as safe"}
	}
	return all[i]
}
