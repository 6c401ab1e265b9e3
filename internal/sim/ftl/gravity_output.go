package ftl

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
)

// A gravityStream sends text in chunks. Before 6.8 the JSON result trails it,
// outside the HTTP message. That takes the bare connection; without one the
// result is lost, as it is to any client. Write errors are ignored because the run must go on.
type gravityStream struct {
	bytes.Buffer
	w        http.ResponseWriter
	conn     net.Conn
	trailing bool
}

func newGravityStream(w http.ResponseWriter, trailing bool) *gravityStream {
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		w.Header().Set("Content-Type", "text/plain")
		return &gravityStream{w: w}
	}
	_, _ = io.WriteString(conn, "HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nTransfer-Encoding: chunked\r\n\r\n")
	return &gravityStream{conn: conn, trailing: trailing}
}

func (g *gravityStream) flush() {
	defer g.Reset()
	if g.conn != nil {
		_, _ = fmt.Fprintf(g.conn, "%x\r\n%s\r\n", g.Len(), g.Bytes())
		return
	}
	_, _ = g.w.Write(g.Bytes())
	_ = http.NewResponseController(g.w).Flush()
}

func (g *gravityStream) close() {
	g.flush()
	if g.conn != nil {
		end := []byte("0\r\n\r\n")
		if g.trailing {
			end = append(end, succeeded().body...)
		}
		_, _ = g.conn.Write(end)
		_ = g.conn.Close()
	}
}

// A transcript writes the progress text of a gravity run, which is made for a
// terminal whether or not colour was asked for.
type transcript struct {
	out    io.Writer
	markup *strings.Replacer
}

func newTranscript(out io.Writer, color bool) transcript {
	const erase = "\r\x1b[K"
	if !color {
		return transcript{out, strings.NewReplacer("<erase>", erase, "<return>", "\r",
			"<ok>", "[✓]", "<fail>", "[✗]", "<bold>", "", "<red>", "", "</>", "")}
	}
	return transcript{out, strings.NewReplacer("<erase>", erase, "<return>", erase,
		"<ok>", "[\x1b[32m✓\x1b[0m]", "<fail>", "[\x1b[91m✗\x1b[0m]", "<bold>", "\x1b[1m", "<red>", "\x1b[91m", "</>", "\x1b[0m")}
}

func (t transcript) linef(format string, args ...any) {
	_, _ = fmt.Fprintf(t.out, t.markup.Replace(format)+"\n", args...)
}

func (t transcript) step(name string) { t.linef("  [i] %[1]s...<erase>  <ok> %[1]s", name) }

func (t transcript) opening() {
	t.linef("<erase>  <ok> DNS resolution is available\n")
	t.linef("  [i] <bold>Neutrino emissions detected</>...\n")
	t.step("Preparing new gravity database")
	t.step("Creating new gravity databases")
	t.linef("<erase>  <ok> Pulling blocklist source list into range")
	t.linef("  [i] Using libz compression\n")
}

func (t transcript) list(list *row) {
	const pending = "  [i] Status: Pending...<erase>  "
	t.linef("  [i] Target: %s", list.name)
	switch list.download.Status {
	case listUpdated:
		t.linef(pending + "<ok> Status: Retrieval successful")
	case listUnchanged:
		t.linef(pending + "<ok> Status: No changes detected")
	case listFailedCached:
		t.linef(pending + "<fail> Status: Not found\n  <fail> List download failed: using previously cached list")
	case listFailed:
		t.linef(pending + "<fail> Status: Not found\n  <fail> List download failed: <red>no cached list available</>\n")
		return
	}
	file := list.download.cached
	t.linef("<return>  <ok> Parsed %d exact domains and %d ABP-style domains (%sing, ignored %d non-domain entries)\n",
		len(file.entries)-file.abp, file.abp, list.typ, file.invalid)
}

func (t transcript) closing(db database, total, unique int) {
	t.step("Building tree")
	t.linef("  [i] Number of gravity domains: %d (<bold>%d unique domains</>)", total, unique)
	t.linef("  [i] Number of exact denied domains: %d", db.domains.count(class{deny, exact}).Enabled)
	t.linef("  [i] Number of regex denied filters: %d", db.domains.count(class{deny, regex}).Enabled)
	t.linef("  [i] Number of exact allowed domains: %d", db.domains.count(class{allow, exact}).Enabled)
	t.linef("  [i] Number of regex allowed filters: %d", db.domains.count(class{allow, regex}).Enabled)
	t.step("Optimizing database")
	t.step("Swapping databases")
	t.linef("  <ok> The old database remains available")
	t.step("Cleaning up stray matter")
	t.linef("\n  <ok> Done.")
}
