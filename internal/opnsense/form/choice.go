package form

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// choose returns the key of the one choice that a name means. offered holds the labels by key.
func choose(offered map[string]string, name string) (string, error) {
	keys := slices.Sorted(maps.Keys(offered))
	// The first test that any choice passes decides. An exact label precedes a key, since an interface can be labelled with another's key.
	for _, means := range []func(key string) bool{
		func(key string) bool { return offered[key] == name },
		func(key string) bool { return key == name },
		func(key string) bool { return Plain(key) == Plain(name) || Plain(offered[key]) == Plain(name) },
		func(key string) bool { return slices.Contains(wordsOf(offered[key]), strings.ToLower(name)) },
	} {
		found := slice.Where(keys, means)
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			both := slice.Each(found, func(key string) string { return key + " (" + offered[key] + ")" })
			return "", fmt.Errorf("%s could be any of %s. Give its key", tool.Quote(name), tool.Some(both))
		}
	}
	if strings.EqualFold(name, "none") {
		return "", nil
	}
	if len(offered) == 0 {
		return "", fmt.Errorf("there is no %s, and the firewall has nothing to choose from yet", tool.Quote(name))
	}
	return "", fmt.Errorf("there is no %s. The firewall has: %s", tool.Quote(name), tool.Some(slices.Sorted(maps.Values(offered))))
}

// wordsOf splits a label such as "ntp-server [42]" or "https://nas.example 443".
func wordsOf(label string) []string {
	return strings.FieldsFunc(strings.ReplaceAll(strings.ToLower(label), "://", " "), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune("()[],", r)
	})
}
