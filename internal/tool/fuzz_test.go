package tool

import (
	"encoding/json"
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
