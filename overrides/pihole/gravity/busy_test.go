package gravity_test

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
)

func TestARefusedSecondRunIsRecognised(t *testing.T) {
	b := ftltest.Answering(t, 409, `{"error":{"key":"gravity_running","message":"busy","hint":null},"took":0}`)
	run, err := gravity.Run(b.Ctx, b.Client().API, func(string) {})
	ftltest.Equal(t, "busy", gravity.Busy(err), true)
	ftltest.Equal(t, "started", run.Started, false)
}
