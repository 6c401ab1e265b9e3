package tool

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/jsontext"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
)

// Contains reports whether one of the texts holds part, in any case.
func Contains(part string, texts ...string) bool {
	part = strings.ToLower(part)
	return slices.ContainsFunc(texts, func(s string) bool { return strings.Contains(strings.ToLower(s), part) })
}

// Matches reports whether a row has every word of search. It looks at the row
// as it will be shown, or a search would let a caller guess a secret letter by letter.
func Matches[R any](search string, row R, r *redact.Redactor) bool {
	terms := strings.Fields(search)
	if len(terms) == 0 {
		return true
	}
	var texts []string
	for _, value := range gjson.ParseBytes(r.JSON(jsontext.Of(row))).ForEach {
		texts = append(texts, value.String())
	}
	return !slices.ContainsFunc(terms, func(term string) bool { return !Contains(term, texts...) })
}

// ByName returns the devices that a host name means. It goes from the strictest
// reading to the loosest: "tablet" finds kids-tablet.lan only when nothing is called that.
func ByName[D interface{ Names() []string }](devices []D, text string) []D {
	want := strings.ToLower(strings.TrimSuffix(strings.TrimSpace(text), "."))
	for _, matches := range []func(name string) bool{
		func(name string) bool { return name == want },
		func(name string) bool { return FirstLabel(name) == want || name == FirstLabel(want) },
		func(name string) bool { return want != "" && strings.Contains(spaced(FirstLabel(name)), spaced(want)) },
	} {
		if found := slices.DeleteFunc(slices.Clone(devices), func(d D) bool { return !slices.ContainsFunc(d.Names(), matches) }); len(found) > 0 {
			return found
		}
	}
	return nil
}

// FirstLabel returns a name up to its first dot.
func FirstLabel(name string) string {
	label, _, _ := strings.Cut(name, ".")
	return label
}

// spaced turns "kids-tablet" into " kids tablet ", so that whole words can be searched for.
func spaced(s string) string {
	return " " + strings.Join(strings.FieldsFunc(s, func(r rune) bool { return r == '-' || r == '_' || r == ' ' }), " ") + " "
}
