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
