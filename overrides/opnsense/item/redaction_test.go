package item

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

func TestEverySecretFieldIsHiddenAtAnyDepth(t *testing.T) {
	for name := range strings.FieldsSeq(`password apikeys otp_seed otp_uri seed otp_uri_template key secret authorizedkeys prv prv_payload private_key payload
		payload_b64 privkey psk username Key privateKey auth-gen-token-secret ddns_domain_key_secret httpdPassword mmonitUrl subscription pppoe_password
		password_confirm adv_dhcp6_key_info_statement_secret sessionId adminpassword mysqlpassword SmtpPassword basicauthpass passwordconfirm
		control_port_password_hashed rndcsecret tokensecret StaticAuthSecret token api_token apiAccessToken apikey api_key cf_apikey TlsDnsApiKey authkey enckey
		encryptionpsk enroll_key preAuthKey setupKey StaticKey transferkey community auth_cookie`) {
		body := fmt.Sprintf(`{"rows":[{%q:"S","%%%[1]s":"S","a.%[1]s":["S"],"x":{%[1]q:{"S":{"value":"S","selected":1}}}}]}`, name)
		if got := string(Clean(opnsense.OpListAliases, []byte(body))); !gjson.Valid(got) || strings.Count(got, redact.Marker) != 4 {
			t.Error(got)
		}
	}
}

func TestHarmlessFieldsStay(t *testing.T) {
	const body = `{"pubkey":"a","public-key":"a","key_type":"a","pass":"rule","in_pass_p":"1","passed":2,"username":"root","preSharedKeys":{"u":{"ident":"a"}}}`
	quirktest.Equal(t, "reply", string(Clean(opnsense.OpListBackups, []byte(body))), body)
}

func TestFeedsAndSubscriptionsKeepTheirSecrets(t *testing.T) {
	for path, body := range map[string]string{
		"/firewall/alias/get":                 `{"content":{"https://a.example/l?x=1":{"value":"","selected":1},"https://bob:hunter2@b.example/l":{"value":"","selected":1}}}`,
		"/firewall/alias/export":              `{"content":"https://a.example/l,https://bob:hunter2@b.example/l"}`,
		"/ids/settings/get_rulesetproperties": `{"properties":{"snort_vrt.oinkcode":"hunter2"},"from":{"b.example":""}}`,
		"/ids/settings/get":                   `{"tag":{"1":{"property":"b.example","value":"hunter2"}}}`,
	} {
		if got := tool.JSON(json.RawMessage(Clean(&rest.Operation{Path: path}, []byte(body)))).Render(redact.New(), tool.MaxResult); strings.Contains(got, "hunter2") || !strings.Contains(got, "b.example") {
			t.Errorf("%s: %s", path, got)
		}
	}
}

func TestTheSecretsOfLaterReleasesAreHidden(t *testing.T) {
	for path, field := range map[string]string{
		"/wireguard/client/search_client":  "privkey",
		"/firewall/source_nat/search_rule": "poolopts_sourcehashkey",
		"/ids/settings/get":                "abuse_ch_auth",
	} {
		body := fmt.Sprintf(`{"rows":[{%q:"hunter2"}]}`, field)
		quirktest.Equal(t, path, string(Clean(&rest.Operation{Path: path}, []byte(body))), strings.Replace(body, "hunter2", redact.Marker, 1))
	}
	if Searchable(opnsense.OpListSourceNATs) || Searchable(opnsense.OpListAliases) {
		t.Error("a search could confirm a guess at a secret")
	}
}
