package opnsense

import (
	"context"
	"fmt"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

func TestOnlyRulesThatSurviveAnUploadAreBatched(t *testing.T) {
	const uuid = "00000000-0000-4000-8000-00000000000"
	var payload string
	api := opnsense.API{Do: func(_ context.Context, req *rest.Request) (*rest.Reply, error) {
		payload = gjson.GetBytes(req.Body, "payload").Str
		return &rest.Reply{}, nil
	}}
	created, err := CreateRules(t.Context(), api, map[string]Item{
		uuid + "1":                             {"description": `a, "b"; c`, "categories": ""},
		uuid + "2":                             {"description": `ends in \`},
		uuid + "3":                             {"categories": uuid + "9"},
		uuid + "4":                             {"audit.userdata.note": "mine"},
		"00000000-0000-1000-8000-000000000005": {"description": "not version 4"},
	})
	fails(t, err, "")
	equal(t, "created", fmt.Sprint(created), "["+uuid+"1]")
	equal(t, "payload", payload, "@uuid,categories,description\n"+uuid+`1,,"a, ""b""; c"`+"\n")
}

func TestAReleaseWithoutBatchedDeletesDeletesNothing(t *testing.T) {
	c, ctx := connect(t, answering(200, `{"result":"not found"}`))
	c.API = opnsense.API{Do: checkOutcome(c.verbatim)}
	deleted, err := DeleteRules(ctx, c.API, []string{"a", "b"})
	fails(t, err, "")
	equal(t, "deleted", len(deleted), 0)
}
