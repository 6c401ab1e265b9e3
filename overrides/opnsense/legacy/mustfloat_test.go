package legacy

import (
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
)

func TestARuleFloatsOnlyWhereItsPlaceMatters(t *testing.T) {
	floating := listed(pf.ClassFloating, 0, "protocol=tcp")
	for _, c := range []struct {
		class int
		later string
		want  bool
	}{
		{pf.ClassFloating, "action=block interface=", true},
		{pf.ClassFloating, "action=block protocol=tcp/udp direction=any ipprotocol=inet46", true},
		{pf.ClassGroup, "action=block interface=Kids", true},
		{pf.ClassFloating, "gateway=VPN", true},
		{pf.ClassFloating, "quick=0", true},
		{pf.ClassFloating, "", false},
		{pf.ClassFloating, "action=block interface=opt1", false},
		{pf.ClassFloating, "action=block protocol=udp", false},
		{pf.ClassFloating, "action=block direction=out", false},
		{pf.ClassFloating, "action=block ipprotocol=inet6", false},
		{pf.ClassInterface, "action=block", false},
	} {
		rules := []pf.Rule{floating, listed(c.class, 1, strings.Fields(c.later)...)}
		if got := MustFloat(floating, "lan", rules, func(name string) bool { return name == "Kids" }); got != c.want {
			t.Errorf("before %d %q: got %t", c.class, c.later, got)
		}
	}
}
