package pihole

import "testing"

func TestPatternsThatLikeWouldMisread(t *testing.T) {
	for pattern, want := range map[string]bool{"*_https*": true, "100%": true, `a\.b`: true, "*.example.com": false} {
		equal(t, pattern, MatchesTooMuch(pattern), want)
	}
	equal(t, "widened", Widen(`ads\.example`), "ads_.example")
}
