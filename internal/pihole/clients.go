package pihole

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// A client is a row that puts an address, subnet, MAC, host name or interface in groups.
type client struct {
	id      int64
	Client  string   `json:"client"`
	Groups  []string `json:"groups"`
	Comment string   `json:"comment,omitempty"`
	carried
	stamps
}

func (c client) Key() string    { return c.Client }
func (c client) String() string { return "client " + c.Client }
func (c client) effect() string { return fmt.Sprint(c.Groups) }

type clientStore struct{ api pihole.API }

func (tx *listTx) clients(ctx context.Context) (*change.Table[client], error) {
	return open(ctx, tx, clientStore{tx.box.api})
}

func (s clientStore) Load(ctx context.Context, _ []string, names tool.GroupNames) ([]client, error) {
	r := ftl.NewReader(s.api)
	reply, err := r.ListClients(ctx)
	return rowsOf(r, "clients", reply.Clients, err, func(c pihole.Client) client {
		return client{id: c.ID, stamps: stamps{c.DateAdded, c.DateModified}, Client: c.Client, Groups: names.Of(c.Groups), Comment: c.Comment}
	})
}

func (s clientStore) Add(ctx context.Context, rows []client, ids groupIDs) error {
	for _, c := range rows {
		if err := ftl.Carrying(s.api, c.Unknown).AddClients(ctx, pihole.AddClientsBody{Client: []string{c.Client}, Groups: ids.of(c.Groups), Comment: c.Comment}); err != nil {
			return err
		}
	}
	return nil
}

func (s clientStore) Replace(ctx context.Context, _, c client, ids groupIDs) error {
	return ftl.Carrying(s.api, c.Unknown).ReplaceClient(ctx, c.Client, pihole.ReplaceClientBody{Groups: ids.of(c.Groups), Comment: c.Comment})
}

func (s clientStore) Remove(ctx context.Context, rows []client) error {
	return inBatches(ctx, rows, func(c client) pihole.DeleteClientsBodyItem { return pihole.DeleteClientsBodyItem{Item: c.Client} }, s.api.DeleteClients)
}

// canonical returns one spelling of a client's text, since FTL keeps a row for
// each. It reports whether the text is something other than a host name.
func canonical(text string) (_ string, literal bool) {
	text = strings.TrimSpace(text)
	if ip, err := netip.ParseAddr(text); err == nil {
		return ip.Unmap().String(), true
	}
	if subnet, err := netip.ParsePrefix(text); err == nil {
		return subnet.Masked().String(), true
	}
	if mac, ok := tool.ParseMAC(text); ok {
		return mac, true
	}
	if len(text) > 1 && strings.LastIndexByte(text, ':') == 0 {
		return text, true
	}
	return strings.ToLower(text), false
}

func clientsNamed(clients *change.Table[client], text string) []client {
	want, _ := canonical(text)
	return clients.Where(func(c client) bool {
		have, _ := canonical(c.Client)
		return have == want || isID(want, c.id)
	})
}

// writtenAs returns the rows that text names without looking for a device: those that are written
// so, or those of a group. A pin stands for all the rows of its device, while that has the address.
func (tx *listTx) writtenAs(ctx context.Context, clients *change.Table[client], text string) ([]client, error) {
	rows := clientsNamed(clients, text)
	if g, isGroup := tx.groupCalled(text); isGroup && rows == nil {
		rows, err := tx.groupMembers(ctx, clients, g)
		if err == nil && (rows == nil || g.id == defaultGroup) {
			err = fmt.Errorf("%s is a group without client rows of its own. Give a device, or a subnet", tool.Quote(g.Name))
		}
		return rows, err
	}
	if len(rows) != 1 || rows[0].pinOf() == "" {
		return rows, nil
	}
	known, err := tx.devices(ctx)
	mac := rows[0].pinOf()
	if err != nil || known.HasLeft(mac, rows[0].address()) {
		return rows, err
	}
	return clients.Where(func(c client) bool { return c.pinOf() == mac || strings.EqualFold(c.Client, mac) }), nil
}

// existingClients is writtenAs, or else the rows of the device that a host name means.
// An address and a MAC mean their own rows alone.
func (tx *listTx) existingClients(ctx context.Context, clients *change.Table[client], text string) (rows []client, hint string, err error) {
	hint = "pihole_list_clients shows them"
	if rows, err = tx.writtenAs(ctx, clients, text); rows != nil || err != nil {
		return rows, hint, err
	}
	d, err := tx.device(ctx, text)
	if errors.Is(err, device.ErrUnknown) {
		return nil, hint, nil
	}
	rows = clients.Where(func(c client) bool { return c.standsFor(d) })
	if _, literal := canonical(text); literal && rows != nil {
		return nil, "That device is listed as " + tool.Some(tool.Each(rows, client.Key)), nil
	}
	return rows, hint, err
}

