package write

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// guardProxy refuses an edit to a reverse proxy that this server may be using, and one that takes the web interface's port.
func (w *Work) guardProxy(ctx context.Context, e change.Edit[store.Item]) error {
	var listeners []string
	if e.After != nil && e.After.Fields[field.FrontendEnabled] != "0" {
		listeners = pf.List(e.After.Fields[field.FrontendBind])
		if port := e.After.Fields[field.CaddyDomainFromPort]; port != "" {
			listeners = append(listeners, ":"+port)
		}
	}
	if len(listeners) == 0 && pf.Addr(w.Firewall.Host).IsLoopback() {
		return nil // a tunnel hides which port it leads to, so the rules would tell nothing
	}
	s, err := w.judgeableRuleset(ctx)
	if err != nil {
		return err
	}
	guiPorts, dialled := s.GUIPorts(rest.Link{}), s.Link.Remote
	if s.Dialled(s.Link) && !slices.Contains(guiPorts, dialled.Port()) {
		return fmt.Errorf("refused, and nothing was changed: this server reaches the firewall at port %d, which is not the web interface's, "+
			"so it may depend on this proxy. First set OPNSENSE_URL to the web interface itself", dialled.Port())
	}
	for _, listener := range listeners {
		colon := strings.LastIndexByte(listener, ':')
		host := pf.Addr(strings.Trim(listener[:max(colon, 0)], "[]"))
		elsewhere := s.Dialled(s.Link) && host.IsValid() && !host.IsUnspecified() && host != dialled.Addr()
		first, last, ok := pf.PortRange(listener[colon+1:])
		if ok && !elsewhere && slices.ContainsFunc(guiPorts, func(port uint16) bool { return first <= int(port) && int(port) <= last }) {
			return fmt.Errorf("refused, and nothing was changed: %s is where the web interface and its API listen. "+
				"Choose another port, or first move the web interface under System > Settings > Administration", listener)
		}
	}
	return nil
}
