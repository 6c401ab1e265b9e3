package opnsense

import (
	"strings"
	"testing"
)

func TestARuleFloatsOnlyWhereItsPlaceMatters(t *testing.T) {
	floating := listed(classFloating, 0, "protocol=tcp")
	for _, c := range []struct {
		class int
		later string
		want  bool
	}{
		{classFloating, "action=block interface=", true},
		{classFloating, "action=block protocol=tcp/udp direction=any ipprotocol=inet46", true},
		{classGroup, "action=block interface=Kids", true},
		{classFloating, "gateway=VPN", true},
		{classFloating, "quick=0", true},
		{classFloating, "", false},
		{classFloating, "action=block interface=opt1", false},
		{classFloating, "action=block protocol=udp", false},
		{classFloating, "action=block direction=out", false},
		{classFloating, "action=block ipprotocol=inet6", false},
		{classInterface, "action=block", false},
	} {
		rules := []Rule{floating, listed(c.class, 1, strings.Fields(c.later)...)}
		if got := MustFloat(floating, "lan", rules, func(name string) bool { return name == "Kids" }); got != c.want {
			t.Errorf("before %d %q: got %t", c.class, c.later, got)
		}
	}
}
