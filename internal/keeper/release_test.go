package keeper_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// Each directory in testdata has the journals that the binary of one release wrote for the calls below.

var record = flag.String("record", "", "a binary that is named after its release. Its journals are added to testdata")

// A history is calls with every kind of edit: some for good, and then some that end by themselves.
type history struct {
	box            string
	build          func(*testing.T) *house
	lasting, timed []write
}

func call(tool string, a args) write { return write{Tool: tool, Args: a} }

func sampleID(n int) string { return fmt.Sprintf("00000000-0000-4000-8000-%012d", n) }

var histories = []history{{
	box: "pihole", build: withPihole,
	lasting: []write{
		call("pihole_add_group", args{"name": "Kids", "comment": `"q" & <ü>`}),
		call("pihole_add_client", args{"client": laptop, "groups": "Default,Kids"}),
		call("pihole_add_list", args{"url": "https://lists.example/a.txt", "groups": "Kids"}),
		call(block, args{"domains": "casino.example bets.example"}),
		call("pihole_update_domain", args{"domain": "bets.example", "comment": "mine", "enabled": false}),
		call("pihole_update_group", args{"name": "Kids", "new_name": "Children"}),
		call(remove, args{"domains": "bets.example"}),
		call("pihole_set_dns_record", args{"hostname": "nas.home.arpa", "ip": laptop}),
		call(pause, args{"enabled": false, "duration": "5s"}),
		call(pause, args{"enabled": true}),
		call(pause, args{"enabled": false}),
	},
	timed: []write{
		call(allow, args{"domains": "casino.example", "groups": "Children", "duration": "1h"}),
		call(block, args{"domains": "games.example", "client": tablet, "duration": "1h"}),
		call(block, args{"domains": "news.example", "duration": "1h"}),
		call(block, args{"domains": "news.example", "duration": "2h"}),
	},
}, {
	box: "opnsense", build: withBlockList,
	lasting: []write{
		call("opnsense_set_alias", args{"name": "printers", "type": "host", "content": "10.20.1.60"}),
		call("opnsense_update_alias_entries", args{"alias": "quarantine", "add": "198.51.100.9"}),
		call("opnsense_set_dns_override", args{"hostname": "x.home.arpa", "ip": "10.20.1.60"}),
		call("opnsense_set_dhcp_reservation", args{"mac": "00:00:5e:00:53:e1", "ip": "10.20.1.61"}),
		call("opnsense_control_service", args{"service": "ntpd", "action": "start"}),
		call("opnsense_set_firewall_rule", args{"action": "block", "interface": "iot", "protocol": "tcp", "destination_port": 7000}),
		call("opnsense_delete_firewall_rule", args{"uuid": sampleID(108)}),
		call("opnsense_set_port_forward", args{"interface": "wan", "protocol": "tcp", "port": 9000, "target": "10.20.1.10", "confirm": true}),
		call(apply, args{"mode": "apply"}),
		call(apply, args{"mode": "cancel_rollback"}),
	},
	timed: []write{
		call("opnsense_block_device", args{"device": "10.20.30.21", "duration": "10m"}),
		call(toggle, args{"uuid": disabledRule, "enabled": true}),
		call(apply, args{"mode": "apply"}),
	},
}, {
	box: "kea", build: withKea,
	lasting: []write{
		call("opnsense_set_dhcp_reservation", args{"mac": "00:00:5e:00:53:e1", "ip": "10.20.1.61"}),
		call("opnsense_block_device", args{"device": "10.20.30.22"}), // which also sets up its alias and rule
	},
	timed: []write{call(toggle, args{"uuid": disabledRule, "enabled": true}), call(apply, args{"mode": "apply"})},
}}

func withKea(t *testing.T) *house {
	h := withFirewall(t)
	h.firewall.UseKea()
	return h
}

func TestJournalsOfReleasesOpenWhole(t *testing.T) {
	t.Parallel()
	for _, s := range histories {
		if *record != "" {
			s.record(s.build(t), filepath.Join("testdata", filepath.Base(*record), s.box))
		}
		saved, err := filepath.Glob(filepath.Join("testdata", "*", s.box))
		if err != nil || saved == nil {
			t.Fatal("no journal of ", s.box, err)
		}
		for _, dir := range saved {
			t.Run(dir, func(t *testing.T) {
				t.Parallel()
				s.check(s.build(t), dir)
			})
		}
	}
}

