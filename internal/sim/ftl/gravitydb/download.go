package gravitydb

import (
	"iter"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/syntax"
)

// The status of a list after a gravity run. It is 0 before the first.
const (
	listUpdated = iota + 1
	listUnchanged
	listFailedCached
	listFailed
)

// NoGravity is the number of blocked domains when FTL cannot count them.
const NoGravity = -2

// download is what gravity has made of a list.
type download struct {
	listFigures
	cached *ListFile // the last good copy
	loaded *ListFile // what is in the database; nil if the last run left it out
}

type listFigures struct {
	Updated int64 `json:"date_updated"`
	Number  int   `json:"number"`
	Invalid int   `json:"invalid_domains"`
	ABP     int   `json:"abp_entries"`
	Status  int   `json:"status"`
}

// Rebuild downloads the enabled lists from those that are served, and returns the number of blocked domains.
// A spoiled run, which is one that overlapped another, loads none of them.
func (db Database) Rebuild(served map[string]*ListFile, now time.Time, spoiled bool, t Transcript, failed func(id int, address string)) int {
	var blocking []*ListFile
	for _, list := range db.lists.all(class{}) {
		list.download.loaded = nil
		if !list.enabled {
			continue
		}
		list.download.update(served[list.name], now)
		if served[list.name] == nil {
			failed(list.id, list.name)
		}
		t.list(list)
		if file := list.download.cached; file != nil && !spoiled {
			list.download.loaded = file
			if list.typ == block {
				blocking = append(blocking, file)
			}
		}
	}
	total, unique := countEntries(blocking)
	t.closing(db, total, unique)

	return unique
}

// update records the outcome of a download. The file is nil if it failed.
func (d *download) update(file *ListFile, now time.Time) {
	switch {
	case file == nil:
		d.Status = listFailedCached
		if d.cached == nil {
			d.Status = listFailed
		}
	case file.equal(d.cached):
		d.Status = listUnchanged
	default:
		d.cached = file
		d.listFigures = listFigures{now.Unix(), len(file.entries), file.invalid, file.abp, listUpdated}
	}
}

func countEntries(files []*ListFile) (total, unique int) {
	seen := map[string]bool{}
	for i, file := range files {
		total += len(file.entries)
		if i == 0 {
			continue // usually the largest, and already a set
		}
		for _, entry := range file.entries {
			if !files[0].set[entry] {
				seen[entry] = true
			}
		}
	}
	if len(files) > 0 {
		unique = len(files[0].entries) + len(seen)
	}
	return total, unique
}

// A ListFile is a parsed block or allow list. It never changes.
type ListFile struct {
	entries []string // names, and ABP-style patterns as they were written
	set     map[string]bool
	abp     int
	invalid int
}

// ParseList reads plain names, hosts lines and ABP-style patterns.
func ParseList(lines []string) *ListFile {
	f := &ListFile{set: make(map[string]bool, len(lines))}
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

func (f *ListFile) add(word string) {
	if _, err := netip.ParseAddr(word); err == nil || f.set[word] {
		return
	}
	name, opened := strings.CutPrefix(strings.TrimPrefix(word, "@@"), "||")
	name, closed := strings.CutSuffix(name, "^")
	switch {
	case opened && closed && syntax.ValidDomain(name):
		f.abp++
	case !syntax.ValidDomain(word) || !strings.Contains(word, "."):
		f.invalid++
		return
	}
	f.entries = append(f.entries, word)
	f.set[word] = true
}

func (f *ListFile) equal(other *ListFile) bool {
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

// suffixes yields a name and then each of its parents.
func suffixes(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for name != "" && yield(name) {
			_, name, _ = strings.Cut(name, ".")
		}
	}
}