// AddClient implements pihole_add_client.
func (b *Box) AddClient(ctx context.Context, args tools.PiholeAddClientArgs) (tool.Result, error) {
	if err := refuseID(ctx, args.Client); err != nil {
		return nil, err
	}
	return b.editLists(ctx, func(tx *listTx) error {
		clients, err := tx.clients(ctx)
		if err != nil {
			return err
		}
		rows, err := tx.writtenAs(ctx, clients, args.Client)
		if err != nil {
			return err
		}
		if rows == nil || len(rows) == 1 && rows[0].pinOf() != "" { // a pin by itself was left behind by another device
			if rows, err = tx.newClients(ctx, clients, args.Client); err != nil {
				return err
			}
		}
		for _, c := range rows {
			had := c.Groups
			if c.id == 0 && len(args.Groups) > 0 {
				c.Groups = nil // the groups named replace those it had without a row
			}
			c.setComment(args.Comment)
			if err := tx.addGroups(&c.Groups, args.Groups); err != nil {
				return err
			}
			if left := ftl.Missing(had, c.Groups); len(left) > 0 {
				tx.Notef("It leaves %s, whose lists and entries no longer apply to it.", tool.Some(left))
			}
			clients.Put(c)
		}
		return tx.holdDevices(ctx, clients, regrouped(rows, args.Groups))
	})
}

// regrouped returns the rows if the call gave them groups.
func regrouped(rows []client, groups []string) []client {
	if len(groups) == 0 {
		return nil
	}
	return rows
}

// newClients returns the rows to write for a text that has none. FTL takes any
// text, and matches a host name only when it is exactly the one it resolved.
func (tx *listTx) newClients(ctx context.Context, clients *change.Table[client], text string) ([]client, error) {
	name, literal := canonical(text)
	if strings.HasSuffix(name, "/0") {
		return nil, errors.New("FTL never matches a /0 subnet. Devices without a client row are in Default already")
	}
	ip, _ := netip.ParseAddr(name)
	if literal && !ip.IsValid() && device.ParseMAC(name) == "" { // a subnet or an interface
		return []client{{Client: name, Groups: []string{tx.defaultName()}}}, nil
	}
	d, err := tx.device(ctx, text)
	if err == nil {
		tx.release(clients, tx.hasLeftTo(d))
	}
	if err == nil && ip.IsValid() {
		// The row is for that address, unless one of the device's own decides for it already.
		a := d.Addresses[slices.IndexFunc(d.Addresses, func(a address) bool { return a.IP == ip })]
		row, strength := deciding(plannedClients(clients), a)
		if strength == noMatch || isPrevious(row, a) {
			row = client{Groups: []string{tx.defaultName()}}
		}
		if !row.standsFor(d) {
			row = client{Client: name, Groups: row.Groups}
			tx.Notef("The row is for this address, whichever device has it.")
		}
		return []client{row}, nil
	}
	if err == nil {
		return tx.rowsFor(d, clients), nil
	}
	// A full host name may belong to a device that has yet to join.
	top := name[strings.LastIndexByte(name, '.')+1:]
	if clean, _ := tool.ParseDomain(name); errors.Is(err, device.ErrUnknown) && clean == name && top != name && strings.Trim(top, "0123456789") != "" {
		tx.Notef("Pi-hole knows no device named %s yet. The row applies once one has exactly that name.", name)
		return []client{{Client: name}}, nil
	}
	return nil, err
}

// UpdateClient implements pihole_update_client.
func (b *Box) UpdateClient(ctx context.Context, args tools.PiholeUpdateClientArgs) (tool.Result, error) {
	if err := refuseID(ctx, args.Client); err != nil {
		return nil, err
	}
	return b.editLists(ctx, func(tx *listTx) error {
		clients, err := tx.clients(ctx)
		if err != nil {
			return err
		}
		rows, hint, err := tx.existingClients(ctx, clients, args.Client)
		if err != nil {
			return err
		} else if rows == nil {
			return fmt.Errorf("there is no client %s. %s, and pihole_add_client creates one", tool.Quote(args.Client), hint)
		}
		for _, c := range rows {
			c.setComment(args.Comment)
			had := c.Groups
			if err := tx.setGroups(&c.Groups, args.Groups); err != nil {
				return err
			}
			for _, name := range tx.deviceGroupsIn(ftl.Missing(had, c.Groups)) {
				c.Groups = union(c.Groups, name)
				tx.Notef("It stays in %s, which holds its own entries. pihole_remove_group ends that.", tool.Quote(name))
			}
			clients.Put(c)
		}
		return tx.holdDevices(ctx, clients, regrouped(rows, args.Groups))
	})
}

// RemoveClient implements pihole_remove_client.
func (b *Box) RemoveClient(ctx context.Context, args tools.PiholeRemoveClientArgs) (tool.Result, error) {
	if err := refuseID(ctx, args.Client); err != nil {
		return nil, err
	}
	return b.editLists(ctx, func(tx *listTx) error {
		clients, err := tx.clients(ctx)
		if err != nil {
			return err
		}
		rows, hint, err := tx.existingClients(ctx, clients, args.Client)
		if err != nil {
			return err
		}
		if rows == nil {
			tx.Notef("Nothing to remove: there is no client %s. %s.", tool.Quote(args.Client), hint)
		}
		for _, c := range rows {
			clients.Delete(c.Key())
		}
		return tx.holdDevices(ctx, clients, nil)
	})
}
