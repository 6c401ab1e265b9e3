package dnsname

import (
	"net/netip"
	"regexp"
	"testing"

	"github.com/tidwall/gjson"
)

func TestArgument(t *testing.T) {
	for raw, want := range map[string]string{
		`" WWW.Example.com. "`: "www.example.com", `"https://u:p@a.example:8443/x?y"`: "a.example", `"_dmarc.bücher.example"`: "_dmarc.xn--bcher-kva.example",
		`"a.example/x"`: "a.example", `"a b"`: "error", `"*.a.example"`: "error", `"10.0.0.1"`: "error", `"::1"`: "error", `"a,b.example"`: "error",
	} {
		got, err := Argument(gjson.Parse(raw))
		if err != nil {
			got = "error"
		}
		if got != want {
			t.Errorf("%s is read as %s, want %s", raw, got, want)
		}
	}
}

func FuzzDomain(f *testing.F) {
	for _, seed := range []string{"Ads.Example.COM.", "https://u:p@bücher.example:8443/a?b", "_dmarc.x", "10.0.0.1", "10.0.0.1.", "１.１.１.１", "[::1]:53", "a..b", "*.a.b", "xn--.a"} {
		f.Add(seed)
	}
	plain := regexp.MustCompile(`^[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*$`)
	f.Fuzz(func(t *testing.T, s string) {
		name, err := Parse(s)
		if err != nil {
			return
		}
		if _, err := netip.ParseAddr(name); err == nil || !plain.MatchString(name) || len(name) > 253 {
			t.Fatalf("%q is %q", s, name)
		}
		if again, err := Parse(name); again != name {
			t.Fatalf("%q is %q, and that is %q, %v", s, name, again, err)
		}
	})
}
