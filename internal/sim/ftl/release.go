package ftl

import (
	"encoding/json"
	"strings"
)

// A Release is the version of FTL that is simulated. Only 6.7 is checked against
// recorded exchanges. The later ones follow release notes, parts of upstream's
// source and published replies, so they prove nothing about a real Pi-hole.
type Release int

// The releases, in order. Each has the changes of those before it.
const (
	V67 Release = iota
	V68
	V69
	// Next is a release that does not exist. Every reply has members that no client knows.
	Next
)

// Releases returns all of them, oldest first.
func Releases() []Release { return []Release{V67, V68, V69, Next} }

// String returns the version that FTL reports.
func (r Release) String() string {
	return [...]string{V67: "v6.7", V68: "v6.8", V69: "v6.9", Next: "v6.99"}[r]
}

func (s *Server) since(r Release) bool { return s.opts.Release >= r }

func (s *Server) infoVersion(*call) *reply {
	return ok(json.RawMessage(strings.ReplaceAll(versionJSON, V67.String(), s.opts.Release.String())))
}
