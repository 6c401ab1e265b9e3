package wire

import (
	"net/url"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// FTL decodes a path once, before routing, and reads a literal "+" as a space:
//
//	DELETE /api/domains/deny/regex/a+b    removes the regex "a b"
//
// So every byte outside A-Z a-z 0-9 - . _ ~ is escaped, which url.PathEscape
// does not do.

// target returns the escaped path of a request.
func target(req *rest.Request) (string, error) {
	segments, values := strings.Split("/api"+req.Op.Path, "/"), req.Path
	for i, segment := range segments {
		if !strings.HasPrefix(segment, "{") {
			continue
		}
		value := values[0]
		values = values[1:]
		if value == "" || strings.Contains(value, "/") && HasDotSegment(value) {
			return "", &PathError{Item: value, Reason: `it is empty, or has "." or ".." between slashes`}
		}
		segments[i] = escape(value)
		if segment == "{element}" { // a config path, whose slashes are separators
			segments[i] = strings.ReplaceAll(segments[i], "%2F", "/")
		}
	}
	return strings.Join(segments, "/"), nil
}

func escape(value string) string {
	if HasDotSegment(value) {
		return strings.Repeat("%2E", len(value))
	}
	return strings.ReplaceAll(url.QueryEscape(value), "+", "%20")
}

// HasDotSegment reports whether an item, such as the regex ".", has "." or ".."
// between slashes. FTL takes those as text, but a reverse proxy resolves them,
// escaped or not, and the request then lands on another route. Such an item is
// changed through request bodies: deleted, and added again.
func HasDotSegment(item string) bool {
	segments := strings.Split(item, "/")
	return slices.Contains(segments, ".") || slices.Contains(segments, "..")
}
