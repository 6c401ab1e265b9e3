package redact

import (
	"strconv"
	"strings"
	"testing"
)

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
