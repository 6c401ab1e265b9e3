package item

import (
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// Items are created with set, which keeps the uuid that it is given. The shaper
// numbers and marks only the items that come through add, and refuses the others:
//
//	{"result":"failed","validations":{"pipe.number":"A value is required."}}
//
// And set_forward always saves the type "forward", though its form offers "dot" first.

// firstShaperNumber is where the shaper's own numbers start. Those below belong to the captive portal.
const firstShaperNumber = 10000

// CompleteNew gives a new item the values that the model's add operation would. others are the items that exist.
func CompleteNew(set *rest.Operation, it Fields, others []Fields) {
	if set == opnsense.ModelForwarder.Set {
		it[field.ForwarderType] = "forward"
	}
	if !strings.HasPrefix(set.Path, "/trafficshaper/") {
		return
	}
	it[field.PipeOrigin] = "TrafficShaper"
	if _, numbered := it[field.PipeNumber]; !numbered {
		return
	}
	next := firstShaperNumber
	for _, other := range others {
		if n, err := strconv.Atoi(other[field.PipeNumber]); err == nil {
			next = max(next, n+1)
		}
	}
	it[field.PipeNumber] = strconv.Itoa(next)
}
