package pihole

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
)

// In 6.7 the routes for one item of a config array have three flaws. An item with
// "/" is a 404 however it is escaped, which rules out most of dns.revServers. In
// misc.readOnly mode a PUT gives 201 and lasts only until the next restart. And
// replacing an item takes two restarts.
//
// So arrays are written whole, with PATCH, and by item only when they have
// outgrown a request body, or hold an old item that FTL no longer accepts.

// A Write is a key's value as it is and as it should be.
type Write struct {
	Before, After json.RawMessage
	Restarts      bool // whether the change restarts FTL
}

func (w Write) items() (before, after []string) {
	return Strings(gjson.ParseBytes(w.Before)), Strings(gjson.ParseBytes(w.After))
}

// WriteConfig sets dotted keys. FTL restarts once afterwards if a key calls for it.
func WriteConfig(ctx context.Context, api pihole.API, writes map[string]Write) error {
	err := patch(ctx, api, writes, nil)
	if err == nil || !needsItems(err, writes) {
		return err
	}
	// Only the last request may restart FTL, so it must be for a key that does.
	keys := slices.Sorted(maps.Keys(writes))
	if i := slices.IndexFunc(keys, func(key string) bool { return writes[key].Restarts }); i >= 0 {
		keys[i], keys[len(keys)-1] = keys[len(keys)-1], keys[i]
	}
	for i, key := range keys {
		one, last := map[string]Write{key: writes[key]}, i == len(keys)-1
		if len(keys) > 1 {
			err = patch(ctx, api, one, &last)
		}
		if err != nil && needsItems(err, one) {
			err = explainOldItem(writeItems(ctx, api, key, writes[key], last, err), err, key, writes[key])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

var errTooLong = errors.New("the value is too long for one request")

func patch(ctx context.Context, api pihole.API, writes map[string]Write, restart *bool) error {
	values := map[string]json.RawMessage{}
	for key, w := range writes {
		values[key] = w.After
	}
	tree := nest(values)
	if len(tree)+len(`{"config":}`) > maxBody {
		return errTooLong
	}
	return api.PatchConfig(ctx, pihole.PatchConfigParams{Restart: restart}, pihole.PatchConfigBody{Config: tree})
}

// needsItems reports whether a PATCH failed for a reason that a write by item may avoid.
func needsItems(err error, writes map[string]Write) bool {
	for key, w := range writes {
		if _, old := oldItem(err, key, w); old {
			return true
		}
	}
	return errors.Is(err, errTooLong)
}

// writeItems changes an array item by item, after a PATCH of it has failed with cause.
func writeItems(ctx context.Context, api pihole.API, key string, w Write, restart bool, cause error) error {
	const most = 50
	before, after := w.items()
	gone, added := Missing(before, after), Missing(after, before)
	switch all := slices.Concat(gone, added); {
	case len(all) == 0 || !gjson.ParseBytes(w.After).IsArray():
		return fmt.Errorf("%s: %w", key, cause)
	case len(all) > most || slices.ContainsFunc(all, func(item string) bool { return strings.Contains(item, "/") }):
		return fmt.Errorf(`%s: %w, and then only %d items without "/" can change at a time`, key, cause, most)
	}
	if tree, err := ReadConfig(ctx, api, "misc.readOnly", false); err != nil {
		return err
	} else if tree.Get("misc.readOnly").Bool() {
		return errors.New("the Pi-hole's config is in read-only mode (misc.readOnly in pihole.toml)")
	}

	// If FTL takes no new item, what was deleted could not be put back. So one is
	// added first. It may clash with an item that it replaces, and then waits its turn.
	if len(gone) > 0 && len(added) > 0 {
		err := api.AddConfigItem(ctx, element(key), added[0], pihole.AddConfigItemParams{Restart: new(false)})
		if err == nil {
			added = added[1:]
		} else if e, ok := errors.AsType[*Error](err); !ok || e.Message != "Invalid configuration" {
			return err
		}
	}
	all := slices.Concat(gone, added)
	for i, item := range all {
		last, err := restart && i == len(all)-1, error(nil)
		if i < len(gone) {
			err = api.DeleteConfigItem(ctx, element(key), item, pihole.DeleteConfigItemParams{Restart: &last})
		} else {
			err = api.AddConfigItem(ctx, element(key), item, pihole.AddConfigItemParams{Restart: &last})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Missing returns the items of from that other lacks.
func Missing(from, other []string) []string {
	has := make(map[string]bool, len(other))
	for _, item := range other {
		has[item] = true
	}
	return slices.DeleteFunc(slices.Clone(from), func(item string) bool { return has[item] })
}
