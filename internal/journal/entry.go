package journal

import (
	"bytes"
	"encoding/json"
	"slices"
	"time"
)

// A Status is how far a change has come.
type Status string

// An entry starts as Writing, which its writer replaces before it unlocks the box.
const (
	Writing   Status = "writing"
	Done      Status = "done"
	Undone    Status = "undone"
	Expired   Status = "expired"
	TakenBack Status = "taken back" // it failed or was cut off, and nothing of it is left
	Unclear   Status = "unclear"    // it failed or was cut off, and some of it may be left
)

// An Entry is what is known of one change, apart from its [Record]s.
type Entry struct {
	Version int       `json:"version"`
	ID      string    `json:"id"`
	Time    time.Time `json:"time"`
	Tool    string    `json:"tool"`
	Status  Status    `json:"status"`
	What    []string  `json:"what"`  // the first few objects
	Count   int       `json:"count"` // of all of them
	Size    int       `json:"size"`  // of its records, in bytes
	// Final marks a change that cannot be undone.
	Final bool `json:"final,omitempty"`
	// Undoes is the change that this one took back.
	Undoes string `json:"undoes,omitempty"`
	// Ends is when the change is to be taken back.
	Ends time.Time `json:"ends,omitzero"`
	// Staged marks a change that is saved, but waits for an apply.
	Staged bool `json:"staged,omitempty"`
	// Trial is set on an apply, which stands only once it is confirmed.
	Trial   *Trial `json:"trial,omitempty"`
	Problem string `json:"problem,omitempty"`
}

// A Trial is what an apply put into effect.
type Trial struct {
	Revision string   `json:"revision"`        // what the caller knows it by
	Covers   []string `json:"covers"`          // the staged changes
	Timer    string   `json:"timer,omitempty"` // the revision that the firewall's own timer restores
}

// Stands reports whether any of the change may be on the box.
func (e Entry) Stands() bool { return e.Status == Done || e.Status == Unclear || e.Status == Writing }

// Pending reports whether something is still to be done about the change.
func (e Entry) Pending() bool { return e.Status == Writing || e.Stands() && !e.Ends.IsZero() }

// Open reports whether the change is pending, unclear, or waits for an apply.
func (e Entry) Open() bool { return e.Pending() || e.Status == Unclear || e.Staged && e.Stands() }

// A Record is the edits to one kind of object.
type Record struct {
	Kind  string `json:"kind"`
	Edits []Edit `json:"edits"`
}

// An Edit holds an object's states. One is absent where the object was.
type Edit struct {
	Key    string          `json:"key"`
	Before json.RawMessage `json:"before,omitempty"`
	After  json.RawMessage `json:"after,omitempty"`
	// Until is when it was to end, if it was taken over from a timed change.
	Until time.Time `json:"until,omitzero"`
}

// Compose returns records that lead in one step where the given ones lead in turn.
func Compose(records []Record) (net []Record) {
	at := map[[2]string]int{} // by kind and key
	for _, r := range records {
		i := slices.IndexFunc(net, func(n Record) bool { return n.Kind == r.Kind })
		if i < 0 {
			i, net = len(net), append(net, Record{Kind: r.Kind})
		}
		for _, e := range r.Edits {
			key := [2]string{r.Kind, e.Key}
			if j, ok := at[key]; ok {
				net[i].Edits[j].After = e.After
			} else {
				at[key], net[i].Edits = len(net[i].Edits), append(net[i].Edits, e)
			}
		}
	}
	for i := range net {
		net[i].Edits = slices.DeleteFunc(net[i].Edits, func(e Edit) bool { return bytes.Equal(e.Before, e.After) })
	}
	return slices.DeleteFunc(net, func(r Record) bool { return len(r.Edits) == 0 })
}
