package state

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"
)

func TestServersThatStartTogetherShareOneToken(t *testing.T) {
	root := filepath.Join(t.TempDir(), "new")
	tokens := make([]string, 16)
	var servers sync.WaitGroup
	for i := range tokens {
		servers.Go(func() {
			var err error
			if tokens[i], err = Token(t.Context(), root); err != nil {
				t.Error(err)
			}
		})
	}
	servers.Wait()
	info, err := os.Stat(filepath.Join(root, TokenFile))
	if err != nil || len(slices.Compact(tokens)) != 1 || len(tokens[0]) < 32 || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Fatal(tokens, info, err)
	}
}

func TestAWeakTokenIsRefused(t *testing.T) {
	weak := map[string]os.FileMode{"": 0o600, "short\n": 0o600}
	if runtime.GOOS != "windows" {
		weak["readable-by-everyone"] = 0o644
	}
	for text, mode := range weak {
		root := t.TempDir()
		path := filepath.Join(root, TokenFile)
		if os.WriteFile(path, []byte(text), mode) != nil || os.Chmod(path, mode) != nil {
			t.Fatal("cannot write", path)
		}
		if token, err := Token(t.Context(), root); err == nil {
			t.Errorf("%q was accepted", token)
		}
	}
}
