package redact

import (
	"cmp"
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

func TestJSONKeepsOrderAndDigits(t *testing.T) {
	got := New().JSON(gjson.Parse(`{"z": 12345678901234567890, "Api_Secret": {"a": ["x", 1]}, "password": "", "http://u:p@h/": "<&>"}`))
	const want = `{"z":12345678901234567890,"Api_Secret":{"a":["[redacted]",1]},"password":"","http://[redacted]@h/":"<&>"}`
	if string(got) != want {
		t.Fatalf("%s", got)
	}
}
