package opnsense

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
)

func TestAFailureInsideA200IsOne(t *testing.T) {
	for body, want := range map[string]string{
		`{"result":"failed","validations":{"a":"x.","b":["y.","z."]}}`: `"a: x.", "b: y.", "b: z."`,
		`{"result":"not found"}`:                         "no such item",
		`{"status":"failed","status_msg":"why"}`:         "why",
		`{"rows":[],"rowCount":0,"total":0,"current":0}`: "did not answer",
		`[]`:                                "did not answer",
		`{"something":"else"}`:              "no rows",
		`{"rows":[],"total":0,"current":1}`: "",
	} {
		c, ctx := connect(t, quirktest.Answering(200, body))
		_, err := c.ListStates(ctx, opnsense.ListStatesBody{})
		quirktest.Fails(t, err, want)
	}
	c, ctx := connect(t, quirktest.Answering(200, `{"rows":[],"total":0,"current":1}`))
	_, err := c.ListServices(ctx, opnsense.Grid{})
	quirktest.Fails(t, err, "did not answer")
}
