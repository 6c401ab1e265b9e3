// Package lists owns a change to groups, clients, subscribed lists and domain entries, and its undo.
// A handler calls [Edit], and plans its edits on the tables of the [Tx].
package lists

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/effect"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/instance"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// A Tx is a change to the four tables of FTL's gravity database: groups,
// clients, subscribed lists and domain entries.
type Tx struct {
	*change.Tx
	Box    *instance.Pihole
	Groups *change.Table[rules.Group]
	config bool // whether it holds the config lock too
	Joint  bool // whether it is to several Pi-holes, so that an id names nothing
	Reload bool // whether something was written that changes DNS answers
	// The groups as they were last read: from name to identity, and back.
	groupByName, groupByID map[string]string
	known                  *instance.KnownDevices // see devices
	// pathChecks refuse the planned edits that no request could carry out.
	pathChecks []func(context.Context) error
	goals      []effect.Goal // see expect
}

func Edit(ctx context.Context, b *instance.Pihole, plan func(*Tx) error) (tool.Result, error) {
	return (&Tx{Box: b}).run(ctx, plan)
}

// EditWithConfig is editLists for a change that is also to the config.
func EditWithConfig(ctx context.Context, b *instance.Pihole, plan func(*Tx) error) (tool.Result, error) {
	return (&Tx{Box: b, config: true}).run(ctx, plan)
}

