package redact

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func TestText(t *testing.T) {
	r := New()
	r.Hold("s3cret-value")
	r.Hold("raspberry")
	for text, want := range map[string]string{
		"xs3cret-valuex":                            "x[redacted]x",
		"it is raspberry.":                          "it is [redacted].",
		"raspberrypi.lan":                           "",
		"https://me:p@ss/w@h.example/x":             "https://[redacted]@h.example/x",
		"https://tok@h.example":                     "https://[redacted]@h.example",
		"me:pw@h.example/list":                      "[redacted]@h.example/list",
		"https://cdn.example:8443/list@latest/a":    "",
		"https://h.example/l?format=hosts&intro=0":  "",
		"https://h.example/filter_15_DnsFilter.txt": "",
		"https://h.example/l?api_key=abc&x=1":       "https://h.example/l?api_key=[redacted]&x=1",
		"https://h.example/l?id=kQzXvTbnRwLp":       "https://h.example/l?id=[redacted]",
		"https://h.example/kQzXvTbn7RwLpYcMhGdA/l":  "https://h.example/[redacted]/l",
		`login password="a b" ok`:                   "login password=[redacted] ok",
		`{"token": "abc"}`:                          `{"token": [redacted]}`,
		"the password: is wrong, residue=1":         "",
		"a\n-----BEGIN EC PRIVATE KEY-----\nAAAA\n-----END EC PRIVATE KEY-----\nb": "a\n[redacted]\nb",
	} {
		if got := r.Text(text); got != cmp.Or(want, text) {
			t.Errorf("%q becomes %q", text, got)
		}
	}
}

func TestTokensInListAddresses(t *testing.T) {
	const commit = "8575c9f96e5b4a1308f2f12394abd86d0927a4a0"
	for address, want := range map[string]string{
		"h.example/feed/aB3xK9mQ2z/":                              "h.example/feed/[redacted]/",
		"h.example/4817263549018273645501/hosts":                  "h.example/[redacted]/hosts",
		"h.example/list.q7w2kd9xv4mzp8rt3bhn.txt":                 "h.example/list.[redacted].txt",
		"h.example/hosts.txt;key=plain;v=2":                       "h.example/hosts.txt;key=[redacted];v=2",
		"h.example/l?format=hosts;key=plain":                      "h.example/l?format=hosts;key=[redacted]",
		"h.example/MFRGGZDFMZTWQZLKNNWGYYLOOBYXEZTU/l":            "h.example/[redacted]/l",
		"h.example/pro-K7QD-2MXA-99TE-R4LB.txt":                   "h.example/[redacted].txt",
		"h.example/token/plain/l":                                 "h.example/token/[redacted]/l",
		"h.example/l#kQzXvTbn7RwL":                                "h.example/l#[redacted]",
		"h.example/l?dG9rZW4xMjM0NQ==":                            "h.example/l?[redacted]",
		"q7w2kd9xv4mzp8rt3bhn.h.example/l":                        "[redacted].h.example/l",
		"h.example/" + commit + "/l":                              "h.example/[redacted]/l",
		"bitbucket.org/xq7zk2/l/raw/" + commit + "/l":             "",
		"cdn.jsdelivr.net/gh/a/b@" + commit + "/l":                "",
		"h.example/2o7Net/Top1000000/20260131/WindowsSpyBlocker":  "",
		"h.example/Alternate%20versions/AntiMalwareHosts_IPv6.gz": "",
		"h.example/l.php?hostformat=dnsmasq-server-list;intro=0":  "",
	} {
		want = "https://" + cmp.Or(want, address)
		if got := URLs("https://" + address); got != want || URLs(got) != got {
			t.Errorf("%s becomes %s, and then %s", address, got, URLs(got))
		}
	}
	for text, want := range map[string]string{
		"PUT /api/lists/https%3A%2F%2Fh.example%2Fl%3Fkey%3Dplain failed": "PUT /api/lists/https://h.example/l?key=[redacted] failed",
		`"https:\/\/h.example\/aB3xK9mQ2z"`:                               `"https://h.example/[redacted]"`,
		"/api/lists/https%3A%2F%2Fh.example%2Fhosts.txt":                  "",
	} {
		if got := URLs(text); got != cmp.Or(want, text) {
			t.Errorf("%s becomes %s", text, got)
		}
	}
}

func TestDrawnTokensAreHidden(t *testing.T) {
	const digits, lower, upper = "0123456789", "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	r := rand.New(rand.NewPCG(1, 2))
	for _, alphabet := range []string{digits, digits + "abcdef", digits + lower, upper + "234567", lower + upper, digits + lower + upper + "-_"} {
		for _, place := range []string{"/feed/%s/", "/list.%s.txt", "/hosts-%s", "/hosts;%s", "/l?t=%s"} {
			for range 20 {
				token := make([]byte, 20+r.IntN(20))
				for i := range token {
					token[i] = alphabet[r.IntN(len(alphabet))]
				}
				if got, want := URLs("https://h.example"+fmt.Sprintf(place, token)), string(token[:6]); strings.Contains(got, want) {
					t.Error(got)
				}
			}
		}
	}
}

func TestJSONKeepsOrderAndDigits(t *testing.T) {
	got := New().JSON(gjson.Parse(`{"z": 12345678901234567890, "Api_Secret": {"a": ["x", 1]}, "password": "", "http://u:p@h/": "<&>"}`))
	const want = `{"z":12345678901234567890,"Api_Secret":{"a":["[redacted]",1]},"password":"","http://[redacted]@h/":"<&>"}`
	if string(got) != want {
		t.Fatalf("%s", got)
	}
}

func TestQuotingHidesNoSecretFromTheRedactor(t *testing.T) {
	const held = `sesame"and\more`
	r := New()
	r.Hold(held)
	for _, text := range []string{"bad " + held, `password="sesame"`, `{"token": "sesame"}`} {
		if got := r.Text(strconv.Quote(text)); strings.Contains(got, "sesame") {
			t.Error(got)
		}
	}
}
