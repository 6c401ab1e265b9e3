package journal

import (
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/state"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestItIsBoundedButKeepsWhatIsPending(t *testing.T) {
	j := Open(state.For("", "box"))
	timed := Entry{Version: Version, ID: "0", Status: Done, Ends: time.Now().Add(time.Hour)}
	j.Hold(timed, nil)
	for range 2 * maxEntries {
		must(t, j.Prune())
		e := Entry{Status: Done}
		if j.Begin(&e, nil) == nil {
			t.Fatal("it was saved without a directory")
		}
		j.Hold(e, nil)
	}
	all, err := j.All()
	if n := len(all.Entries); err != nil || n < maxEntries || n > maxEntries*11/10 || all.Entries[0].ID != timed.ID {
		t.Errorf("%d entries, from %v: %v", n, all.Entries[0], err)
	}
}

func TestIDsMadeAtOnceDifferAndKeepTheirOrder(t *testing.T) {
	last := NewID()
	for range 1000 {
		id := NewID()
		if id <= last {
			t.Fatalf("%s follows %s", id, last)
		}
		last = id
	}
}

func TestItReadsVersion1AndNamesWhatItCannot(t *testing.T) {
	dir := state.For(t.TempDir(), "box")
	for name, text := range map[string]string{
		"change-a1.json":  `{"version":1,"id":"a1","time":"2027-01-02T10:00:00Z","tool":"pihole_block_domain","status":"done","what":["x"],"count":1,"size":9,"ends":"2027-01-02T11:00:00Z"}`,
		"change-a1.edits": `[{"kind":"pihole.group","edits":[{"key":"x","after":{"name":"x"}}]}]`,
		"change-a2.json":  `{"version":2,"id":"a2","time":7}`,
		"change-a3.json":  `{"vers`,
		"change-a4.json":  `{"version":1,"id":"a4","status":"done","staged":true}`,
		"change-a4.edits": `[{"ki`,
	} {
		must(t, dir.Write(name, []byte(text)))
	}
	j := Open(dir)
	all, err := j.All()
	must(t, err)
	all, err = j.Inspect(all)
	must(t, err)
	for _, want := range []string{"a2 was made by a newer", "a3 is damaged", "a4 is damaged", "delete " + dir.Path("change-a3.*")} {
		if !strings.Contains(all.Err().Error(), want) {
			t.Errorf("no %q in %v", want, all.Err())
		}
	}
	changes, _, err := j.Load(Entry.Timed)
	if err != nil || len(changes) != 1 || string(changes[0].Records[0].Edits[0].After) != `{"name":"x"}` {
		t.Errorf("%v, %v", changes, err)
	}
}

func TestOnlyOpenEntriesAreRead(t *testing.T) {
	dir := state.For(t.TempDir(), "box")
	j, e := Open(dir), Entry{}
	open := func() int {
		l, err := j.AllOpen()
		must(t, err)
		return len(l.Entries)
	}
	must(t, j.Begin(&e, nil))
	for _, staged := range []bool{false, true, false} {
		e.Status, e.Staged = Done, staged
		if must(t, j.Save(e)); (open() == 1) != staged {
			t.Errorf("staged = %t, and %d are open", staged, open())
		}
	}
	e.Staged = true
	if must(t, dir.Write(prefix+e.ID+entrySuffix, rest.JSON(e))); open() != 0 {
		t.Error("a closed entry was read")
	}
	must(t, j.Drop(e.ID))
	if names, err := dir.Names(); err != nil || len(names) != 1 {
		t.Errorf("left: %v, %v", names, err)
	}
}
