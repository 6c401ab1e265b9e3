// Package phrase builds sentences and table cells from parts that may be empty.
package phrase

import (
	"fmt"
	"slices"
	"strings"
)

// Words joins the texts that are not empty.
func Words(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(s string) bool { return s == "" }), " ")
}

// If returns text if the condition holds.
func If(condition bool, text string) string { return Either(condition, text, "") }

// Labelled returns "name=value" unless value is empty.
func Labelled(name, value string) string { return If(value != "", name+"="+value) }

// FirstOf joins the first few of some phrases, and counts the rest.
func FirstOf(phrases []string, separator string) string {
	const shown = 5
	if len(phrases) > shown {
		phrases = append(phrases[:shown:shown], fmt.Sprintf("and %d more", len(phrases)-shown))
	}
	return strings.Join(phrases, separator)
}

// Either returns yes if the condition holds, and otherwise no.
func Either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
