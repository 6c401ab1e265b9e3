package pihole

import (
	"testing"

	"github.com/tidwall/gjson"
)

func TestOnlyAFalseMACNamesIgnoresMACs(t *testing.T) {
	for config, want := range map[string]bool{`{"resolver":{"macNames":false}}`: true, `{"resolver":{"macNames":true}}`: false, `{"resolver":{}}`: false} {
		if got := IgnoresMACs(gjson.Parse(config)); got != want {
			t.Errorf("%s: got %t", config, got)
		}
	}
}
