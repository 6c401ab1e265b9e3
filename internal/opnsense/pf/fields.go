package pf

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/lazy"
)

// List splits a list field.
func List(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == '\n' })
}

// Bit spells a switch as the firewall stores it.
func Bit(on bool) string {
	if on {
		return "1"
	}
	return "0"
}

// Sequence reads an item's sequence. One without goes last.
func Sequence(text string) int {
	if n, err := strconv.Atoi(text); err == nil {
		return n
	}
	return math.MaxInt32
}

// UUIDForm matches the uuid of an item that can be written. Built-in items have other ids.
var UUIDForm = lazy.Regexp(`^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)

// AsUUID spells a uuid that a caller gave as the firewall does.
func AsUUID(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// NewUUID returns a random uuid.
func NewUUID() string { return UUIDFor(rand.Text()) }

// UUIDFor always gives a name the same uuid, in the form of a random one.
func UUIDFor(name string) string {
	b := sha256.Sum256([]byte(name))
	b[6], b[8] = b[6]&0x0f|0x40, b[8]&0x3f|0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:16])
}
