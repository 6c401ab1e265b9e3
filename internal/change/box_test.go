package change_test

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/state"
)

// A note is the one kind of object in these tests. The journal stores it as a group.
type note struct {
	Name, Text string
	id         string
}

func (n note) Key() string                { return n.Name }
func (n note) Identity() journal.Identity { return journal.Identity{ID: n.id} }
func (n note) Store() journal.State       { return journal.Group{Name: n.Name, Comment: n.Text} }

func (note) Restore(data json.RawMessage) (note, error) {
	g, err := journal.Decode[journal.Group](data)
	return note{Name: g.Name, Text: g.Comment}, err
}

// A box holds notes in memory. It is their kind, the scope of every change, its judge, and the journal's keeper.
type box struct {
	t       *testing.T
	journal *journal.Journal
	now     time.Time
	notes   map[string]note
	lastID  int
	locked  bool
	locks   int // how often it was locked
	writes  int // how many edits were sent

	// A test sets these to make the box misbehave.
	onWrite                      func(*change.Edit[note]) error
	judge                        func(*change.Tx) error
	loadErr, settleErr, noKeeper error
}

// newBox returns a box with notes written as "name=text name=text".
func newBox(t *testing.T, notes string) *box {
	b := &box{t: t, now: time.Now().Truncate(time.Second), notes: map[string]note{}}
	b.journal = journal.Open(state.For(t.TempDir(), "http://box.example"))
	b.journal.Keeper, b.journal.Now = b, func() time.Time { return b.now }
	for pair := range strings.FieldsSeq(notes) {
		name, text, _ := strings.Cut(pair, "=")
		b.set(name, text)
	}
	return b
}

// set writes a note directly, as the box's owner would.
func (b *box) set(name, text string) {
	n, exists := b.notes[name]
	if !exists {
		b.lastID++
		n = note{Name: name, id: strconv.Itoa(b.lastID)}
	}
	n.Text = text
	b.notes[name] = n
}

func (*box) Name() string { return "note" }

func (b *box) Load(context.Context, []string) ([]note, error) {
	return slices.Collect(maps.Values(b.notes)), b.loadErr
}

func (*box) Check(e change.Edit[note]) error {
	if e.After != nil && e.After.Text == "" {
		return fmt.Errorf("note %s has no text", e.After.Name)
	}
	return nil
}

func (b *box) Apply(ctx context.Context, edits []change.Edit[note]) error {
	if !b.locked {
		b.t.Error("the box was written to without its lock")
	}
	for _, e := range edits {
		b.writes++
		err := ctx.Err()
		if err == nil && b.onWrite != nil {
			err = b.onWrite(&e)
		}
		switch {
		case err != nil:
			return err
		case e.After == nil:
			delete(b.notes, e.Before.Name)
		default:
			b.set(e.After.Name, e.After.Text)
		}
	}
	return nil
}

func (*box) Describe(e change.Edit[note]) change.Change {
	text := func(n *note) *string {
		if n == nil {
			return nil
		}
		return &n.Text
	}
	return change.Diff("note "+e.Subject().Name, text(e.Before), text(e.After))
}

// Kept allows for a box that stores text in another case.
func (*box) Kept(want, got note) bool { return strings.EqualFold(want.Text, got.Text) }

func (b *box) Lock(context.Context) (func(), error) {
	b.locked = true
	b.locks++
	return func() { b.locked = false }, nil
}

func (b *box) Settle(context.Context) error { return b.settleErr }
func (b *box) Journal() *journal.Journal    { return b.journal }

func (b *box) Judge(_ context.Context, tx *change.Tx) error {
	if b.judge == nil {
		return nil
	}
	return b.judge(tx)
}

func (b *box) Accept(context.Context, journal.Entry) (string, error) { return "on time", b.noKeeper }
func (*box) Notify(string)                                           {}

// A plan is a part of what a tool asks for.
type plan func(context.Context, *change.Tx) error

// edit plans one step, written as "name=text" to put a note and "-name" to delete one.
func (b *box) edit(edits string) plan {
	return func(ctx context.Context, tx *change.Tx) error {
		table, err := change.Open[note](ctx, tx, b)
		table.Supersedes = func(change.Edit[note]) (bool, error) { return true, nil }
		for word := range strings.FieldsSeq(edits) {
			name, text, isPut := strings.Cut(word, "=")
			if isPut {
				table.Put(note{Name: name, Text: text})
			} else {
				table.Delete(word[1:])
			}
		}
		return err
	}
}

// also makes a plan of a call on the transaction.
func also(do func(*change.Tx)) plan {
	return func(_ context.Context, tx *change.Tx) error {
		do(tx)
		return nil
	}
}

func (b *box) permit(p rest.Permit) context.Context {
	p.Tool = "edit_notes"
	return rest.WithPermit(b.t.Context(), p)
}

func (b *box) run(ctx context.Context, plans ...plan) (change.Result, error) {
	result, err := change.Run(ctx, b, func(tx *change.Tx) error {
		for _, p := range plans {
			if err := p(ctx, tx); err != nil {
				return err
			}
		}
		return nil
	})
	if b.locked {
		b.t.Error("the box was left locked")
	}
	r, _ := result.(change.Result)
	return r, err
}

func (b *box) write(plans ...plan) (change.Result, error) {
	return b.run(b.permit(rest.Permit{Write: true}), plans...)
}

func (b *box) undo(id string, cause change.Cause) (change.Result, error) {
	u, err := change.NewUndo(b.journal, id, cause)
	if err != nil {
		return change.Result{}, err
	}
	return b.write(func(ctx context.Context, tx *change.Tx) error {
		if err := u.Begin(tx); err != nil {
			return err
		}
		for _, r := range u.Records {
			if err := change.Reverse[note](ctx, tx, b, r); err != nil {
				return err
			}
		}
		return nil
	})
}

func (b *box) ok(r change.Result, err error) change.Result {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
	return r
}

func (b *box) wantError(err error, parts ...string) {
	b.t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			b.t.Fatalf("the error is %v, want one with %q", err, part)
		}
	}
}

func (b *box) wantNotes(want string) {
	b.t.Helper()
	pairs := slice.Each(slices.Sorted(maps.Keys(b.notes)), func(name string) string { return name + "=" + b.notes[name].Text })
	got := strings.Join(pairs, " ")
	if got != want {
		b.t.Fatalf("the box has %q, want %q", got, want)
	}
}

func (b *box) wantChanges(r change.Result, want ...string) {
	b.t.Helper()
	got := slice.Each(r.Changes, func(c change.Change) string { return fmt.Sprintf("%s: %s to %s", c.What, c.Before, c.After) })
	if !slices.Equal(got, want) || r.Changed != (len(want) > 0) {
		b.t.Fatalf("changed is %t and the changes are %q, want %q", r.Changed, got, want)
	}
}

func (b *box) entries() []journal.Entry {
	b.t.Helper()
	all, err := b.journal.All()
	if err != nil || all.Err() != nil {
		b.t.Fatal(err, all.Err())
	}
	return all.Entries
}

// wantUntouched checks that nothing was sent to the box, and nothing journalled.
func (b *box) wantUntouched() {
	b.t.Helper()
	if b.writes > 0 || len(b.entries()) > 0 {
		b.t.Fatalf("%d edits were sent, and the journal has %+v", b.writes, b.entries())
	}
}

func (b *box) wantStatus(id string, want journal.Status) journal.Entry {
	b.t.Helper()
	e, err := b.journal.Get(id)
	if err != nil || e.Status != want {
		b.t.Fatalf("change %s is %q (%v), want %q", id, e.Status, err, want)
	}
	return e
}
