package tool

import (
	"encoding/json"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

func asArgument(s string) gjson.Result { return gjson.Result{Type: gjson.String, Str: s} }

func FuzzDuration(f *testing.F) {
	for _, seed := range []string{"90", "1h30m", "10 minutes", "1.5d", "2W", "0.5s", "-1h", "1e9", "NaN", "99999999999w", "1 30m", "5ms"} {
		f.Add(seed)
	}
	gapInNumber := regexp.MustCompile(`[\d.] +[\d.]`)
	f.Fuzz(func(t *testing.T, s string) {
		d, err := Duration(asArgument(s))
		if err != nil {
			return
		}
		if d < time.Second || d.Hours() > 100*366*24 || gapInNumber.MatchString(s) {
			t.Fatalf("%q is %s", s, d)
		}
		if theirs, err := time.ParseDuration(s); err == nil && (d-theirs).Abs() > time.Millisecond {
			t.Fatalf("%q is %s, and to Go %s", s, d, theirs)
		}
	})
}

func FuzzInstant(f *testing.F) {
	for _, seed := range []string{"now", "Yesterday", "30m ago", "-7d", "2026-03-01", "2026-03-01 18:00", "2026-03-01T18:00:00.5+01:00", "1772388000", "1e99", "0001-01-01T00:00:00Z"} {
		f.Add(seed)
	}
	now := time.Date(2026, 3, 8, 12, 0, 0, 0, time.FixedZone("", -5*3600))
	f.Fuzz(func(t *testing.T, s string) {
		at, ok := parseInstant(s, now)
		if !ok {
			return
		}
		if at.IsZero() {
			t.Fatalf("%q would pass for no time at all", s)
		}
		if again, ok := parseInstant(at.Format(time.RFC3339Nano), now); !ok || !again.Equal(at) {
			t.Fatalf("%q is %s, and that is %s", s, at, again)
		}
	})
}

func FuzzDomain(f *testing.F) {
	for _, seed := range []string{"Ads.Example.COM.", "https://u:p@bücher.example:8443/a?b", "_dmarc.x", "10.0.0.1", "10.0.0.1.", "１.１.１.１", "[::1]:53", "a..b", "*.a.b", "xn--.a"} {
		f.Add(seed)
	}
	plain := regexp.MustCompile(`^[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*$`)
	f.Fuzz(func(t *testing.T, s string) {
		name, err := ParseDomain(s)
		if err != nil {
			return
		}
		if _, err := netip.ParseAddr(name); err == nil || !plain.MatchString(name) || len(name) > 253 {
			t.Fatalf("%q is %q", s, name)
		}
		if again, err := ParseDomain(name); again != name {
			t.Fatalf("%q is %q, and that is %q, %v", s, name, again, err)
		}
	})
}

// Arguments that are taken must be read as encoding/json reads them, also when they come as text.
func FuzzArguments(f *testing.F) {
	for _, seed := range []string{
		`{"list":["a",1],"n":"5","on":"TRUE"}`, `{"list":"[\"a\"]"}`, `{"list":"[1]"}`, `"{\"n\":1e3}"`, `null`, `[]`,
		`{"n":1,"n":2}`, `{"list":["\u0000"]}`, `{"list":"\u005bredacted]"}`, `{"list":{"a":1}}`, `{"n":-0,"on":null}`,
	} {
		f.Add(seed)
	}
	type arguments struct {
		List []string `json:"list"`
		N    int64    `json:"n"`
		On   bool     `json:"on"`
	}
	read := func(raw []byte) (arguments, error) {
		in := NewInput(raw)
		return arguments{Optional(in, "list", Texts), Optional(in, "n", Int), Optional(in, "on", Bool)}, in.Err()
	}
	same := func(a, b arguments) bool { return slices.Equal(a.List, b.List) && a.N == b.N && a.On == b.On }
	f.Fuzz(func(t *testing.T, raw string) {
		// Parsers differ on what is not Unicode.
		if !json.Valid([]byte(raw)) || strings.ToValidUTF8(raw, "") != raw || strings.Contains(strings.ToLower(raw), `\ud`) {
			return
		}
		got, err := read([]byte(raw))
		if err != nil {
			return
		}
		var want arguments
		if json.Unmarshal([]byte(raw), &want) == nil && !same(got, want) {
			t.Fatalf("%s is %+v, want %+v", raw, got, want)
		}
		if again, err := read(rest.JSON(string(rest.JSON(got)))); err != nil || !same(got, again) {
			t.Fatalf("%s is %+v, and that is %+v, %v", raw, got, again, err)
		}
	})
}
