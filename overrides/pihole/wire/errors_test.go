package wire_test

import (
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

func TestEveryShapeOfErrorIsOne(t *testing.T) {
	for _, tc := range []struct {
		status     int
		body, want string
	}{
		{400, `{"error":{"key":"bad_request","message":"Invalid domain","hint":"a b"},"took":0}`, `"Invalid domain" ("a b")`},
		{400, `{"error":{"key":"bad_request","message":"Invalid","hint":null},"took":0}`, `answered: "Invalid"`},
		{403, `{"session":{"valid":false,"message":"session unknown"},"took":0}`, "session unknown"},
		{404, `{"took":0}`, "404 Not Found"},
		{400, "Error 400: Bad Request\nInvalid URI", "400 Bad Request"},
		{403, `{"error":{"key":"forbidden","message":"x","hint":"(webserver.api.app_sudo is false)"},"took":0}`, "Turn on webserver.api.app_sudo"},
	} {
		b := ftltest.Answering(t, tc.status, tc.body)
		err := b.Client().Restart(b.Ctx)
		b.Fails(err, tc.want)
		ftltest.Equal(t, "has its status", wire.IsStatus(err, tc.status), true)
	}
}

func TestEverySuccessIsOne(t *testing.T) {
	for status, body := range map[int]string{200: `{"took":0}`, 201: `{"took":0}`, 204: ""} {
		b := ftltest.Answering(t, status, body)
		b.Must(b.Client().Restart(b.Ctx))
	}
}

func TestAnEchoedBodyIsDropped(t *testing.T) {
	b := ftltest.Answering(t, 400, `{"error":{"key":"bad_request","message":"Invalid request body data (no valid JSON), error at hint","hint":"hunter2\"}"},"took":0}`)
	if err := b.Client().Restart(b.Ctx); err == nil || strings.Contains(err.Error(), "hunter2") {
		t.Fatal(err)
	}
}
