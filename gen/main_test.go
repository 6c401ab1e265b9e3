package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

// clone copies the generator's inputs, with one text replaced in one file. It
// returns the root, and the file and line of the replacement.
func clone(t *testing.T, path, old, replacement string) (root, position string) {
	root = t.TempDir()
	for _, dir := range []string{"spec", "overrides"} {
		check(t, os.CopyFS(filepath.Join(root, dir), os.DirFS(filepath.Join("..", dir))))
	}
	for _, dir := range []string{"cmd", "internal", "packaging"} { // these are only read
		target, err := filepath.Abs(filepath.Join("..", dir))
		check(t, err)
		check(t, os.Symlink(target, filepath.Join(root, dir)))
	}
	data, err := os.ReadFile(filepath.Join(root, path))
	before, after, found := strings.Cut(string(data), old)
	if err != nil || !found {
		t.Fatalf("%s has no %q: %v", path, old, err)
	}
	check(t, os.WriteFile(filepath.Join(root, path), []byte(before+replacement+after), 0o600))
	return root, fmt.Sprintf("%s:%d:", filepath.Base(path), strings.Count(before, "\n")+1)
}

func TestMistakesAreReportedWithFileAndLine(t *testing.T) {
	for _, tc := range []struct{ path, old, replacement, want string }{
		{"spec/tools/pihole.lists.yaml", "read: GET /lists", "read: GET /adlists", `no operation "GET /adlists"`},
		{"spec/tools/pihole.lists.yaml", "param: type", "param: sort", `no parameter "sort"`},
		{"spec/tools/pihole.lists.yaml", "from: address", "from: href", `no field "href"`},
		{"spec/tools/pihole.lists.yaml", "from: date_updated", "from: address", "cannot be shown as time"},
		{"spec/tools/pihole.stats.yaml", "GET /stats/top_domains blocked", "GET /stats/top_domains denied", `no parameter "denied"`},
		{"spec/tools/pihole.stats.yaml", "GET /info/messages/count", "POST /dns/blocking", "classed write"},
		{"spec/tools/common/pihole.yaml", "- PATCH /config", "- POST /teleporter", "classed refused"},
		{"overrides/pihole/access.yaml", "pihole_flush", "pihole_wipe", "no tool pihole_wipe"},
	} {
		root, position := clone(t, tc.path, tc.old, tc.replacement)
		err := run(options{root: root}, io.Discard)
		if err == nil || !strings.Contains(err.Error(), position) || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%s: want %s %s, got %v", tc.replacement, position, tc.want, err)
		}
		if _, err := os.Stat(filepath.Join(root, "generated")); err == nil {
			t.Errorf("%s: a failed run wrote files", tc.replacement)
		}
	}
}

func TestAStaleOverlayActionFails(t *testing.T) {
	root, _ := clone(t, "overrides/pihole/overlay.yaml", "$.paths['/auth'].post", "$.paths['/login'].post")
	if err := run(options{root: root}, io.Discard); err == nil || !strings.Contains(err.Error(), "/login") {
		t.Fatal(err)
	}
}

func TestRegenGivesWhatIsCommittedAndClearsTheRest(t *testing.T) {
	root, _ := clone(t, "overrides/pihole/names.yaml", "", "")
	check(t, os.CopyFS(filepath.Join(root, "generated"), fstest.MapFS{"old.go": {}}))
	if err := run(options{root: root, check: true}, io.Discard); err == nil || !strings.Contains(err.Error(), "generated/old.go") {
		t.Fatal(err)
	}
	for _, opts := range []options{{root: root}, {root: root, check: true}, {root: "..", check: true}} {
		check(t, run(opts, io.Discard))
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
