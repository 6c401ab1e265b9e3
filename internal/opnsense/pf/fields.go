package pf

import (
	"math"
	"strconv"
	"strings"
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
