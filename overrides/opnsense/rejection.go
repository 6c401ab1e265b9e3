package opnsense

import (
	"context"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// When pf rejects a ruleset, the firewall loads the previous one again and still
// answers {"status":"OK\n\n"}. The only trace is a notice in the system status:
//
//	"subsystems":{"firewall":{"message":"There were error(s) loading the rules: …","timestamp":1798870972}}
//
// It stays until someone dismisses it, so only a new one counts. A key without the
// privilege for the firewall's general log never sees it.

// A Rejection is pf's reason for keeping its old rules.
type Rejection string

func (r Rejection) Error() string {
	return "pf rejected the rules and kept the old ones: " + strconv.Quote(string(r))
}

// A RejectionWatch knows the notice that was there before a reload.
type RejectionWatch struct {
	api    opnsense.API
	before opnsense.SystemStatusSubsystemsValue
	unread error
}

// WatchRejection is called before a write that reloads the filter.
func WatchRejection(ctx context.Context, api opnsense.API) RejectionWatch {
	notice, err := firewallNotice(ctx, api)
	return RejectionWatch{api, notice, err}
}

// Check returns a [Rejection] if pf has rejected a ruleset since. Any other error means that this is not known.
func (w RejectionWatch) Check(ctx context.Context) error {
	if w.unread != nil {
		return w.unread
	}
	notice, err := firewallNotice(ctx, w.api)
	if err == nil && notice.Message != "" && notice != w.before {
		return Rejection(strings.TrimSpace(notice.Message))
	}
	return err
}

func firewallNotice(ctx context.Context, api opnsense.API) (opnsense.SystemStatusSubsystemsValue, error) {
	const name = "firewall"
	status, err := api.GetSystemStatus(ctx)
	if notice, ok := status.Metadata.Subsystems[name]; ok {
		return opnsense.SystemStatusSubsystemsValue(notice), err
	}
	return status.Subsystems[name], err
}

// SeesRejections reports whether the key is shown the notice.
func (c *Client) SeesRejections(ctx context.Context) (bool, error) {
	return c.ask(ctx, &rest.Request{Op: opnsense.OpListLogLines, Path: []string{"core", "firewall"}, Body: []byte{}})
}
