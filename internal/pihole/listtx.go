package pihole

import (
	"bytes"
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
	// The groups as they were last read: from name to identity, and back.
	groupByName, groupByID map[string]string
	known                  *knownDevices // see devices
	// pathChecks refuse the planned edits that no request could carry out.
	pathChecks []func(context.Context) error
	goals      []goal // see expect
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
		if err := plan(tx); err != nil {
			return err
		}
		for _, check := range tx.pathChecks {
			if err := check(ctx); err != nil {
				return err
			}
		}
		return nil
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

func (tx *listTx) Judge(ctx context.Context, inner *change.Tx) error {
	return tx.box.judge(ctx, inner, tx.goals, tx.known)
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
type row[T any] interface {
	change.Object
	change.Identified
	fmt.Stringer
	// effect differs between two states unless only the comment does.
	effect() string
	traits() traits
	unknown() ftl.Unknown
	// carrying returns the row with other unknown members.
	carrying(ftl.Unknown) T
	// novelty says what of the row this server does not understand, or is empty.
	novelty() string
}

// A store is the requests for one table.
type store[T row[T]] interface {
	change.Named
	Load(ctx context.Context, keys []string, names tool.GroupNames) ([]T, error)
	Add(ctx context.Context, rows []T, ids groupIDs) error
	// Replace returns an [ftl.PathError] when a URL cannot name the row.
	Replace(ctx context.Context, before, after T, ids groupIDs) error
	Remove(ctx context.Context, rows []T) error
}

// A pathBound store has rows that would lose something by being deleted and
// added again, which is how others are changed when a URL cannot name them.
type pathBound[T any] interface {
	// path returns the item by which a URL must name the row, or "" if it need not.
	path(T) string
}

// listKind makes a store a [change.Kind].
type listKind[T row[T]] struct {
	store store[T]
	tx    *listTx
}

func open[T row[T]](ctx context.Context, tx *listTx, s store[T], keys ...string) (*change.Table[T], error) {
	table, err := change.Open(ctx, tx.Tx, listKind[T]{s, tx}, keys...)
	if bound, ok := s.(pathBound[T]); ok {
		tx.pathChecks = append(tx.pathChecks, func(ctx context.Context) error {
			for _, e := range table.Edits() {
				if e.Before == nil || e.After == nil {
					continue
				}
				if err := tx.box.client.CheckPath(ctx, bound.path(*e.Before)); err != nil {
					return fmt.Errorf("nothing was changed: %w", err)
				}
			}
			return nil
		})
	}
	return table, err
}

func (k listKind[T]) Load(ctx context.Context, keys []string) ([]T, error) {
	names, err := k.tx.readGroups(ctx)
	if err != nil {
		return nil, err
	}
	return k.store.Load(ctx, keys, names)
}

func (k listKind[T]) Check(e change.Edit[T]) error {
	const maxRow = 12_000 // what ftl.Batches leaves room for
	if e.After != nil && len(rest.JSON(understood(e.After))) > maxRow {
		return fmt.Errorf("an item and its comment may have %d KB together", maxRow/1000)
	}
	if what := e.Subject().novelty(); what != "" {
		return fmt.Errorf("nothing was changed: %s has %s, which this server does not understand. Use the Pi-hole's web interface", tool.Quote(e.Subject().String()), what)
	}
	if guarded, ok := k.store.(interface{ Check(change.Edit[T]) error }); ok {
		return guarded.Check(e)
	}
	return nil
}

func (listKind[T]) Describe(e change.Edit[T]) change.Change {
	return change.Diff(e.Subject().String(), understood(e.Before), understood(e.After))
}

// Kept ignores unknown members, which FTL may restamp at every save.
func (listKind[T]) Kept(want, got T) bool {
	return bytes.Equal(rest.JSON(understood(&want)), rest.JSON(understood(&got)))
}

func (k listKind[T]) Apply(ctx context.Context, edits []change.Edit[T]) error {
	err := k.write(ctx, edits)
	if ftl.Collided(err) {
		return fmt.Errorf("%w: %w", change.ErrBusy, err)
	}
	return err
}

func (k listKind[T]) write(ctx context.Context, edits []change.Edit[T]) error {
	names, err := k.tx.readGroups(ctx)
	if err != nil {
		return err
	}
	ids := idsOf(names)

	var added, removed []T
	for _, e := range edits {
		k.tx.reload = k.tx.reload || changesAnswers(e)
		switch {
		case e.Before == nil:
			added = append(added, *e.After)
		case e.After == nil:
			removed = append(removed, *e.Before)
		default:
			after := (*e.After).carrying((*e.Before).unknown()) // those are the owner's, even in an undo
			if err := k.store.Replace(ctx, *e.Before, after, ids); ftl.Unaddressable(err) && k.recreatable(*e.Before) {
				removed, added = append(removed, *e.Before), append(added, after)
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

// recreatable reports whether a row may be changed by deleting it and adding it again.
func (k listKind[T]) recreatable(r T) bool {
	bound, ok := k.store.(pathBound[T])
	return !ok || bound.path(r) == ""
}

// rowsOf converts the rows that r has just read, from the array of that name. A reply that lacks it is not an empty table.
func rowsOf[From any, T row[T]](r *ftl.Reader, array string, rows []From, err error, convert func(From) T) ([]T, error) {
	if err == nil && rows == nil {
		err = errors.New("the Pi-hole's reply has no list of rows. Try again, and check any proxy in between")
	}
	converted := make([]T, len(rows))
	for i, members := range ftl.UnknownIn(r, array, rows) {
		converted[i] = convert(rows[i]).carrying(members)
	}
	return converted, err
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
func only[T row[T]](matches []T, what, text, fix string) (T, error) {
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
