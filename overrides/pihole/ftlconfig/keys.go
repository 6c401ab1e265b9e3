package ftlconfig

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// FTL matches the keys of a PATCH in any case, ends a key at \u0000, and takes
// the first of two duplicates where Go takes the last. No list of forbidden
// spellings would be complete. So a request passes only if each key in it,
// duplicates too, is letter for letter one that access.yaml allows.

// GuardKeys refuses a write of any key that is not allowed.
func GuardKeys(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		var names []string
		switch req.Op {
		case pihole.OpPatchConfig:
			walk(gjson.ParseBytes(req.Body), "", func(name string, _ gjson.Result) {
				names = append(names, strings.TrimPrefix(name, "config."))
			})
		case pihole.OpAddConfigItem, pihole.OpDeleteConfigItem:
			names = append(names, strings.ReplaceAll(req.Path[0], "/", "."))
		}
		for _, name := range names {
			key := Key(name)
			if key.Class == rest.Refused || key.Class == rest.Confirm && !rest.PermitOf(ctx).Confirmed {
				return nil, fmt.Errorf("writing %q is refused: %s", name, key.Reason)
			}
		}
		return next(ctx, req)
	}
}

// Key returns the class of a config key. One that is not in the table is refused.
func Key(name string) rest.Key {
	if key, known := Lookup(name); known {
		return key
	}
	return rest.Key{Name: name, Reason: "it is not a setting that is known to be safe"}
}

// Lookup returns the class of a key, if the contract has the key.
func Lookup(name string) (rest.Key, bool) {
	i, found := slices.BinarySearchFunc(pihole.ConfigKeys, name, func(k rest.Key, name string) int { return strings.Compare(k.Name, name) })
	if !found {
		return rest.Key{}, false
	}
	return pihole.ConfigKeys[i], true
}

// Spell returns a key or section as FTL spells it, given dots or slashes and
// any case. What the table lacks comes back with dots and otherwise as it was.
func Spell(name string) string {
	name = strings.Trim(strings.ReplaceAll(strings.TrimSpace(name), "/", "."), ".")
	name = strings.TrimPrefix(name, "config.")
	for _, key := range pihole.ConfigKeys {
		n := len(name)
		if n <= len(key.Name) && strings.EqualFold(key.Name[:n], name) && (n == len(key.Name) || key.Name[n] == '.') {
			return key.Name[:n]
		}
	}
	return name
}
