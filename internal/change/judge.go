package change

import (
	"context"

	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A Judge is a Scope that can tell what edits would do to its box. Every change
// that somebody asks for passes it, whichever tool planned it, undo included.
type Judge interface {
	// Judge compares the box as it is with the box as the edits would leave it.
	// An error refuses the change. It is called even when there are no edits,
	// since what was asked for may be there already and still not hold.
	Judge(context.Context, *Tx) error
}

// judge skips a forced change, because the change that it carries out was judged already.
func (tx *Tx) judge(ctx context.Context, scope Scope) error {
	judge, ok := scope.(Judge)
	if !ok || tx.forced {
		return nil
	}
	return judge.Judge(ctx, tx)
}

// Planned returns all that a change does to one type of object.
func Planned[T Object](tx *Tx) (edits []Edit[T]) {
	for _, s := range tx.steps {
		if t, ok := s.(*Table[T]); ok {
			edits = append(edits, t.Edits()...)
		}
	}
	return edits
}

// Loaded returns all the objects of one type, and reads them only if the change has not.
func Loaded[T Object](tx *Tx, read func() ([]T, error)) ([]T, error) {
	for _, s := range tx.readInFull {
		if t, ok := s.(*Table[T]); ok {
			return t.rows, nil
		}
	}
	return read()
}

// A Flip lists names that some devices get a different answer for after a change.
type Flip struct {
	Become      string   `json:"become"`
	Names       []string `json:"names"`
	MoreNames   int      `json:"more_names,omitempty"`
	Devices     []string `json:"devices"`
	MoreDevices int      `json:"more_devices,omitempty"`
}

// Flips adds a [Flip] to the result, unless it has several already.
func (tx *Tx) Flips(become string, names, devices []string) {
	const most, mostFlips = 6, 4
	if len(tx.flips) < mostFlips {
		tx.flips = append(tx.flips, Flip{
			become, slice.First(names, most), max(len(names)-most, 0), slice.First(devices, most), max(len(devices)-most, 0),
		})
	}
}

// Propose offers a call that fixes what [Tx.Warnf] warned about. Only the first proposal is kept.
func (tx *Tx) Propose(fix *report.Fix) {
	if tx.fix == nil {
		tx.fix = fix
	}
}
