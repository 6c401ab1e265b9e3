package change

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

func TestARiskOutsideATxTakesAYesToo(t *testing.T) {
	j := journal.Open(state.For("", "http://box.example"))
	dryRun := rest.WithPermit(t.Context(), rest.Permit{ConfirmArgument: true})
	write := rest.WithPermit(t.Context(), rest.Permit{ConfirmArgument: true, Write: true})

	ctx, consent := tool.WithConsent(dryRun, nil)
	if err := Confirm(ctx, j, "it is risky"); err != nil || consent.Open() != nil {
		t.Errorf("a dry run asks: %v", err)
	}
	ctx, consent = tool.WithConsent(write, nil)
	if err := Confirm(ctx, j, "it is risky"); tool.ClassOf(err) != tool.NeedsConsent {
		t.Fatalf("the argument was enough: %v", err)
	}
	ctx, _ = tool.WithConsent(write, consent.Open())
	if Confirm(ctx, j, "it is risky") != nil || Confirm(ctx, j, "it is worse") == nil {
		t.Error("a yes must cover its own risk, and no other")
	}
}
