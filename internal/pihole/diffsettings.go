package pihole

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// KindSetting is the kind of a [Difference] in a setting, which a sync does not copy.
const KindSetting = "setting"

// diffSettings compares the settings that decide answers, and that both releases have.
// Local records are left out, since they are compared one by one.
func diffSettings(source, target ftl.Config) (found []Difference) {
	for _, key := range slices.Sorted(maps.Keys(source)) {
		if key == pihole.KeyDNSHosts || key == pihole.KeyDNSCNAMERecords || !ftl.DecidesAnswers(key) || !target[key].Exists() {
			continue
		}
		if ours, theirs := inEffect(source, key), inEffect(target, key); ours != theirs {
			found = append(found, Difference{PiholeDiffRow: tools.PiholeDiffRow{Kind: KindSetting, Item: key, Source: ours, Target: theirs}})
		}
	}
	return found
}

// inEffect words a setting's value, without what makes no difference to an answer.
func inEffect(c ftl.Config, key string) string {
	text := c[key].String()
	switch {
	case key == pihole.KeyDNSRevServers:
		text = strings.Join(union(activeRevServers(c)), "; ")
	case key == pihole.KeyDNSUpstreams:
		items := c.Items(key)
		for i := range items {
			items[i] = tidy(strings.TrimSuffix(items[i], "#53"))
		}
		text = strings.Join(union(items), "; ")
	case c[key].IsArray():
		text = strings.Join(c.Items(key), "; ")
	}
	return cmp.Or(text, "empty")
}
