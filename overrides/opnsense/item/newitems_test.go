package item

import (
	"maps"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
)

func TestANewPipeGetsTheNextNumber(t *testing.T) {
	for want, others := range map[string][]Fields{"10000": {{"number": "7"}}, "10003": {{"number": "10002"}, {"number": "10000"}}} {
		pipe := Fields{"number": ""}
		CompleteNew(opnsense.ModelPipe.Set, pipe, others)
		if !maps.Equal(pipe, Fields{"number": want, "origin": "TrafficShaper"}) {
			t.Errorf("beside %v the pipe is %v", others, pipe)
		}
	}
}
