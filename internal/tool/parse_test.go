package tool

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func check[T any](t *testing.T, parse Parser[T], cases map[string]string) {
	t.Helper()
	for raw, want := range cases {
		got := "error"
		if v, err := parse(gjson.Parse(raw)); err == nil {
			got = fmt.Sprint(v)
		}
		if got != want {
			t.Errorf("%s is read as %s, want %s", raw, got, want)
		}
	}
}

func TestParsers(t *testing.T) {
	check(t, Bool, map[string]string{`"False"`: "false", `1`: "true", `"maybe"`: "error", `[]`: "error"})
	check(t, Int, map[string]string{`" 5"`: "5", `5.0`: "5", `5.5`: "error", `-1`: "error", `"NaN"`: "error", `1e30`: "error", `true`: "error"})
	check(t, Text, map[string]string{`7`: "7", `"a\u0000"`: "error", `{}`: "error"})
	check(t, Texts, map[string]string{`"a"`: "[a]", `"[\"a\",\"b\"]"`: "[a b]", `"[1]"`: "[[1]]", `[1,"b"]`: "[1 b]", `[[]]`: "error"})
	check(t, Enum[string]("allow", "deny"), map[string]string{`"DENY"`: "deny", `"block"`: "error"})
	check(t, MAC, map[string]string{`"AA-BB-CC-00-00-01"`: "aa:bb:cc:00:00:01", `"aabbcc000001"`: "aa:bb:cc:00:00:01", `"aa:bb"`: "error"})
	check(t, IP, map[string]string{`"::ffff:10.0.0.1"`: "10.0.0.1", `"10.0.0.01"`: "error", `"fe80::1%x,y"`: "error"})
	check(t, Duration, map[string]string{`300`: "5m0s", `"1h 30 min"`: "1h30m0s", `"2d"`: "48h0m0s", `0`: "error", `"-5m"`: "error", `"5ms"`: "error", `"1e9w"`: "error"})
}

func TestEveryProblemIsReportedAtOnce(t *testing.T) {
	in := NewInput([]byte(`"{\"limit\":\"many\",\"clinet\":1,\"offset\":null}"`))
	Required(in, "domain", Text)
	in.Paging(50)
	const want = `domain is required; limit: "many" is not a whole number from 0 up; unknown argument "clinet". Valid: domain, limit, offset, response_format`
	if err := in.Err(); err == nil || err.Error() != want {
		t.Fatal(err)
	}
}

func TestAListIsBounded(t *testing.T) {
	for _, form := range []string{`"%sa"`, `[%s"a"]`} {
		word := map[bool]string{true: `"a",`, false: "a "}[form[0] == '[']
		for n, fits := range map[int]bool{maxWords - 1: true, maxWords: false} {
			if _, err := Texts(gjson.Parse(strings.Replace(form, "%s", strings.Repeat(word, n), 1))); (err == nil) != fits {
				t.Errorf("%d words in %s: %v", n+1, form, err)
			}
		}
	}
}
