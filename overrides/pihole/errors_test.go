package pihole

import (
	"strings"
	"testing"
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
		b := answering(t, tc.status, tc.body)
		err := b.client().Restart(b.ctx)
		b.fails(err, tc.want)
		equal(t, "has its status", IsStatus(err, tc.status), true)
	}
}

func TestEverySuccessIsOne(t *testing.T) {
	for status, body := range map[int]string{200: `{"took":0}`, 201: `{"took":0}`, 204: ""} {
		b := answering(t, status, body)
		b.must(b.client().Restart(b.ctx))
	}
}

func TestAnEchoedBodyIsDropped(t *testing.T) {
	b := answering(t, 400, `{"error":{"key":"bad_request","message":"Invalid request body data (no valid JSON), error at hint","hint":"hunter2\"}"},"took":0}`)
	if err := b.client().Restart(b.ctx); err == nil || strings.Contains(err.Error(), "hunter2") {
		t.Fatal(err)
	}
}
