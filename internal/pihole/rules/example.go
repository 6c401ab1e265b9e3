package rules

import (
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// Example returns a name that an entry matches, or "" if none is found.
func (e Entry) Example() string {
	if name, named := e.Name(); named {
		return strings.ToLower(name)
	}
	text, _, _ := strings.Cut(withoutComments(e.Domain), ";")
	re, err := syntax.Parse(text, syntax.Perl)
	if err != nil {
		return ""
	}
	matches, err := Compile(e)
	if err != nil {
		return ""
	}
	part := strings.ToLower(spell(re))
	for _, name := range []string{part, part + "example", part + ".example", "x" + part, "x" + part + "example", "x.example"} {
		if dnsname.IsCanonical(name) && strings.Contains(name, ".") && matches(name) {
			return name
		}
	}
	return ""
}

// Examples returns a matching name for each entry that one is found for.
func Examples(entries []Entry) []string {
	return slice.Where(slice.Each(entries, Entry.Example), func(name string) bool { return name != "" })
}

// spell returns a short text that a regex matches, with the characters of host names where it has a choice.
func spell(re *syntax.Regexp) string {
	switch re.Op {
	case syntax.OpLiteral:
		return string(re.Rune)
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return "x"
	case syntax.OpCharClass:
		for _, c := range "x1abcdefghijklmnopqrstuvwyz023456789.-_" {
			for i := 0; i < len(re.Rune); i += 2 {
				if re.Rune[i] <= c && c <= re.Rune[i+1] {
					return string(c)
				}
			}
		}
		return ""
	case syntax.OpCapture, syntax.OpPlus, syntax.OpAlternate:
		return spell(re.Sub[0])
	case syntax.OpRepeat:
		return strings.Repeat(spell(re.Sub[0]), re.Min)
	case syntax.OpConcat:
		return strings.Join(slice.Each(re.Sub, spell), "")
	default:
		return ""
	}
}

// NamesOf returns the names of the entries that have one.
func NamesOf(entries []Entry) []string {
	return Examples(slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool {
		_, named := e.Name()
		return !named
	}))
}
