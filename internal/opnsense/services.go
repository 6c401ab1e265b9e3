package opnsense

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A serviceState is whether one service runs. Its id is a name, or name/instance.
type serviceState struct {
	ID      string `json:"id"`
	Running bool   `json:"running"`

	description string
	locked      bool
}

func (s serviceState) Key() string { return s.ID }

func (s serviceState) name() string {
	name, _, _ := strings.Cut(s.ID, "/")
	return name
}

// vital services carry the API or the filter. The firewall marks most of them
// as locked, which only hides a button.
var vital = []string{"webgui", "configd", "pf", "routing", "login", "sysctl"}

const aVPN = "a VPN"

// carries says what everyone loses while a service is down.
var carries = map[string]string{
	"unbound": "DNS", "named": "DNS", "dnscrypt-proxy": "DNS", "adguardhome": "DNS", "dnsmasq": "DNS and DHCP",
	"kea-dhcp": "DHCP", "dhcpd": "DHCP", "dhcpd6": "DHCP", "dhcrelay": "DHCP", "radvd": "IPv6 addressing",
	"wireguard": aVPN, "openvpn": aVPN, "strongswan": aVPN, "tailscale": aVPN, "zerotier": aVPN, "netbird": aVPN, "tincd": aVPN, "openconnect": aVPN,
	"frr": "routing", "captiveportal": "the captive portal", "cron": "scheduled jobs, such as the one that ends timed blocks",
}

// reloadsFilter reports whether starting the service makes pf load the saved rules.
func (s serviceState) reloadsFilter() bool { return carries[s.name()] == aVPN }

// serviceKind starts and stops services.
type serviceKind struct {
	*work
	inTunnel bool // this server reaches the API through one of the firewall's VPNs
}

// openServices reads the services into w.services.
func (w *work) openServices(ctx context.Context) (kind *serviceKind, err error) {
	kind = &serviceKind{work: w}
	w.services, err = change.Open(ctx, w.Tx, kind)
	return kind, err
}

func (*serviceKind) Name() string { return "opnsense.service" }

func (k *serviceKind) Load(ctx context.Context, _ []string) ([]serviceState, error) {
	traced, used := rest.WatchLink(ctx)
	in, err := k.box.infrastructure(traced)
	if err != nil {
		return nil, err
	}
	k.inTunnel = within(in.tunnels, used().Local.Addr().String())
	return k.list(ctx)
}

func (k *serviceKind) list(ctx context.Context) ([]serviceState, error) {
	reply, err := k.box.api.ListServices(ctx, opnsense.Grid{})
	return tool.Each(reply.Rows, func(s opnsense.Service) serviceState { return serviceState{s.ID, s.Running, s.Description, s.Locked} }), err
}

func (k *serviceKind) Check(e change.Edit[serviceState]) error {
	if e.Before == nil || e.After == nil {
		return fmt.Errorf("the service %s is no longer enabled on the firewall. Enable it on its page under Services or VPN", e.Subject().ID)
	}
	return k.check(*e.Before, e.After.Running)
}

// check judges taking a service from its state to running or not. From running to running is a restart.
func (k *serviceKind) check(s serviceState, running bool) error {
	what := carries[s.name()]
	switch {
	case s.locked || slices.Contains(vital, s.name()):
		return fmt.Errorf("%s is refused: the firewall's API, filter or routing depends on it. Use System > Diagnostics > Services, or the console", s.ID)
	case s.Running && what == aVPN && k.inTunnel:
		return fmt.Errorf("%s is refused: this server reaches the firewall through a VPN, and could not bring it back. Use System > Diagnostics > Services from the LAN", s.ID)
	case s.Running && what != "":
		k.Riskf("%s carries %s, which everyone loses while it is down", s.ID, what)
	case running && (s.name() == "suricata" || s.name() == "captiveportal"):
		k.Riskf("%s can block traffic, this server's included", s.ID)
	}
	return nil
}

func (k *serviceKind) Apply(ctx context.Context, edits []change.Edit[serviceState]) error {
	for _, e := range edits {
		if e.After == nil {
			continue
		}
		send := k.box.api.StopService
		if e.After.Running {
			send = k.box.api.StartService
		}
		if err := k.control(ctx, send, *e.After); err != nil {
			return err
		}
	}
	return nil
}

// control waits for the outcome, since the answer is "ok" whatever happens.
func (k *serviceKind) control(ctx context.Context, send func(ctx context.Context, name, instance string) error, want serviceState) error {
	name, instance, _ := strings.Cut(want.ID, "/")
	if err := send(ctx, name, instance); err != nil {
		return err
	}
	reached, err := eventually(ctx, func() (bool, error) {
		all, err := k.list(ctx)
		return slices.ContainsFunc(all, func(s serviceState) bool { return s.ID == want.ID && s.Running == want.Running }), err
	})
	if err == nil && !reached {
		err = fmt.Errorf("the firewall accepted the command, but %s is %s. opnsense_get_system_log may say why", want.ID, runningWord(!want.Running))
	}
	return err
}

func (*serviceKind) Describe(e change.Edit[serviceState]) change.Change {
	word := func(s *serviceState) string {
		if s == nil {
			return "disabled"
		}
		return runningWord(s.Running)
	}
	return change.Diff("service "+e.Subject().ID, word(e.Before), word(e.After))
}

func runningWord(running bool) string { return cmp.Or(when(running, "running"), "stopped") }

// eventually gives a service about six seconds to get somewhere.
func eventually(ctx context.Context, reached func() (bool, error)) (bool, error) {
	for pause := 100 * time.Millisecond; ; pause *= 2 {
		if ok, err := reached(); ok || err != nil || pause > 4*time.Second {
			return ok, err
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return false, context.Cause(ctx)
		}
	}
}

// ControlService implements opnsense_control_service.
func (b *Box) ControlService(ctx context.Context, args tools.OPNsenseControlServiceArgs) (tool.Result, error) {
	return b.write(ctx, func(w *work) error {
		kind, err := w.openServices(ctx)
		if err != nil {
			return err
		}
		s, err := serviceNamed(w.services, strings.TrimSpace(args.Service))
		if err != nil {
			return err
		}
		if args.Action != "restart" || !s.Running {
			s.Running = args.Action != "stop"
			w.services.Put(s)
			return nil
		}
		w.reloads = s.reloadsFilter()
		w.Do("restart "+s.ID, func(ctx context.Context) error { return kind.control(ctx, b.api.RestartService, s) })
		return kind.check(s, true)
	})
}

func serviceNamed(table *change.Table[serviceState], text string) (serviceState, error) {
	if s, ok := table.Get(text); ok {
		return s, nil
	}
	found := table.Where(func(s serviceState) bool {
		return strings.EqualFold(s.ID, text) || strings.EqualFold(s.name(), text) || strings.EqualFold(s.description, text)
	})
	switch len(found) {
	case 1:
		return found[0], nil
	case 0:
		return serviceState{}, fmt.Errorf("the firewall has no enabled service %s. It has: %s", tool.Quote(text), tool.Some(tool.Each(table.All(), serviceState.Key)))
	}
	return serviceState{}, fmt.Errorf("%s has several instances. Give one of: %s", tool.Quote(text), tool.Some(tool.Each(found, serviceState.Key)))
}
