package opnsense

import (
	"cmp"
	"errors"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// These turn people's words for what a rule or a port forward matches into its fields.

// interfaces sets the interface field. It is empty for "any".
func (f fields) interfaces(names []string, labels opn.Interfaces) error {
	if names == nil {
		return nil
	}
	var ids []string
	for _, name := range list(strings.Join(names, ",")) {
		id, ok := labels.Identifier(strings.TrimSpace(name))
		if !ok && len(names) == 1 && (strings.EqualFold(names[0], "any") || strings.EqualFold(names[0], "floating")) {
			f["interface"] = ""
			return nil
		} else if !ok {
			return unknownInterface(name, labels)
		}
		ids = tool.AppendNew(ids, id)
	}
	if ids == nil {
		return errors.New("interface is empty. Name one, or leave it out")
	}
	f["interface"] = strings.Join(ids, ",")
	return nil
}

// network sets an address field and its negation. An interface's label means
// its network only when written exactly, since an alias may differ from it in case alone.
func (f fields) network(name, negation, text string, labels opn.Interfaces) {
	if text = strings.TrimSpace(text); text == "" {
		return
	}
	bare := strings.TrimPrefix(strings.TrimPrefix(text, "!"), "not ")
	f[negation] = bit(bare != text)
	f[name] = strings.Join(tool.Each(strings.Split(bare, ","), func(part string) string {
		part = strings.TrimSpace(part)
		if id, ok := labels.Identifier(part); ok && labels[id] == part {
			return id
		}
		return cmp.Or(when(strings.EqualFold(part, "any"), "any"), part)
	}), ",")
}

// port sets a port field. It is empty for "any".
func (f fields) port(name, text string) {
	if f.word(name, strings.ReplaceAll(text, ":", "-")); strings.EqualFold(f[name], "any") {
		f[name] = ""
	}
}

// family returns the IP version of the addresses that are written out in these fields, if there are any.
func (f fields) family(names ...string) (family string) {
	for _, name := range names {
		for _, text := range list(f[name]) {
			if network, err := parseEntry(text); err == nil {
				version := "inet" + when(network.Addr().Is6(), "6")
				family = cmp.Or(when(family != "" && family != version, "inet46"), version)
			}
		}
	}
	return family
}
