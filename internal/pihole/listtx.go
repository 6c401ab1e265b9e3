package pihole

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// A listTx is a change to the four tables of FTL's gravity database: groups,
// clients, subscribed lists and domain entries.
type listTx struct {
	*change.Tx
	box    *Box
	groups *change.Table[group]
	config bool // whether it holds the config lock too
	joint  bool // whether it is to several Pi-holes, so that an id names nothing
	reload bool // whether something was written that changes DNS answers
}

func (b *Box) editLists(ctx context.Context, plan func(*listTx) error) (tool.Result, error) {
	return (&listTx{box: b}).run(ctx, plan)
}

// editAll is editLists for a change that is also to the config.
func (b *Box) editAll(ctx context.Context, plan func(*listTx) error) (tool.Result, error) {
	return (&listTx{box: b, config: true}).run(ctx, plan)
}

func (tx *listTx) run(ctx context.Context, plan func(*listTx) error) (tool.Result, error) {
	return change.Run(ctx, tx, func(inner *change.Tx) (err error) {
		tx.Tx, tx.joint = inner, change.Joint(ctx) != ""
		if tx.groups, err = open(ctx, tx, groupStore{tx.box.api}); err != nil {
			return err
		}
		return plan(tx)
	})
}

func (tx *listTx) Lock(ctx context.Context) (func(), error) {
	if !tx.config {
		return tx.box.lockLists(ctx)
	}
	unlockConfig, err := tx.box.configScope().Lock(ctx)
	if err != nil {
		return nil, err
	}
	unlockLists, err := tx.box.lockLists(ctx)
	if err != nil {
		unlockConfig()
		return nil, err
	}
	return func() { unlockLists(); unlockConfig() }, nil
}

func (tx *listTx) Journal() *journal.Journal { return tx.box.journal }

func (tx *listTx) Settle(ctx context.Context) error {
	if !tx.reload {
		return nil
	}
	return ftl.AwaitReload(ctx, tx.box.api)
}

// A row is an object in one of the four tables. It names its groups, since a
// group that the same change creates has no id yet.
type row interface {
	change.Object
	fmt.Stringer
	// effect differs between two states unless only the comment does.
	effect() string
	traits() traits
}

// A store is the requests for one table.
type store[T row] interface {
	change.Named
	Load(ctx context.Context, keys []string, names tool.GroupNames) ([]T, error)
	Add(ctx context.Context, rows []T, ids groupIDs) error
	// Replace returns errNoPath when a URL cannot name the row.
	Replace(ctx context.Context, before, after T, ids groupIDs) error
	Remove(ctx context.Context, rows []T) error
}

var errNoPath = errors.New("the item cannot be named in a URL")

// listKind makes a store a [change.Kind].
type listKind[T row] struct {
	store store[T]
	tx    *listTx
}

func open[T row](ctx context.Context, tx *listTx, s store[T], keys ...string) (*change.Table[T], error) {
	return change.Open(ctx, tx.Tx, listKind[T]{s, tx}, keys...)
}

func (k listKind[T]) Load(ctx context.Context, keys []string) ([]T, error) {
	names, err := k.tx.box.GroupNames(ctx)
	if err != nil {
		return nil, err
	}
	return k.store.Load(ctx, keys, names)
}

func (k listKind[T]) Check(e change.Edit[T]) error {
	const maxRow = 12_000 // what ftl.Batches leaves room for
	if e.After != nil && len(rest.JSON(e.After)) > maxRow {
		return fmt.Errorf("an item and its comment may have %d KB together", maxRow/1000)
	}
	if guarded, ok := k.store.(interface{ Check(change.Edit[T]) error }); ok {
		return guarded.Check(e)
	}
	return nil
}

func (listKind[T]) Describe(e change.Edit[T]) change.Change {
	return change.Diff(e.Subject().String(), e.Before, e.After)
}

func (k listKind[T]) Apply(ctx context.Context, edits []change.Edit[T]) error {
	err := k.write(ctx, edits)
	if ftl.Collided(err) {
		return fmt.Errorf("%w: %w", change.ErrBusy, err)
	}
	return err
}

func (k listKind[T]) write(ctx context.Context, edits []change.Edit[T]) error {
	names, err := k.tx.box.GroupNames(ctx)
	if err != nil {
		return err
	}
	ids := groupIDs{}
	for id, name := range names {
		ids[name] = id
	}

	var added, removed []T
	for _, e := range edits {
		k.tx.reload = k.tx.reload || e.Before == nil || e.After == nil || (*e.Before).effect() != (*e.After).effect()
		switch {
		case e.Before == nil:
			added = append(added, *e.After)
		case e.After == nil:
			removed = append(removed, *e.Before)
		default:
			if err := k.store.Replace(ctx, *e.Before, *e.After, ids); errors.Is(err, errNoPath) {
				removed, added = append(removed, *e.Before), append(added, *e.After)
			} else if err != nil {
				return err
			}
		}
	}
	if err := k.store.Remove(ctx, removed); err != nil {
		return err
	}
	return k.store.Add(ctx, added, ids)
}

// rowsOf converts a reply's rows. One that lacks them is not an empty table.
func rowsOf[From, T any](rows []From, err error, convert func(From) T) ([]T, error) {
	if err == nil && rows == nil {
		err = errors.New("the Pi-hole's reply has no list of rows. Try again, and check any proxy in between")
	}
	return tool.Each(rows, convert), err
}

// inBatches sends an item for each row, in as few requests as fit.
func inBatches[T, Item any](ctx context.Context, rows []T, item func(T) Item, send func(context.Context, []Item) error) error {
	for batch := range ftl.Batches(tool.Each(rows, item)) {
		if err := send(ctx, batch); err != nil {
			return err
		}
	}
	return nil
}

// only returns the one match of a caller's text.
func only[T row](matches []T, what, text, fix string) (T, error) {
	var none T
	switch len(matches) {
	case 0:
		return none, fmt.Errorf("there is no %s %s. %s", what, tool.Quote(text), fix)
	case 1:
		return matches[0], nil
	}
	return none, fmt.Errorf("%s matches %s. Say which", tool.Quote(text), tool.Some(tool.Each(matches, T.String)))
}

func isID(text string, id int64) bool { return text == strconv.FormatInt(id, 10) }

// refuseID keeps an id from a change to several Pi-holes, where it would mean another row on each.
func refuseID(ctx context.Context, text string) error {
	if _, err := strconv.Atoi(strings.TrimSpace(text)); err == nil && change.Joint(ctx) != "" {
		return fmt.Errorf("nothing was changed: %s is an id, and each Pi-hole has its own. Give the name, or one instance", tool.Quote(text))
	}
	return nil
}
