package state

import (
	"context"
	"os"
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

func TestFilesFallBackToMemory(t *testing.T) {
	for root, want := range map[string]bool{t.TempDir(): true, "": false, os.DevNull: false} {
		d := For(root, "http://a")
		if stored := d.Write("f", []byte("x")); stored != want || string(d.Read("f")) != "x" || (For(root, "http://a").Read("f") != nil) != want {
			t.Errorf("in %q: stored = %t", root, stored)
		}
		if d.Remove("f"); d.Read("f") != nil {
			t.Errorf("in %q: the file outlived Remove", root)
		}
	}
}

func TestAFileThatMissedTheDiskIsNotDurable(t *testing.T) {
	root := t.TempDir()
	d := For(root, "box")
	if !d.Commit("a", []byte("1")) || !d.Durable() {
		t.Fatal("a writable directory is not durable")
	}
	if err := os.RemoveAll(root); err != nil {
		t.Fatal(err)
	}
	if d.Commit("b", []byte("2")) || d.Durable() || string(d.Read("b")) != "2" {
		t.Error("a file that is only in memory passes for stored, or is lost")
	}
}
