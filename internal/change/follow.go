package change

import (
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
)

// Some blocks can only be written as a device's addresses, and addresses pass from one device
// to another. A change names the MACs of such devices, and the keeper then moves what it wrote.

// Follow has the keeper move the change along with the device of a MAC, for as long as the change stands.
func (tx *Tx) Follow(mac string) {
	if !tx.forced && !slices.Contains(tx.entry.Follows, mac) {
		tx.entry.Follows = append(tx.entry.Follows, mac)
	}
}

// Unfollow stops every earlier change from following the device, once this change has succeeded.
func (tx *Tx) Unfollow(mac string) {
	tx.Finally(func() error {
		open, err := tx.journal.AllOpen()
		for _, e := range open.Where(func(e journal.Entry) bool { return e.ID != tx.entry.ID && slices.Contains(e.Follows, mac) }) {
			if err := tx.UnfollowIn(e.ID, mac); err != nil {
				return err
			}
		}
		return err
	})
}

// UnfollowIn stops one change from following the device, at once.
func (tx *Tx) UnfollowIn(id, mac string) error {
	return tx.journal.Update(id, func(e *journal.Entry) {
		e.Follows = slices.DeleteFunc(e.Follows, func(other string) bool { return other == mac })
	})
}

// Moves marks the keeper's own change that moves others to their devices' new addresses.
func (tx *Tx) Moves() {
	tx.forced, tx.entry.Problem = true, "It moved an earlier change along with a device whose addresses had changed."
}
