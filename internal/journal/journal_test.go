package journal

import (
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/state"
)

func TestItIsBoundedButKeepsWhatIsPending(t *testing.T) {
	j := Open(state.For("", "box"))
	timed := Entry{Ends: time.Now().Add(time.Hour)}
	j.Begin(&timed, nil)
	for range 2 * maxEntries {
		var e Entry
		j.Begin(&e, nil)
		e.Status = Done
		j.Save(e)
	}
	all, err := j.All()
	if err != nil || len(all) < maxEntries || len(all) > maxEntries*11/10 || all[0].ID != timed.ID {
		t.Errorf("%d entries, from %v: %v", len(all), all[0], err)
	}
}

func TestItReadsVersion1AndNamesWhatItCannot(t *testing.T) {
	dir := state.For(t.TempDir(), "box")
	dir.Write("change-a1.json", []byte(`{"version":1,"id":"a1","time":"2027-01-02T10:00:00Z","tool":"pihole_block_domain","status":"done","what":["x"],"count":1,"size":9,"ends":"2027-01-02T11:00:00Z"}`))
	dir.Write("change-a1.edits", []byte(`[{"kind":"pihole.group","edits":[{"key":"x","after":{"name":"x"}}]}]`))
	dir.Write("change-a2.json", []byte(`{"version":2,"id":"a2","time":7}`))
	dir.Write("change-a3.json", []byte(`{"vers`))
	all, err := Open(dir).All()
	if len(all) != 1 || !all[0].Pending() || err == nil || !strings.Contains(err.Error(), "a2 was made by a newer") || !strings.Contains(err.Error(), "a3 is damaged") {
		t.Errorf("%v, %v", all, err)
	}
	if records, err := Open(dir).Records("a1"); err != nil || string(records[0].Edits[0].After) != `{"name":"x"}` {
		t.Errorf("%v, %v", records, err)
	}
}

func TestCompose(t *testing.T) {
	edit := func(key, before, after string) Record {
		return Record{"k", []Edit{{Key: key, Before: []byte(before), After: []byte(after)}}}
	}
	got := rest.JSON(Compose([]Record{edit("a", "1", "2"), edit("b", "", "1"), edit("a", "2", "3"), edit("b", "1", "")}))
	if string(got) != `[{"kind":"k","edits":[{"key":"a","before":1,"after":3}]}]` {
		t.Error(string(got))
	}
}

func TestOnlyOpenEntriesAreRead(t *testing.T) {
	dir := state.For(t.TempDir(), "box")
	j, e := Open(dir), Entry{}
	open := func() int { return len(j.OpenWhere(func(Entry) bool { return true })) }
	j.Begin(&e, nil)
	for _, staged := range []bool{false, true, false} {
		e.Status, e.Staged = Done, staged
		if j.Save(e); (open() == 1) != staged {
			t.Errorf("staged = %t, and %d are open", staged, open())
		}
	}
	e.Staged = true
	if dir.Write(prefix+e.ID+entrySuffix, rest.JSON(e)); open() != 0 {
		t.Error("a closed entry was read")
	}
	if j.Drop(e.ID); len(dir.Names()) != 1 {
		t.Errorf("left: %v", dir.Names())
	}
}
