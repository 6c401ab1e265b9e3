package ftlconfig_test

import (
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/ftlconfig"
)

func TestHashesAndTheSIDNeverReachAHandler(t *testing.T) {
	var sid atomic.Pointer[string]
	b := ftltest.Behind(t, ftl.Options{Password: ftltest.Password, AppPassword: "app password"}, func(r *http.Request) {
		sid.Store(new(r.Header.Get("X-FTL-SID")))
	})
	c := b.Client()
	for _, path := range []string{"/config", "/config/webserver", "/config/webserver/api/pwhash", "/config/webserver/api/app_pwhash", "/info/client"} {
		for _, query := range []url.Values{nil, {"detailed": {"true"}}} {
			body := b.Get(c, path, query)
			if strings.Contains(body, "BALLOON") || strings.Contains(body, *sid.Load()) || !strings.Contains(body, redact.Marker) || !gjson.Valid(body) {
				t.Errorf("%s?%v: %.500s", path, query, body)
			}
		}
	}
}

func TestTheTextOfAnUnknownKeyIsHidden(t *testing.T) {
	b := ftltest.Answering(t, 200, `{"config":{"dns":{"interface":"eth0"},"cluster":{"on":true,"peers":["S"],"seed":{"type":"string","flags":{},"value":"S"}}},"took":0}`)
	ftltest.Equal(t, "config", b.Get(b.Client(), "/config", nil),
		`{"config":{"dns":{"interface":"eth0"},"cluster":{"on":true,"peers":["[redacted]"],"seed":{"type":"string","flags":{},"value":"[redacted]"}}},"took":0}`)
}

// The lines have the formats of FTL's debug.api and debug.config output.
func TestDebugLogsLoseTheirSecrets(t *testing.T) {
	r := redact.New(ftlconfig.Secrets()...)
	for _, line := range []string{
		`Read sid="SECRETg0Ea7M5aE+7NL/aw=" from header`,
		`Requested URL: /api/stats?sid=SECRETg0Ea7M5aE%2B7NL%2Faw%3D&x=1`,
		`Set-Cookie SECRETg0Ea7M5aE+7NL/aw=; HttpOnly`,
		`   -> Hash: 'SECRETZ+eEKPgvscpVcwZYFce2b9eyIXjoN43kAFgdw='`,
		`Stored $BALLOON-SHA256$v=1$s=1024,t=32$SECRET==$SECRET=`,
		`webserver.api.totp_secret = "SECRETABCDEFGHIJ"`,
		`webserver.api.app_pwhash = "SECRET"`,
	} {
		if got := r.Text(line); strings.Contains(got, "SECRET") {
			t.Error(got)
		}
	}
}
