package pihole

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// No reply of FTL's has a serial number or an installation id. The nearest thing is
// the time at which its database was made, which gravity keeps and Teleporter copies:
//
//	{"groups":[{"name":"Default","id":0,"date_added":1798900820,…}]}
//
// Two FTLs on one machine share its MACs, but cannot share a port.

// Identity asks the Pi-hole who it is. A trait that it refuses or lacks is left empty.
func (c *Client) Identity(ctx context.Context) (id state.Identity, err error) {
	ctx = rest.WithPermit(ctx, rest.Permit{Tool: "identity", Uses: []*rest.Operation{
		pihole.OpGetInfoFTL, pihole.OpGetInfoHost, pihole.OpListGroups, pihole.OpGetConfigPart, pihole.OpListInterfaces,
	}})
	var all errgroup.Group
	all.Go(func() error {
		asked := time.Now()
		reply, err := c.GetInfoFTL(ctx)
		if now := time.Now(); reply.FTL.Uptime > 0 {
			uptime := time.Duration(reply.FTL.Uptime * float64(time.Millisecond))
			id.Run = state.Run{PID: reply.FTL.PID, Started: now.Add(-uptime).UTC(), Seen: now.UTC(), Margin: now.Sub(asked) + 50*time.Millisecond}
		}
		return unlessAnswered(err)
	})
	all.Go(func() error {
		reply, err := c.GetInfoHost(ctx)
		id.Host = reply.Host.Uname.Nodename
		return unlessAnswered(err)
	})
	all.Go(func() error {
		reply, err := c.GetConfigPart(ctx, "webserver", pihole.GetConfigPartParams{})
		id.Port = gjson.GetBytes(reply.Config, pihole.KeyWebserverPort).Str
		return unlessAnswered(err)
	})
	all.Go(func() error {
		reply, err := c.ListGroups(ctx)
		for _, g := range reply.Groups {
			if g.ID == 0 {
				id.Database = strconv.FormatInt(g.DateAdded, 10)
			}
		}
		return unlessAnswered(err)
	})
	all.Go(func() error {
		reply, err := c.ListInterfaces(ctx, pihole.ListInterfacesParams{})
		var macs []string
		for _, link := range reply.Interfaces {
			macs = append(macs, link.Address)
		}
		id.MACs = state.HardwareMACs(macs)
		return unlessAnswered(err)
	})
	err = all.Wait()
	return id, err
}

// unlessAnswered drops an error that FTL itself gave for one request.
func unlessAnswered(err error) error {
	if _, answered := errors.AsType[*wire.Error](err); answered {
		return nil
	}
	return err
}
