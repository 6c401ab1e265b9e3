// Package ftlconfig holds the quirks of reading and writing FTL's config.
package ftlconfig

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// FTL's keys are dotted in its file and its messages, slashed in a path and
// nested in a body, where a dotted key is ignored with 200. With ?detailed=true,
// which the spec leaves undescribed, each leaf becomes
//
//	{"description":…,"type":"unsigned integer","value":2,"flags":{"restart_dnsmasq":false},…}

// A Setting is a config key as the running FTL has it.
type Setting struct {
	Value    gjson.Result
	Type     string   // in FTL's words
	Allowed  []string // the values of an enum
	Restarts bool     // whether changing it restarts FTL
}

// Read returns the tree, narrowed to a dotted key or section unless that
// is empty. The result still starts at the root, and is {} for an unknown key.
func Read(ctx context.Context, api pihole.API, section string, detailed bool) (gjson.Result, error) {
	if section == "" {
		reply, err := api.GetConfig(ctx, pihole.GetConfigParams{Detailed: detailed})
		return gjson.ParseBytes(reply.Config), err
	}
	reply, err := api.GetConfigPart(ctx, element(section), pihole.GetConfigPartParams{Detailed: detailed})
	return gjson.ParseBytes(reply.Config), err
}

// A Config is the value of every setting, by dotted key.
type Config map[string]gjson.Result

// Items returns the items of an array setting.
func (c Config) Items(key string) []string { return Strings(c[key]) }

// LocalDomain returns the domain of local names, which had a key of its own before 6.3.
func (c Config) LocalDomain() string {
	return cmp.Or(c[pihole.KeyDNSDomainName].Str, c[pihole.KeyDNSDomain].Str)
}

// Of returns the settings in a tree that [Read] has read without details.
func Of(tree gjson.Result) Config {
	c := Config{}
	walk(tree, "", func(name string, value gjson.Result) { c[name] = value })
	return c
}

// ReadAll returns every setting.
func ReadAll(ctx context.Context, api pihole.API) (Config, error) {
	tree, err := Read(ctx, api, "", false)
	return Of(tree), err
}

// ReadSettings returns at least the keys given, in one request.
func ReadSettings(ctx context.Context, api pihole.API, keys []string) (map[string]Setting, error) {
	tree, err := Read(ctx, api, commonSection(keys), true)
	settings := map[string]Setting{}
	walk(tree, "", func(name string, leaf gjson.Result) {
		settings[name] = Setting{
			Value:    leaf.Get("value"),
			Type:     leaf.Get("type").Str,
			Allowed:  Strings(leaf.Get("allowed.#.item")),
			Restarts: leaf.Get("flags.restart_dnsmasq").Bool(),
		}
	})
	return settings, err
}

func commonSection(keys []string) string {
	if len(keys) == 0 {
		return ""
	}
	section := keys[0]
	for _, key := range keys {
		for section != "" && key != section && !strings.HasPrefix(key, section+".") {
			section = section[:max(0, strings.LastIndexByte(section, '.'))]
		}
	}
	return section
}

func element(key string) string { return strings.ReplaceAll(key, ".", "/") }

func detailedLeaf(v gjson.Result) bool { return v.Get("flags").IsObject() && v.Get("type").Exists() }

// walk visits every leaf with its dotted name.
func walk(v gjson.Result, name string, visit func(name string, leaf gjson.Result)) {
	if !v.IsObject() || name != "" && detailedLeaf(v) {
		visit(name, v)
		return
	}
	for key, child := range v.ForEach {
		walk(child, strings.TrimPrefix(name+"."+key.Str, "."), visit)
	}
}

// Flatten visits the leaves of a tree whose keys are nested, dotted or both.
func Flatten(tree json.RawMessage, visit func(name string, value gjson.Result)) {
	walk(gjson.ParseBytes(tree), "", visit)
}

// nest builds the tree that a PATCH takes from dotted keys.
func nest(values map[string]json.RawMessage) json.RawMessage {
	sections, tree := map[string]map[string]json.RawMessage{}, map[string]json.RawMessage{}
	for name, value := range values {
		head, tail, nested := strings.Cut(name, ".")
		if !nested {
			tree[head] = value
			continue
		}
		if sections[head] == nil {
			sections[head] = map[string]json.RawMessage{}
		}
		sections[head][tail] = value
	}
	for _, head := range slices.Sorted(maps.Keys(sections)) {
		tree[head] = nest(sections[head])
	}
	return rest.JSON(tree)
}

// Strings returns the items of an array setting.
func Strings(value gjson.Result) []string { return slice.Each(value.Array(), gjson.Result.String) }
