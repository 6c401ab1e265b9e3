package gravitydb

import (
	"fmt"
	"io"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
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
	var blocked []string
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
				blocked = append(blocked, file.entries...)
			}
		}
	}
	unique := len(slice.Distinct(blocked))
	t.closing(db, len(blocked), unique)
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
	case d.cached != nil && slices.Equal(file.entries, d.cached.entries):
		d.Status = listUnchanged
	default:
		d.cached = file
		d.listFigures = listFigures{now.Unix(), len(file.entries), file.invalid, file.abp, listUpdated}
	}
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

// listEntriesFor returns the entries that would cover a name in a list of the
// given type: the name itself, then patterns for it and for its parents.
func listEntriesFor(name, typ string) []string {
	prefix := "||"
	if typ == allow {
		prefix = "@@||"
	}
	entries := []string{name}
	for ; name != ""; _, name, _ = strings.Cut(name, ".") {
		entries = append(entries, prefix+name+"^")
	}
	return entries
}

// A Transcript writes the progress text of a gravity run, which is made for a
// terminal whether or not colour was asked for.
type Transcript struct {
	out    io.Writer
	markup *strings.Replacer
}

// NewTranscript returns a transcript that writes to out.
func NewTranscript(out io.Writer, color bool) Transcript {
	const erase = "\r\x1b[K"
	if !color {
		return Transcript{out, strings.NewReplacer("<erase>", erase, "<return>", "\r",
			"<ok>", "[✓]", "<fail>", "[✗]", "<bold>", "", "<red>", "", "</>", "")}
	}
	return Transcript{out, strings.NewReplacer("<erase>", erase, "<return>", erase,
		"<ok>", "[\x1b[32m✓\x1b[0m]", "<fail>", "[\x1b[91m✗\x1b[0m]", "<bold>", "\x1b[1m", "<red>", "\x1b[91m", "</>", "\x1b[0m")}
}

// Linef writes a line, in which tags such as <ok> become terminal markup.
func (t Transcript) Linef(format string, args ...any) {
	_, _ = fmt.Fprintf(t.out, t.markup.Replace(format)+"\n", args...)
}

func (t Transcript) step(name string) { t.Linef("  [i] %[1]s...<erase>  <ok> %[1]s", name) }

// Opening writes what a run prints before it downloads anything.
func (t Transcript) Opening() {
	t.Linef("<erase>  <ok> DNS resolution is available\n")
	t.Linef("  [i] <bold>Neutrino emissions detected</>...\n")
	t.step("Preparing new gravity database")
	t.step("Creating new gravity databases")
	t.Linef("<erase>  <ok> Pulling blocklist source list into range")
	t.Linef("  [i] Using libz compression\n")
}

func (t Transcript) list(list *row) {
	const pending = "  [i] Status: Pending...<erase>  "
	t.Linef("  [i] Target: %s", list.name)
	switch list.download.Status {
	case listUpdated:
		t.Linef(pending + "<ok> Status: Retrieval successful")
	case listUnchanged:
		t.Linef(pending + "<ok> Status: No changes detected")
	case listFailedCached:
		t.Linef(pending + "<fail> Status: Not found\n  <fail> List download failed: using previously cached list")
	case listFailed:
		t.Linef(pending + "<fail> Status: Not found\n  <fail> List download failed: <red>no cached list available</>\n")
		return
	}
	file := list.download.cached
	t.Linef("<return>  <ok> Parsed %d exact domains and %d ABP-style domains (%sing, ignored %d non-domain entries)\n",
		len(file.entries)-file.abp, file.abp, list.typ, file.invalid)
}

func (t Transcript) closing(db Database, total, unique int) {
	t.step("Building tree")
	t.Linef("  [i] Number of gravity domains: %d (<bold>%d unique domains</>)", total, unique)
	t.Linef("  [i] Number of exact denied domains: %d", db.domains.count(class{deny, exact}).Enabled)
	t.Linef("  [i] Number of regex denied filters: %d", db.domains.count(class{deny, regex}).Enabled)
	t.Linef("  [i] Number of exact allowed domains: %d", db.domains.count(class{allow, exact}).Enabled)
	t.Linef("  [i] Number of regex allowed filters: %d", db.domains.count(class{allow, regex}).Enabled)
	t.step("Optimizing database")
	t.step("Swapping databases")
	t.Linef("  <ok> The old database remains available")
	t.step("Cleaning up stray matter")
	t.Linef("\n  <ok> Done.")
}
