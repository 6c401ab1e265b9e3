package redact

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// No text around a secret may let it through, plainly or inside JSON.
func FuzzRedactor(f *testing.F) {
	for _, seed := range []string{"", `{"a":"`, "https://x.example/?a=", "password=", "token: '", "-----BEGIN ", "-----END X-----", "u:p@", Marker, "\xff\n"} {
		f.Add(seed, seed)
	}
	const held, unknown = "Zq7/held+0123456789", "Zq7unknown0123456789"
	r := New()
	r.Hold(held)
	f.Fuzz(func(t *testing.T, before, after string) {
		if strings.Contains(before+after, "Zq7") {
			return
		}
		for _, secret := range []string{
			held, " https://user:" + unknown + "@lists.example/a ", " https://lists.example/a?key=" + unknown + " ", " password=" + unknown + " ",
			"\n-----BEGIN PRIVATE KEY-----\n" + unknown + "\n-----END PRIVATE KEY-----\n",
		} {
			text := before + secret + after
			data, _ := json.Marshal(map[string][]string{text: {text}, "api_key": {unknown}})
			asText, asJSON := r.Text(text), r.JSON(gjson.ParseBytes(data))
			if strings.Contains(asText+string(asJSON), "Zq7") || !json.Valid(asJSON) {
				t.Fatalf("%q became %q and %s", text, asText, asJSON)
			}
		}
	})
}
