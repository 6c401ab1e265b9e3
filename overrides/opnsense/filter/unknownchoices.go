package filter

import (
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
)

// A choice is the value of a field, and the values that this release knows for it.
type choice struct{ name, value, known string }

// unknownIn adds the choices that have an unknown value to a row's unknown fields.
func unknownIn(fields string, choices ...choice) string {
	for _, c := range choices {
		if c.value != "" && !slices.Contains(strings.Fields(c.known), c.value) {
			fields = strings.TrimSuffix(c.name+"="+c.value+", "+fields, ", ")
		}
	}
	return fields
}

// UnknownInForward lists the fields and values of a port forward that this release does not understand.
func UnknownInForward(f opnsense.PortForward) string {
	return unknownIn(f.Unknown,
		choice{"pass", f.Pass, "pass rule"}, choice{"ipprotocol", f.Ipprotocol, "inet inet6 inet46"},
		choice{"natreflection", f.Natreflection, "purenat enable disable"})
}
