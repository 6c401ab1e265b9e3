package state

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"
)

func TestLikeness(t *testing.T) {
	noon := time.Date(2026, 5, 1, 12, 0, 0, 0, time.UTC)
	earlier := Identity{
		Kind: "pihole", Host: "pi", Port: "80", Database: "1", MACs: []string{"a", "b"},
		Run: Run{PID: 7, Started: noon.Add(-time.Hour), Seen: noon, Margin: time.Second},
	}
	restart := func(id *Identity) { id.Run.PID, id.Run.Started = 8, noon.Add(time.Minute) }
	for _, c := range []struct {
		name string
		edit func(*Identity)
		want likeness
	}{
		{"unchanged", func(*Identity) {}, same},
		{"one interface fewer", func(id *Identity) { id.MACs = []string{"b"} }, same},
		{"clocks drifted for a month", func(id *Identity) {
			id.Run.Started, id.Run.Seen = id.Run.Started.Add(4*time.Minute), noon.AddDate(0, 1, 0)
		}, same},
		{"restarted", restart, alike},
		{"suspended for a while", func(id *Identity) { id.Run.Started = noon.Add(-time.Minute) }, related},
		{"reinstalled", func(id *Identity) { restart(id); id.Database = "2" }, related},
		{"in a new container", func(id *Identity) { restart(id); id.Host, id.MACs = "f00d", []string{"c"} }, related},
		{"a clone that ran meanwhile", func(id *Identity) { id.Run.PID, id.Run.Started = 8, noon.Add(-time.Minute) }, unlike},
		{"another with the same name", func(id *Identity) { restart(id); id.Database, id.MACs = "2", []string{"c"} }, unlike},
		{"another on the same machine", func(id *Identity) { id.Database, id.Host, id.Run.Started = "2", "other", noon }, unlike},
		{"another kind", func(id *Identity) { id.Kind = "opnsense" }, unlike},
	} {
		id := earlier
		id.Run.Seen = noon.Add(time.Hour)
		c.edit(&id)
		if got := id.likeness(earlier); got != c.want {
			t.Errorf("%s: likeness %d, want %d", c.name, got, c.want)
		}
	}
}

func TestMadeUpMACsCountOnlyAlone(t *testing.T) {
	const bridge, card = "02:42:ac:11:00:02", "dc:a6:32:00:00:01"
	if got := HardwareMACs([]string{"00:00:00:00:00:00", "10.0.0.1", bridge, "DC:A6:32:00:00:01", card}); !slices.Equal(got, []string{card}) {
		t.Errorf("got %q", got)
	}
	if got := HardwareMACs([]string{"", bridge}); !slices.Equal(got, []string{bridge}) {
		t.Errorf("got %q", got)
	}
}

func TestADirDoesNotMoveUnderALock(t *testing.T) {
	d := For(t.TempDir(), "box")
	d.Identify("pihole", "PIHOLE", func(context.Context) (Identity, error) { return Identity{}, nil })
	unlock, err := d.Lock(t.Context(), "config")
	if err != nil {
		t.Fatal(err)
	}
	if err := d.moveTo(newName(), false); !errors.Is(err, errPinned) {
		t.Errorf("under a lock: %v", err)
	}
	if err := d.Fixed().mergeInto(d.at(newName())); !errors.Is(err, errPinned) {
		t.Errorf("under another process's lock: %v", err)
	}
	unlock()
	if err := d.moveTo(newName(), false); err != nil {
		t.Error(err)
	}
}
