package config

import (
	"strings"
	"testing"
)

// Locks and the journal go by the normalised URL, so it must be its own normal form.
func FuzzNormalise(f *testing.F) {
	for _, seed := range []string{
		"pi.hole", "HTTP://Pi.Hole.:80/admin/index.php?x#y", "https://10.0.0.1:8443/proxy//ui/core", "fd00::1", "[fe80::1%25eth0]:80",
		"http://user:secret@pi.hole", "ftp://x", "pi.hole:0", "pi.hole/a%20b/", "http://.", "pi.hole:080", "::%25\xdc0", "a:b:80",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		u, err := normalise(text, "http")
		if err != nil {
			return
		}
		if u.Hostname() == "" || u.User != nil || u.RawQuery+u.Fragment != "" || strings.HasSuffix(u.Path, "/") || strings.HasPrefix(u.Port(), "0") {
			t.Fatalf("%q became %q", text, u)
		}
		if again, err := normalise(u.String(), "https"); err != nil || *again != *u {
			t.Fatalf("%q became %q, and that %q, %v", text, u, again, err)
		}
	})
}
