package block

import (
	"errors"
	"net/netip"
	"strings"
	"testing"
)

func TestABlockIsInDoubtWhenEssentialAddressesAreUnknown(t *testing.T) {
	ips, failure := []netip.Addr{netip.MustParseAddr("192.0.2.7")}, errors.New("denied")
	for want, e := range map[string]essentials{"": {}, "may be the Pi-hole": {unresolved: failure}, "could not be listed (denied)": {unlisted: failure}} {
		if got := e.doubt(ips); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("doubt = %q, want %q", got, want)
		}
	}
}
