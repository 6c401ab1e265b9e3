package pihole

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// A setting is a config key and its value.
type setting struct {
	Name  string          `json:"key"`
	Value json.RawMessage `json:"value"`
	live  ftl.Setting
}

func (s setting) Key() string         { return s.Name }
func (s setting) value() gjson.Result { return gjson.ParseBytes(s.Value) }
func (s setting) items() []string     { return ftl.Strings(s.value()) }

// A configTx is a change to FTL's config.
type configTx struct {
	*change.Tx
	*change.Table[setting]
	box *Box
	own []string // names that must keep resolving
	// holdsLists says that the lists are locked already.
	holdsLists bool
	locks      ftl.Locks // empty until readLocks
	// ordered says that arrays were given whole, so their order is kept exactly.
	ordered bool

	config  ftl.Config  // as it was read
	machine ftl.Machine // empty unless a key depends on it
	leases  leaseReader
}

// openConfig reads settings into a change.
func (b *Box) openConfig(ctx context.Context, inner *change.Tx, keys []string) (tx *configTx, err error) {
	tx = &configTx{Tx: inner, box: b, leases: b.leasesOnce(ctx)}
	if tx.own, err = b.ownNames(ctx); err != nil {
		return nil, err
	}
	var g tool.Gather
	table := tool.Go(&g, "settings", func() (*change.Table[setting], error) { return change.Open(ctx, inner, settingKind{tx}, keys...) })
	config := tool.Go(&g, "config", func() (ftl.Config, error) { return ftl.ReadWholeConfig(ctx, b.api) })
	machine := new(ftl.Machine)
	if slices.ContainsFunc(keys, ftl.DependsOnMachine) {
		machine = tool.Go(&g, "interfaces", func() (ftl.Machine, error) { return ftl.ReadMachine(ctx, b.api) })
	}
	if err := g.Wait(); err != nil {
		return nil, err
	}
	tx.Table, tx.config, tx.machine = *table, *config, *machine
	for _, name := range keys {
		if _, ok := tx.Get(name); !ok {
			return nil, fmt.Errorf("this Pi-hole's release has no setting %s. pihole_get_config shows what it has", name)
		}
	}
	// A real write learns of a lock from FTL's refusal. A dry run has to ask.
	if !rest.PermitOf(ctx).Write {
		err = tx.readLocks(ctx)
	}
	return tx, err
}

// readLocks finds out which keys the Pi-hole would refuse to change.
func (tx *configTx) readLocks(ctx context.Context) error {
	login, err := ftl.ReadLogin(ctx, tx.box.api)
	if err == nil {
		tx.locks, err = ftl.ReadLocks(ctx, tx.box.api, login)
	}
	return err
}

// putItems replaces the items of an array setting.
func (tx *configTx) putItems(key string, items []string) {
	s, _ := tx.Get(key)
	s.Value = rest.JSON(append([]string{}, items...))
	tx.Put(s)
}

func (b *Box) editConfig(ctx context.Context, keys []string, plan func(*configTx) error) (tool.Result, error) {
	for _, name := range keys {
		if key := ftl.Key(name); key.Class == rest.Refused {
			return nil, fmt.Errorf("writing %s is refused: %s", tool.Quote(name), key.Reason)
		}
	}
	return change.Run(ctx, b.configScope(), func(inner *change.Tx) error {
		tx, err := b.openConfig(ctx, inner, keys)
		if err != nil {
			return err
		}
		return plan(tx)
	})
}

// editArray replaces an array setting with what edit makes of its items.
func (b *Box) editArray(ctx context.Context, key string, edit func(tx *configTx, items []string) ([]string, error)) (tool.Result, error) {
	return b.editConfig(ctx, []string{key}, func(tx *configTx) error {
		s, _ := tx.Get(key)
		if !s.value().IsArray() {
			return fmt.Errorf("%s is not a list. Set it with pihole_set_config", key)
		}
		items, err := edit(tx, s.items())
		tx.putItems(key, items)
		return err
	})
}

