package opnsense

import (
	"context"
	"errors"
	"fmt"
	"net/netip"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// KillStates implements opnsense_kill_states.
func (b *Box) KillStates(ctx context.Context, args tools.OPNsenseKillStatesArgs) (tool.Result, error) {
	var about tool.About
	networks, err := b.networksOf(ctx, device.PickExact, args.Address, &about)
	if err != nil {
		return nil, err
	} else if len(networks) == 0 {
		return nil, errors.New("address is needed: an IP address, a network, a MAC or a host name")
	}
	return b.write(ctx, func(w *work) error {
		d, err := b.planDrop(ctx, networks)
		if err != nil {
			return err
		}
		whose := tool.Some(tool.Each(networks, netip.Prefix.String))
		if widerThan(networks[0], 24, 64) {
			w.Riskf("%s is a wide network, and %d states would be dropped", whose, d.matched)
		}
		if d.spared > 0 {
			w.Notef("Connections to the firewall's API that may be this server's are spared: %d.", d.spared)
		}
		if d.matched == 0 {
			w.Notef("There is no state of %s to drop.", whose)
			return nil
		}
		w.Do(fmt.Sprintf("drop the states of %s (%d)", whose, d.matched), func(ctx context.Context) error {
			dropped, err := b.carryOutDrop(ctx, d)
			w.Notef("States dropped: %d.", dropped)
			return err
		})
		return nil
	})
}
