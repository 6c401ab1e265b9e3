package filter

import (
	"context"
	"fmt"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/item"
)

func TestOnlyRulesThatSurviveAnUploadAreBatched(t *testing.T) {
	const uuid = "00000000-0000-4000-8000-00000000000"
	var payload string
	api := opnsense.API{Do: func(_ context.Context, req *rest.Request) (*rest.Reply, error) {
		payload = gjson.GetBytes(req.Body, "payload").Str
		return &rest.Reply{}, nil
	}}
	created, err := CreateRules(t.Context(), api, map[string]item.Fields{
		uuid + "1":                             {"description": `a, "b"; c`, "categories": ""},
		uuid + "2":                             {"description": `ends in \`},
		uuid + "3":                             {"categories": uuid + "9"},
		uuid + "4":                             {"audit.userdata.note": "mine"},
		"00000000-0000-1000-8000-000000000005": {"description": "not version 4"},
	})
	quirktest.Fails(t, err, "")
	quirktest.Equal(t, "created", fmt.Sprint(created), "["+uuid+"1]")
	quirktest.Equal(t, "payload", payload, "@uuid,categories,description\n"+uuid+`1,,"a, ""b""; c"`+"\n")
}

func TestAReleaseWithoutBatchedDeletesDeletesNothing(t *testing.T) {
	endpoint, ctx := quirktest.Serve(t, quirktest.Answering(200, `{"result":"not found"}`))
	c := opn.New(opn.Options{Endpoint: endpoint, Key: "key", Secret: "secret", AllowWrite: true, Redactor: redact.New()})
	deleted, err := DeleteRules(ctx, c.API, []string{"a", "b"})
	quirktest.Fails(t, err, "")
	quirktest.Equal(t, "deleted", len(deleted), 0)
}
