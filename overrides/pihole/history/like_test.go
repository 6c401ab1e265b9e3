package history_test

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/history"
)

func TestPatternsThatLikeWouldMisread(t *testing.T) {
	for pattern, want := range map[string]bool{"*_https*": true, "100%": true, `a\.b`: true, "*.example.com": false} {
		ftltest.Equal(t, pattern, history.MatchesTooMuch(pattern), want)
	}
	ftltest.Equal(t, "widened", history.Widen(`ads\.example`), "ads_.example")
}
