package state

import "time"

// Stamp tells other processes that something has just happened.
func (d *Dir) Stamp(name string) { d.Cache(name, []byte(time.Now().Format(time.RFC3339Nano))) }

// Stamped returns when that was, or zero if it is not known.
func (d *Dir) Stamped(name string) (at time.Time) {
	text, err := d.Read(name)
	if err != nil || at.UnmarshalText(text) != nil {
		return time.Time{}
	}
	return at
}
