package filter

import (
	"context"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/loose"
)

// From 26.7 source NAT has a mode. In two of the four the firewall still saves rules, but does not list or load them:
//
//	{"filter":{"general":{"snat_mode":{"automatic":{"value":"…","selected":1},"hybrid":{"value":"…","selected":0}}}}}

// UsesSourceNATRules reports whether the firewall loads its saved source NAT rules.
func UsesSourceNATRules(ctx context.Context, api opnsense.API) (bool, error) {
	reply, err := api.Do(ctx, &rest.Request{Op: opnsense.OpGetSourceNATSettings})
	if opn.Absent(err) {
		return true, nil
	}
	if err != nil {
		return false, err
	}
	mode := loose.Text(gjson.GetBytes(reply.Body, "filter.general.snat_mode"))
	return mode != "automatic" && mode != "disabled", nil
}
