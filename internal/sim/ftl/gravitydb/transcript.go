package gravitydb

import (
	"fmt"
	"io"
	"strings"
)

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
