package opnsense

import (
	"net/http"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
)

func TestEveryFailureNamesItsFix(t *testing.T) {
	for want, h := range map[string]http.Handler{
		`"Diagnostics: ARP Table"`:        answering(403, `{"status":403,"message":"Forbidden"}`),
		"older or newer":                  answering(404, `{"errorMessage":"Endpoint not found"}`),
		`refused: "a <b> & c" ("In use")`: answering(500, `{"errorMessage":"a &lt;b&gt; &amp; c","errorTitle":"In use"}`),
		`HTTP 500: "Unexpected`:           answering(500, `{"errorMessage":"Unexpected error"}`),
		"gave no answer":                  answering(200, ""),
		"Set OPNSENSE_URL":                answering(200, "<html>"),
		"proxy cannot reach":              answering(502, "Bad Gateway"),
		"Authorization header":            http.RedirectHandler("/?url=/api/x", http.StatusFound),
	} {
		c, ctx := connect(t, h)
		_, err := c.ListNeighbors(ctx, opnsense.Grid{})
		fails(t, err, want)
	}
}
