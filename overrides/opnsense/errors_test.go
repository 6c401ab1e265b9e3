package opnsense

import (
	"net/http"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
)

func TestEveryFailureNamesItsFix(t *testing.T) {
	for want, h := range map[string]http.Handler{
		`"Diagnostics: ARP Table"`:        quirktest.Answering(403, `{"status":403,"message":"Forbidden"}`),
		"older or newer":                  quirktest.Answering(404, `{"errorMessage":"Endpoint not found"}`),
		`refused: "a <b> & c" ("In use")`: quirktest.Answering(500, `{"errorMessage":"a &lt;b&gt; &amp; c","errorTitle":"In use"}`),
		`HTTP 500: "Unexpected`:           quirktest.Answering(500, `{"errorMessage":"Unexpected error"}`),
		"gave no answer":                  quirktest.Answering(200, ""),
		"Set OPNSENSE_URL":                quirktest.Answering(200, "<html>"),
		"proxy cannot reach":              quirktest.Answering(502, "Bad Gateway"),
		"Authorization header":            http.RedirectHandler("/?url=/api/x", http.StatusFound),
	} {
		c, ctx := connect(t, h)
		_, err := c.ListNeighbors(ctx, opnsense.Grid{})
		quirktest.Fails(t, err, want)
	}
}
