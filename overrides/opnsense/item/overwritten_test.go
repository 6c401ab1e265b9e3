package item

import (
	"slices"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
)

func TestKeaOverwritesTheRouterOnlyWhileItCollects(t *testing.T) {
	for collects, want := range map[string]bool{"1": true, "0": false} {
		fields, _ := Overwritten(opnsense.ModelKeaSubnet.Set, Fields{"option_data_autocollect": collects})
		if slices.Contains(fields, "option_data.routers") != want {
			t.Errorf("with option_data_autocollect=%s it overwrites %v", collects, fields)
		}
	}
}
