package pihole

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
)

// The routes for one item of a config array have three flaws. An item with "/"
// is a 404 however it is escaped, which rules out most of dns.revServers. In
// misc.readOnly mode a PUT gives 201 and lasts only until the next restart. And
// replacing an item takes two restarts.
//
// So arrays are written whole, with PATCH, and by item only when they have
// outgrown a request body.

// A Write is a key's value as it is and as it should be.
type Write struct{ Before, After json.RawMessage }

// WriteConfig sets dotted keys. FTL restarts once afterwards if a key calls for it.
func WriteConfig(ctx context.Context, api pihole.API, writes map[string]Write) error {
	values := map[string]json.RawMessage{}
	for key, w := range writes {
		values[key] = w.After
	}
	tree := nest(values)
	if len(tree)+len(`{"config":}`) > maxBody && len(writes) == 1 {
		for key, w := range writes {
			if after := gjson.ParseBytes(w.After); after.IsArray() {
				return writeItems(ctx, api, key, Strings(gjson.ParseBytes(w.Before)), Strings(after))
			}
		}
	}
	return api.PatchConfig(ctx, pihole.PatchConfigParams{}, pihole.PatchConfigBody{Config: tree})
}

func writeItems(ctx context.Context, api pihole.API, key string, before, after []string) error {
	gone, added := Missing(before, after), Missing(after, before)
	all := slices.Concat(gone, added)
	const most = 50
	if len(all) > most || slices.ContainsFunc(all, func(item string) bool { return strings.Contains(item, "/") }) {
		return fmt.Errorf(`%s is too long for one request, and then only %d items without "/" can change at a time`, key, most)
	}
	if tree, err := ReadConfig(ctx, api, "misc.readOnly", false); err != nil {
		return err
	} else if tree.Get("misc.readOnly").Bool() {
		return errors.New("the Pi-hole's config is in read-only mode (misc.readOnly in pihole.toml)")
	}
	for i, item := range all {
		last, err := i == len(all)-1, error(nil)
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
