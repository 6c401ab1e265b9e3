package pihole

import (
	"testing"
)

func TestARefusedSecondRunIsRecognised(t *testing.T) {
	b := answering(t, 409, `{"error":{"key":"gravity_running","message":"busy","hint":null},"took":0}`)
	run, err := RunGravity(b.ctx, b.client().API, func(string) {})
	equal(t, "busy", GravityBusy(err), true)
	equal(t, "started", run.Started, false)
}
