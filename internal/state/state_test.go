package state

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestLocksBindOneBoxAcrossProcesses(t *testing.T) {
	root := t.TempDir()
	unlock, err := For(root, "http://a").Lock(t.Context(), "config")
	if err != nil {
		t.Fatal(err)
	}
	free := func(url, name string) bool {
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		unlock, err := For(root, url).Lock(ctx, name)
		if err == nil {
			unlock()
		}
		return err == nil
	}
	if free("http://a", "config") || !free("http://a", "lists") || !free("http://b", "config") {
		t.Fatal("the lock is not for exactly one name of one box")
	}
	if unlock(); !free("http://a", "config") {
		t.Fatal("the lock outlived its unlock")
	}
}

func TestOnlyACachedFileFallsBackToMemory(t *testing.T) {
	for root, writable := range map[string]bool{t.TempDir(): true, "": false, os.DevNull: false} {
		d := For(root, "http://a")
		if err := d.Commit("kept", []byte("x")); (err == nil) != writable {
			t.Errorf("in %q: %v", root, err)
		}
		if _, err := d.Read("kept"); errors.Is(err, fs.ErrNotExist) == writable {
			t.Errorf("in %q: %v", root, err)
		}
		shared := d.Cache("f", []byte("x"))
		data, err := d.Read("f")
		if _, elsewhere := For(root, "http://a").Read("f"); shared != writable || string(data) != "x" || err != nil || (elsewhere == nil) != writable {
			t.Errorf("in %q: shared = %t, read %q, %v, %v", root, shared, data, err, elsewhere)
		}
		if err := d.Remove("f"); err != nil || d.Held("f") {
			t.Errorf("in %q: the file outlived Remove: %v", root, err)
		}
	}
}

func TestAFileThatCannotBeReadIsNotAbsent(t *testing.T) {
	d := For(t.TempDir(), "box")
	if err := os.MkdirAll(d.Path("f"), 0o700); err != nil {
		t.Fatal(err)
	}
	if _, err := d.Read("f"); err == nil || errors.Is(err, fs.ErrNotExist) {
		t.Errorf("error = %v", err)
	}
}

func TestAWatchSeesAnotherProcessWrite(t *testing.T) {
	root := t.TempDir()
	changed := For(root, "box").Watch(t.Context(), func(name string) bool { return name == "f" })
	if err := For(root, "box").Write("f", nil); err != nil {
		t.Fatal(err)
	}
	select {
	case <-changed:
	case <-time.After(30 * time.Second):
		t.Error("nothing was seen")
	}
}

func TestATagIsStableOnlyWithinItsDirectory(t *testing.T) {
	tag := func(root, secret string) string {
		tag, err := For(root, "box").Tag(t.Context(), secret)
		if err != nil {
			t.Fatal(err)
		}
		return tag
	}
	root := t.TempDir()
	if first := tag(root, "a"); first != tag(root, "a") || first == tag(root, "b") || first == tag(t.TempDir(), "a") {
		t.Error("a tag depends on something other than its secret and its directory")
	}
}

func TestALogIsBounded(t *testing.T) {
	log := Log{Path: filepath.Join(t.TempDir(), "log"), MaxSize: 20}
	for n := range 100 {
		if err := log.Append(fmt.Appendf(nil, "line %02d", n)); err != nil {
			t.Fatal(err)
		}
	}
	if lines, err := log.Lines(); err != nil || len(lines) > 6 || lines[len(lines)-1] != "line 99" {
		t.Errorf("%q, %v", lines, err)
	}
}

func TestAnIdentityThatCannotBeSavedIsReportedOnce(t *testing.T) {
	d := For(t.TempDir(), "http://box.invalid")
	d.Identify("pihole", "PIHOLE", func(context.Context) (Identity, error) { return Identity{Host: "box"}, nil })
	if err := os.MkdirAll(d.Path(identityFile+".new"), 0o700); err != nil { // in the way of the draft
		t.Fatal(err)
	}
	leave, err := d.Enter(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	leave()
	if first, second := d.TakeProblem(), d.TakeProblem(); first == nil || second != nil {
		t.Errorf("the problems are %v and %v", first, second)
	}
}