// releasedDir returns where release 23f05c5 keeps the journal of the house's box.
func (h *house) releasedDir() string {
	sum := sha256.Sum256([]byte(h.env["PIHOLE_URL"] + h.env["OPNSENSE_URL"]))
	return filepath.Join(h.env["HOMENET_STATE_DIR"], fmt.Sprintf("%x", sum[:8]))
}

func (h *house) must(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

var uuids = regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)

// files returns the changes in a directory by name, and the UUIDs that the firewall made for them, in order.
func (h *house) files(dir string) (files map[string]string, made []string) {
	paths, err := filepath.Glob(filepath.Join(dir, "change-*"))
	h.must(err)
	files = map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		h.must(err)
		files[filepath.Base(path)] = string(data)
		for _, uuid := range uuids.FindAllString(string(data), -1) {
			if !strings.HasPrefix(uuid, "00000000-") {
				made = slice.AppendNew(made, uuid)
			}
		}
	}
	return files, made
}

func (h *house) writeFiles(dir string, files map[string]string, r *strings.Replacer) {
	h.must(os.MkdirAll(dir, 0o700))
	for name, content := range files {
		h.must(os.WriteFile(filepath.Join(dir, name), []byte(r.Replace(content)), 0o600))
	}
}

func (s history) record(h *house, dir string) {
	for _, w := range slices.Concat(s.lasting, s.timed) {
		cmd := exec.CommandContext(h.Context(), *record, "call", w.Tool)
		for name, value := range w.Args {
			cmd.Args = append(cmd.Args, fmt.Sprint(name, "=", value))
		}
		cmd.Env = testbed.Environ(h.env)
		if out, err := cmd.CombinedOutput(); err != nil {
			h.Fatalf("%s: %v: %s", w.Tool, err, out)
		}
	}
	files, _ := h.files(h.releasedDir())
	h.writeFiles(dir, files, strings.NewReplacer())
}

// replay brings the box to where the release left it, and returns how it was before and without the timed calls.
func (s history) replay(h *house) (original, lasting string) {
	h.serve()
	original = h.snapshot()
	for i, w := range slices.Concat(s.lasting, s.timed) {
		if i == len(s.lasting) {
			lasting = h.snapshot()
		}
		h.OK(w.Tool, w.Args, `"changed":true`)
	}
	h.applyStaged()
	return original, lasting
}

func (h *house) applyStaged() {
	if h.firewall != nil {
		h.Do(apply, args{"mode": "apply", "confirm": true}) // which is refused during a trial
		h.Do(apply, args{"mode": "keep"})                   // and this without one
		if h.firewall.Staged() {
			h.Fatal("the saved rules are not in force")
		}
	}
}

func (s history) check(h *house, dir string) {
	original, lasting := s.replay(h)
	_, now := h.files(h.journal().Dir().Path(""))
	files, then := h.files(dir)
	var pairs []string
	for i := range then {
		pairs = append(pairs, then[i], now[i])
	}
	h.env["HOMENET_STATE_DIR"] = h.TempDir()
	h.writeFiles(h.releasedDir(), files, strings.NewReplacer(pairs...))
	h.restart()
	h.serve()

	changes := h.Page("homenet_list_changes", args{"limit": 100}).Get("items").Array()
	for name := range files {
		if id, ok := strings.CutSuffix(strings.TrimPrefix(name, "change-"), ".json"); ok &&
			!slices.ContainsFunc(changes, func(c gjson.Result) bool { return c.Get("change_id").Str == id }) {
			h.Errorf("change %s is not listed", id)
		}
	}
	timed := h.snapshot()
	h.keep(changes[0].Get("time").Time().Sub(h.now()))
	h.is(timed)
	h.keep(2*time.Hour + time.Minute)
	h.is(lasting)

	for _, c := range changes {
		if c.Get("undoable").Bool() && c.Get("ends").Str == "" && c.Get("status").Str == "done" {
			h.OK(undo, args{"change_id": c.Get("change_id").Str, "confirm": true})
			h.applyStaged()
		}
	}
	h.is(original)
}
