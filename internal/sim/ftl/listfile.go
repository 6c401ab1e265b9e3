package ftl

import (
	"net/netip"
	"slices"
	"strings"
)

// A listFile is a parsed block or allow list. It never changes.
type listFile struct {
	entries []string // names, and ABP-style patterns as they were written
	set     map[string]bool
	abp     int
	invalid int
}

// parseList reads plain names, hosts lines and ABP-style patterns.
func parseList(lines []string) *listFile {
	f := &listFile{set: make(map[string]bool, len(lines))}
	for _, line := range lines {
		line, _, _ = strings.Cut(strings.ToLower(line), "#")
		if strings.HasPrefix(line, "!") || strings.HasPrefix(line, "[") {
			continue
		}
		for word := range strings.FieldsSeq(line) {
			f.add(word)
		}
	}
	return f
}

func (f *listFile) add(word string) {
	if _, err := netip.ParseAddr(word); err == nil || f.set[word] {
		return
	}
	name, opened := strings.CutPrefix(strings.TrimPrefix(word, "@@"), "||")
	name, closed := strings.CutSuffix(name, "^")
	switch {
	case opened && closed && validDomain(name):
		f.abp++
	case !validDomain(word) || !strings.Contains(word, "."):
		f.invalid++
		return
	}
	f.entries = append(f.entries, word)
	f.set[word] = true
}

func (f *listFile) equal(other *listFile) bool {
	return other != nil && slices.Equal(f.entries, other.entries)
}

// listEntriesFor returns the entries that would cover a name in a list of the
// given type: the name itself, then patterns for it and for its parents.
func listEntriesFor(name, typ string) []string {
	prefix := "||"
	if typ == allow {
		prefix = "@@||"
	}
	entries := []string{name}
	for suffix := range suffixes(name) {
		entries = append(entries, prefix+suffix+"^")
	}
	return entries
}
