package pihole

import (
	"net/url"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestHashesAndTheSIDNeverReachAHandler(t *testing.T) {
	b := newBed(t, ftl.Options{Password: password, AppPassword: "app password"})
	c := b.client()
	for _, path := range []string{"/config", "/config/webserver", "/config/webserver/api/pwhash", "/config/webserver/api/app_pwhash", "/info/client"} {
		for _, query := range []url.Values{nil, {"detailed": {"true"}}} {
			body := b.get(c, path, query)
			if strings.Contains(body, "BALLOON") || strings.Contains(body, c.session.current.Load().sid) || !strings.Contains(body, redact.Marker) || !gjson.Valid(body) {
				t.Errorf("%s?%v: %.500s", path, query, body)
			}
		}
	}
}

func TestTheTextOfAnUnknownKeyIsHidden(t *testing.T) {
	b := answering(t, 200, `{"config":{"dns":{"interface":"eth0"},"cluster":{"on":true,"peers":["S"],"seed":{"type":"string","flags":{},"value":"S"}}},"took":0}`)
	equal(t, "config", b.get(b.client(), "/config", nil),
		`{"config":{"dns":{"interface":"eth0"},"cluster":{"on":true,"peers":["[redacted]"],"seed":{"type":"string","flags":{},"value":"[redacted]"}}},"took":0}`)
}

// The lines have the formats of FTL's debug.api and debug.config output.
func TestDebugLogsLoseTheirSecrets(t *testing.T) {
	r := redact.New(Secrets()...)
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
