package wire

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// FTL routes on the decoded path, by prefix: /%61uth is /auth, /teleporter/x
// exports a backup, and %00 cuts a path short. A path that a caller wrote is
// therefore never sent. It is matched to an operation of the contract, and the
// request is built from that.

// Route returns the request that a method and path mean.
func Route(method, path string) (*rest.Request, error) {
	decoded, err := url.PathUnescape(path)
	if err != nil || strings.ContainsFunc(decoded, unicode.IsControl) {
		return nil, errors.New("the path has a control character or a broken % escape")
	}
	if HasDotSegment(decoded) {
		return nil, errors.New(`the path is refused: a proxy would take its "." or ".." to another endpoint`)
	}
	decoded = strings.TrimPrefix(strings.Trim(decoded, "/"), "api/")
	segments := strings.Split(decoded, "/")

	var best *rest.Request
	for _, op := range pihole.Operations {
		values, ok := match(strings.Split(op.Path[1:], "/"), segments)
		if ok && op.Method == method && (best == nil || closer(op, best.Op)) {
			best = &rest.Request{Op: op, Path: values}
		}
	}
	if best == nil {
		return nil, fmt.Errorf("%s /%.200s is refused: it is not an endpoint that is known to be safe. %s", method, decoded, hint(segments[0]))
	}
	return best, nil
}

// match lets a final placeholder take the rest of the path, as FTL does.
func match(pattern, segments []string) (values []string, ok bool) {
	if len(segments) < len(pattern) {
		return nil, false
	}
	for i, want := range pattern {
		got := segments[i]
		if i == len(pattern)-1 {
			got = strings.Join(segments[i:], "/")
		}
		if strings.HasPrefix(want, "{") {
			values = append(values, got)
		} else if got != want {
			return nil, false
		}
	}
	return values, true
}

// closer prefers the longer pattern, and then the one with fewer placeholders.
func closer(a, b *rest.Operation) bool {
	if x, y := strings.Count(a.Path, "/"), strings.Count(b.Path, "/"); x != y {
		return x > y
	}
	return strings.Count(a.Path, "{") < strings.Count(b.Path, "{")
}

// hint lists the open endpoints of a section, or else the sections.
func hint(section string) string {
	var inSection, sections []string
	for _, op := range pihole.Operations {
		if op.Tool != "" || op.Class != rest.Read && op.Class != rest.Write {
			continue
		}
		head, _, _ := strings.Cut(op.Path[1:], "/")
		if sections = append(sections, "/"+head); head == section {
			inSection = append(inSection, op.String())
		}
	}
	if inSection != nil {
		return "There are: " + strings.Join(inSection, ", ")
	}
	return "Paths begin with: " + strings.Join(slices.Compact(sections), ", ")
}