func (tx *Tx) run(ctx context.Context, plan func(*Tx) error) (tool.Result, error) {
	return change.Run(ctx, tx, func(inner *change.Tx) (err error) {
		tx.Tx, tx.Joint = inner, change.Joint(ctx) != ""
		if tx.Groups, err = Open(ctx, tx, rules.GroupStore{API: tx.Box.API()}); err != nil {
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

func (tx *Tx) Lock(ctx context.Context) (func(), error) {
	if !tx.config {
		return tx.Box.LockLists(ctx)
	}
	unlockConfig, err := tx.Box.Lock(ctx, "config")
	if err != nil {
		return nil, err
	}
	unlockLists, err := tx.Box.LockLists(ctx)
	if err != nil {
		unlockConfig()
		return nil, err
	}
	return func() { unlockLists(); unlockConfig() }, nil
}

func (tx *Tx) Judge(ctx context.Context, inner *change.Tx) error {
	return effect.Judge(ctx, tx.Box, inner, tx.goals, tx.known)
}

func (tx *Tx) Journal() *journal.Journal { return tx.Box.Journal() }

func (tx *Tx) Settle(ctx context.Context) error {
	if !tx.Reload {
		return nil
	}
	return gravity.AwaitReload(ctx, tx.Box.API())
}

// listKind makes a store a [change.Kind].
type listKind[T rules.Row[T]] struct {
	store rules.Store[T]
	tx    *Tx
}

func Open[T rules.Row[T]](ctx context.Context, tx *Tx, s rules.Store[T], keys ...string) (*change.Table[T], error) {
	table, err := change.Open(ctx, tx.Tx, listKind[T]{s, tx}, keys...)
	if bound, ok := s.(rules.PathBound[T]); ok {
		tx.pathChecks = append(tx.pathChecks, func(ctx context.Context) error {
			for _, e := range table.Edits() {
				if e.Before == nil || e.After == nil {
					continue
				}
				if err := tx.Box.Client.CheckPath(ctx, bound.Path(*e.Before)); err != nil {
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
	if e.After != nil && len(rest.JSON(rules.Understood(e.After))) > maxRow {
		return fmt.Errorf("an item and its comment may have %d KB together", maxRow/1000)
	}
	if what := e.Subject().Novelty(); what != "" {
		return fmt.Errorf("nothing was changed: %s has %s, which this server does not understand. Use the Pi-hole's web interface", tool.Quote(e.Subject().String()), what)
	}
	if guarded, ok := k.store.(interface{ Check(change.Edit[T]) error }); ok {
		return guarded.Check(e)
	}
	return nil
}

func (listKind[T]) Describe(e change.Edit[T]) change.Change {
	return change.Diff(e.Subject().String(), rules.Understood(e.Before), rules.Understood(e.After))
}

// Kept ignores unknown members, which FTL may restamp at every save.
func (listKind[T]) Kept(want, got T) bool {
	return bytes.Equal(rest.JSON(rules.Understood(&want)), rest.JSON(rules.Understood(&got)))
}

func (k listKind[T]) Apply(ctx context.Context, edits []change.Edit[T]) error {
	err := k.write(ctx, edits)
	if gravity.Collided(err) {
		return fmt.Errorf("%w: %w", change.ErrBusy, err)
	}
	return err
}

func (k listKind[T]) write(ctx context.Context, edits []change.Edit[T]) error {
	names, err := k.tx.readGroups(ctx)
	if err != nil {
		return err
	}
	ids := rules.IdsOf(names)

	var added, removed []T
	for _, e := range edits {
		k.tx.Reload = k.tx.Reload || rules.ChangesAnswers(e)
		switch {
		case e.Before == nil:
			added = append(added, *e.After)
		case e.After == nil:
			removed = append(removed, *e.Before)
		default:
			after := (*e.After).Carrying((*e.Before).UnknownMembers()) // those are the owner's, even in an undo
			if err := k.store.Replace(ctx, *e.Before, after, ids); wire.Unaddressable(err) && k.recreatable(*e.Before) {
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
	bound, ok := k.store.(rules.PathBound[T])
	return !ok || bound.Path(r) == ""
}

// Only returns the one match of a caller's text.
func Only[T rules.Row[T]](matches []T, what, text, fix string) (T, error) {
	var none T
	switch len(matches) {
	case 0:
		return none, fmt.Errorf("there is no %s %s. %s", what, tool.Quote(text), fix)
	case 1:
		return matches[0], nil
	}
	return none, fmt.Errorf("%s matches %s. Say which", tool.Quote(text), tool.Some(slice.Each(matches, T.String)))
}

// RefuseID keeps an id from a change to several Pi-holes, where it would mean another row on each.
func RefuseID(ctx context.Context, text string) error {
	if _, err := strconv.Atoi(strings.TrimSpace(text)); err == nil && change.Joint(ctx) != "" {
		return fmt.Errorf("nothing was changed: %s is an id, and each Pi-hole has its own. Give the name, or one instance", tool.Quote(text))
	}
	return nil
}
func (k listKind[T]) Name() string { return k.store.Name() }

// Rebase lets a store that can do so take an edit back past later ones.
func (k listKind[T]) Rebase(e change.Edit[T], now T, l change.Leeway) (*T, bool) {
	if r, ok := k.store.(change.Rebaser[T]); ok {
		return r.Rebase(e, now, l)
	}
	return nil, false
}

// Expect makes it a goal that an entry decides for the members of some groups.
func (tx *Tx) Expect(e rules.Entry, groups []string) {
	want := effect.Resolved
	if e.Type == pihole.DomainTypeDeny {
		want = effect.Blocked
	}
	tx.goals = append(tx.goals, effect.Goal{Name: e.Example(), Want: want, Groups: groups, By: &e})
}

// ExpectLifted makes it a goal that what a deny entry blocks resolves again.
func (tx *Tx) ExpectLifted(e rules.Entry) {
	if name, named := e.Name(); named && e.Enabled && e.Type == pihole.DomainTypeDeny && len(e.Groups) > 0 {
		tx.goals = append(tx.goals, effect.Goal{Name: name, Want: effect.Unblocked, Groups: e.Groups})
	}
}

// devices reads the devices once for a change.
func (tx *Tx) devices(ctx context.Context) (_ *instance.KnownDevices, err error) {
	if tx.known == nil {
		tx.known, err = tx.Box.KnownDevices(ctx, device.WritePatience)
	}
	return tx.known, err
}

// device finds the device that a write names, and names it in the result. It never guesses.
func (tx *Tx) device(ctx context.Context, text string) (device.Device, error) {
	known, err := tx.devices(ctx)
	if err != nil {
		return device.Device{}, err
	}
	d, err := device.PickExact(known.All, text)
	if ip, _ := netip.ParseAddr(strings.TrimSpace(text)); !d.Has(ip) || d.Current().Has(ip) {
		d = d.Current()
	}
	d, err = instance.OrUnseen(d, device.NoteUnread(err, known.Own, known.Others), text, known.Own)
	if err == nil {
		tx.Notef("Device: %s.", d)
	}
	if unread := slices.Sorted(maps.Keys(known.Others.Unavailable)); err == nil && unread != nil {
		tx.Notef("Its addresses may be out of date, since these could not be read: %s.", strings.Join(unread, ", "))
	}
	return d, err
}

func (tx *Tx) Clients(ctx context.Context) (*change.Table[rules.Client], error) {
	return Open(ctx, tx, rules.ClientStore{API: tx.Box.API()})
}

func (tx *Tx) Lists(ctx context.Context) (*change.Table[rules.List], error) {
	return Open(ctx, tx, rules.ListStore{API: tx.Box.API()})
}

func (tx *Tx) Entries(ctx context.Context, keys ...string) (*change.Table[rules.Entry], error) {
	own, err := tx.Box.OwnNames(ctx)
	if err != nil {
		return nil, err
	}
	return Open(ctx, tx, guardedEntries{rules.EntryStore{API: tx.Box.API()}, tx, own}, keys...)
}

// guardedEntries is the store of entries, with the check of redirects.
type guardedEntries struct {
	rules.EntryStore
	tx  *Tx
	own []string // names that must keep resolving
}

// Check guards redirects, which can send a device anywhere, and this server's password with it.
func (s guardedEntries) Check(edit change.Edit[rules.Entry]) error {
	e := edit.After
	if e == nil || !e.Enabled || !rules.ChangesAnswers(edit) || !rules.Redirects(e.Domain) {
		return nil
	}
	s.tx.Riskf("%s redirects names to an address of its choosing (;reply=)", tool.Quote(e.Domain))
	matching := rules.IndexEntries([]rules.Entry{*e}).Matching
	for _, name := range s.own {
		if matching(name) != nil {
			return fmt.Errorf("%s is refused: it matches %s, the name by which this server reaches a box", tool.Quote(e.Domain), name)
		}
	}
	return nil
}
