package ftlconfig_test

import (
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/overrides/pihole/ftlconfig"
)

func TestOnlyAFalseMACNamesIgnoresMACs(t *testing.T) {
	for config, want := range map[string]bool{`{"resolver":{"macNames":false}}`: true, `{"resolver":{"macNames":true}}`: false, `{"resolver":{}}`: false} {
		if got := ftlconfig.IgnoresMACs(gjson.Parse(config)); got != want {
			t.Errorf("%s: got %t", config, got)
		}
	}
}
