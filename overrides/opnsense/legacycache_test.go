package opnsense

import (
	"context"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/state"
)

func TestRemovedRulesAreHiddenWhileTheCacheLasts(t *testing.T) {
	dir := state.For(t.TempDir(), "https://firewall.example")
	do := hideRemoved(dir)(func(context.Context, *rest.Request) (*rest.Reply, error) {
		return &rest.Reply{Body: []byte(`{"total":4,"rows":[{"uuid":"deny","legacy":true,"#priority":1},{"uuid":"copy"},
			{"uuid":"old","legacy":true,"#priority":400000},{"uuid":"forward","legacy":true,"#priority":500000}],"current":1}`)}, nil
	})
	expect := func(op *rest.Operation, want string) {
		t.Helper()
		reply, err := do(t.Context(), &rest.Request{Op: op})
		if err != nil {
			t.Fatal(err)
		}
		if got := gjson.GetBytes(reply.Body, "rows.#.uuid").Raw; got != want || !gjson.ValidBytes(reply.Body) {
			t.Errorf("got %s, want %s", reply.Body, want)
		}
	}
	const all = `["deny","copy","old","forward"]`
	expect(opnsense.OpListRules, all)
	expect(opnsense.OpRemoveLegacyRules, all)
	expect(opnsense.OpListRules, `["deny","copy","forward"]`)
	dir.Cache(removalFile, []byte(time.Now().Add(-staleFor).Format(time.RFC3339Nano)))
	expect(opnsense.OpListRules, all)
}
