package restriction

import (
	"fmt"
	"strings"
	"unicode"
)

// maxName leaves room in the 255 characters of a firewall rule's description for the rest of the comment.
const maxName = 64

// CheckName refuses a name that a box could not store.
func CheckName(name string) error {
	if len([]rune(name)) > maxName || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return fmt.Errorf("a name is one line of at most %d characters", maxName)
	}
	return nil
}

// NameFrom makes a name of a description. One that has to be shortened still differs from all others.
func NameFrom(description string) string {
	if CheckName(description) == nil {
		return description
	}
	tag := " " + Restriction{Name: description}.Tag()
	shown := []rune(strings.Join(strings.FieldsFunc(description, func(r rune) bool { return !unicode.IsGraphic(r) }), " "))
	return strings.TrimSpace(string(shown[:min(len(shown), maxName-len(tag))])) + tag
}
