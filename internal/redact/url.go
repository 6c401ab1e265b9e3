package redact

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

var (
	urlPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`://[^\s"<>]+`) })
	nextURL    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`,[a-zA-Z]+://`) }) // of a list
	// A port and a path are no password, whatever follows them.
	hostAndPath = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:[^:@/?#]*|\[[^]]*\])(?::\d+)?[/?#]`) })
)

// URLs redacts the credentials in every URL of a text: the part before "@",
// and the query values and path segments that look like tokens.
func URLs(s string) string {
	if !strings.Contains(s, "://") {
		return s
	}
	return urlPattern().ReplaceAllStringFunc(s, func(match string) string {
		u := match[len("://"):]
		if next := nextURL().FindStringIndex(u); next != nil {
			return URLs("://"+u[:next[0]]) + URLs(u[next[0]:])
		}
		if at := strings.LastIndexByte(u, '@'); at >= 0 && !hostAndPath().MatchString(u) {
			u = Marker + u[at:]
		}
		path, query, hasQuery := strings.Cut(u, "?")
		segments := strings.Split(path, "/")
		for i, segment := range segments[1:] {
			if stem, _, _ := strings.Cut(segment, "."); len(stem) >= 16 && jumps(stem) >= len(stem)/6+1 {
				segments[i+1] = Marker + segment[len(stem):]
			}
		}
		u = strings.Join(segments, "/")
		if hasQuery {
			u += "?" + redactQuery(query)
		}
		return "://" + u
	})
}

// redactQuery keeps only values too plain to be tokens, such as the "hosts" of
// ?format=hosts. Nobody can list the names that tokens go by.
func redactQuery(query string) string {
	pairs := strings.Split(query, "&")
	for i, pair := range pairs {
		name, value, named := strings.Cut(pair, "=")
		if !named {
			value = name
		}
		if value != "" && (named && tokenName(name) || len(value) >= 16 || len(value) >= 6 && (jumps(value) > 1 || strings.ContainsAny(value, "0123456789"))) {
			pairs[i] = pair[:len(pair)-len(value)] + Marker
		}
	}
	return strings.Join(pairs, "&")
}

func tokenName(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc([]string{"token", "key", "secret", "pass", "pw", "auth", "sig", "sid", "cred", "user", "licen", "code"},
		func(part string) bool { return strings.Contains(name, part) })
}

// jumps counts the places where letters and digits meet or a capital follows
// a small letter. Random text has many, and names have few.
func jumps(s string) (n int) {
	var last rune
	for _, c := range s {
		if unicode.IsDigit(last) && unicode.IsLetter(c) || unicode.IsLetter(last) && unicode.IsDigit(c) || unicode.IsLower(last) && unicode.IsUpper(c) {
			n++
		}
		last = c
	}
	return n
}
