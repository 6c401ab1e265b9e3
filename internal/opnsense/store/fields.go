package store

import (
	"maps"
	"net/netip"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
)

// Fields are an item's values by name. A nested field has a dot in its name, as in "source.network".
type Fields map[string]string

// SetText sets a field unless its argument was omitted.
func (f Fields) SetText(name string, value *string) {
	if value != nil {
		f[name] = *value
	}
}

// SetBool stores "1" or "0", unless the argument was omitted.
func (f Fields) SetBool(name string, on *bool) {
	if on != nil {
		f[name] = pf.Bit(*on)
	}
}

// SetWord stores a value without its surrounding space, unless it is empty.
func (f Fields) SetWord(name, value string) {
	if value = strings.TrimSpace(value); value != "" {
		f[name] = value
	}
}

// WithoutPlace returns the fields apart from the item's place in the order.
func (f Fields) WithoutPlace() Fields {
	f = maps.Clone(f)
	delete(f, field.RuleSequence)
	delete(f, field.ForwardSequence)
	return f
}

// BothVersions is the firewall's word for IPv4 and IPv6 together.
const BothVersions = "inet46"

// VersionOf returns the firewall's word for an address's IP version.
func VersionOf(ip netip.Addr) string { return "inet" + phrase.If(ip.Is6(), "6") }

// Family returns the IP version of the addresses that are written out in these fields, if there are any.
func (f Fields) Family(names ...string) (family string) {
	for _, name := range names {
		for _, text := range pf.List(f[name]) {
			if network, err := ParseEntry(text); err == nil {
				version := VersionOf(network.Addr())
				family = phrase.Either(family != "" && family != version, BothVersions, version)
			}
		}
	}
	return family
}
