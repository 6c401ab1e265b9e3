package gravity

import (
	"strings"

	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// Once a second FTL reads the lists' database over a second connection, and a
// write that meets it fails with "database is locked". In a paste of thousands
// that hits a few items, which may or may not have got their groups.

// Collided reports whether err is that passing failure. What is missing can
// then be read back and written again.
func Collided(err error) bool { return strings.HasSuffix(wire.Refusal(err).Hint, "database is locked") }
