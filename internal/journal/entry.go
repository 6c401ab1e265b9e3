package journal

import "time"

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
	// Staged marks a change that was saved after the last apply. It stays set when the
	// change is undone, since the undo is staged too. On an apply that has been kept,
	// it says that the changes which it covers may still have the mark.
	Staged bool `json:"staged,omitempty"`
	// Trial is set on an apply, which stands only once it is confirmed.
	Trial *Trial `json:"trial,omitempty"`
	// Recheck is set for as long as the box could still lose the change.
	Recheck *Recheck `json:"recheck,omitempty"`
	// Follows has the MACs of the devices that the change names by address. The keeper moves it when they move.
	Follows []string `json:"follows,omitempty"`
	// Holds keeps a keeper running for as long as the box has restrictions that need one. The box itself says what they are.
	Holds   bool   `json:"holds,omitempty"`
	Problem string `json:"problem,omitempty"`
}

// A Trial is what an apply put into effect.
type Trial struct {
	Revision string   `json:"revision"`        // the name by which the caller confirms the trial
	Covers   []string `json:"covers"`          // the staged changes
	Timer    string   `json:"timer,omitempty"` // the revision that the firewall's own timer restores
}

// A Recheck has the keeper look at a change again, because the box may have been
// rebuilding its database from a copy that it took before the change.
type Recheck struct {
	Generation int64     `json:"generation"` // of the database that was written to
	Until      time.Time `json:"until"`      // when any rebuild that had begun has ended
	// Removed has the keys of created objects that the owner has deleted since.
	Removed []string `json:"removed,omitempty"`
}

// Stands reports whether any of the change may be on the box.
func (e Entry) Stands() bool { return e.Status == Done || e.Status == Unclear || e.Status == Writing }

// Pending reports whether the change is still being written, or has yet to end.
func (e Entry) Pending() bool { return e.Status == Writing || e.Stands() && !e.Ends.IsZero() }

// Timed reports whether the change stands and has an end. A trial does not count.
func (e Entry) Timed() bool { return e.Stands() && !e.Ends.IsZero() && e.Trial == nil }

// OnTrial reports whether the change is an apply that is neither confirmed nor rolled back.
func (e Entry) OnTrial() bool { return e.Trial != nil && e.Pending() }

// Following reports whether the keeper is to move the change along with devices.
func (e Entry) Following() bool { return e.Status == Done && len(e.Follows) > 0 }

// NeedsKeeper reports whether the keeper has something to do about the change, now or later.
func (e Entry) NeedsKeeper() bool { return e.Pending() || e.Recheck != nil || e.Following() || e.Holds }

// Open reports whether the change needs the keeper, is unclear, or waits for an apply.
func (e Entry) Open() bool { return e.NeedsKeeper() || e.Status == Unclear || e.Staged }