// array reads an array setting.
func (b *Box) array(ctx context.Context, key string) ([]string, error) {
	tree, err := ftl.ReadConfig(ctx, b.api, key, false)
	if err == nil && !tree.Get(key).IsArray() {
		err = fmt.Errorf("this Pi-hole's release has no list %s", key)
	}
	return ftl.Strings(tree.Get(key)), err
}

type settingKind struct{ tx *configTx }

func (k settingKind) Load(ctx context.Context, keys []string) (rows []setting, err error) {
	settings, err := ftl.ReadSettings(ctx, k.tx.box.api, keys)
	for name, live := range settings {
		if live.Value.Exists() {
			rows = append(rows, setting{name, rest.JSON(live.Value.Value()), live})
		}
	}
	if k.tx.Table == nil { // the first read
		return rows, err
	}
	for _, e := range k.tx.Edits() {
		if i := slices.IndexFunc(rows, func(s setting) bool { return s.Name == e.After.Name }); i >= 0 && rows[i].value().IsArray() {
			rows[i] = withoutOthersEdits(e, rows[i])
		}
	}
	return rows, err
}

func (k settingKind) Check(e change.Edit[setting]) error {
	if why := k.tx.locks.Of(e.After.Name); why != "" {
		return fmt.Errorf("%s cannot be changed: %s", e.After.Name, why)
	}
	if err := keepsOwnNames(k.tx.own, *e.Before, *e.After); err != nil {
		return err
	}
	if err := k.tx.checkValue(e); err != nil {
		return err
	}
	if restarts(e) {
		k.tx.Notef("This restarts FTL, which pauses DNS for a few seconds.")
		if !k.tx.holdsLists {
			k.tx.AlsoLock(k.tx.box.lockLists)
		}
	}
	return nil
}

func restarts(e change.Edit[setting]) bool {
	// Lowering the privacy level restarts FTL too, and no flag says so.
	return e.Before.live.Restarts || e.Before.Name == pihole.KeyMiscPrivacylevel && e.After.value().Num < e.Before.value().Num
}

func (k settingKind) Apply(ctx context.Context, edits []change.Edit[setting]) error {
	writes := map[string]ftl.Write{}
	for _, e := range edits {
		writes[e.After.Name] = ftl.Write{Before: e.Before.Value, After: e.After.Value, Restarts: restarts(e), Ordered: k.tx.ordered}
	}
	write := func() error { return ftl.WriteConfig(ctx, k.tx.box.api, k.tx.config, writes) }
	if !slices.ContainsFunc(edits, restarts) {
		return write()
	}
	err := k.tx.box.restart(ctx, k.tx.Tx, write)
	if errors.Is(err, ftl.ErrNotRestarted) {
		k.tx.Notef("Saved but not yet in effect: %v.", err)
		return nil
	}
	return err
}

// Describe shows only the items that leave and join an array.
func (settingKind) Describe(e change.Edit[setting]) change.Change {
	if before, after := e.Before.items(), e.After.items(); e.After.value().IsArray() {
		if gone, added := ftl.Missing(before, after), ftl.Missing(after, before); len(gone)+len(added) > 0 {
			return change.Diff("items of "+e.After.Name, gone, added)
		}
	}
	return change.Diff(e.After.Name, e.Before.Value, e.After.Value)
}

// restart calls write, which restarts FTL, and waits until FTL is back. Its caller
// also locks the lists: a list write would be cut off, and gravity delays a restart.
func (b *Box) restart(ctx context.Context, tx *change.Tx, write func() error) error {
	tool.Progress(ctx, "Restarting FTL")
	pausedUntil, err := ftl.Restart(ctx, b.client, write)
	if !pausedUntil.IsZero() {
		tx.Notef("The pause in blocking still ends at %s.", tool.At(pausedUntil))
	}
	return err
}
