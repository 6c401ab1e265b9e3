package restriction

import (
	"sync"
	"time"
)

// A Stored is a restriction as one box has it.
type Stored struct {
	Restriction
	// On says that the box is enforcing it now.
	On bool
	// Members names the devices that it holds on this box.
	Members []string
	// Problem says in a sentence what is wrong with it, if anything is.
	Problem string
	// Unreadable says that its comment cannot be read. It then has only a name, and no keeper touches it.
	Unreadable bool
}

// A Revision says what is to become of a box's restrictions. It is called with the box locked.
type Revision func(stored []Restriction) (put, end []Restriction, err error)

// A Round is what a keeper learns when it brings a box in step with its restrictions.
type Round struct {
	// Acted says that it wrote to the box.
	Acted bool
	// Next is when to look again.
	Next time.Time
}

// maxSkew is how far the clocks of two keepers may differ without their switching a restriction back and forth.
const maxSkew = 2 * time.Minute

// A Memory keeps a keeper whose clock is behind from taking back what another has done on time.
// Its zero value is ready for use.
type Memory struct {
	mu sync.Mutex
	// inStep has, by comment, the next change of each restriction when the box last agreed with this keeper.
	inStep map[string]time.Time
}

// Wants returns whether a restriction is to be on, given whether the box has it on. The box's state
// stands if it was right earlier in this period, and is now what it should be in a moment anyway.
func (m *Memory) Wants(r Restriction, on bool, now time.Time) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	key, next := r.At(now).Comment(), r.NextChange(now)
	if r.InForce(now) != on {
		isEarly := !next.IsZero() && m.inStep[key].Equal(next) && next.Sub(now) < maxSkew
		return on == isEarly
	}
	if m.inStep == nil {
		m.inStep = map[string]time.Time{}
	}
	for other, due := range m.inStep {
		if due.Before(now) {
			delete(m.inStep, other)
		}
	}
	m.inStep[key] = next
	return on
}
