package lists

import (
	"context"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/restriction"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// alignMembers puts each client row in the groups of the restrictions that cover it, and in no other restriction's.
// It returns the rows as they will be, or nil if the change has no bearing on them.
func (tx *Tx) alignMembers(ctx context.Context) (rows []rules.Client, err error) {
	clients := tx.editedClients()
	if clients == nil && !tx.revises {
		return nil, nil
	} else if clients == nil {
		if clients, err = tx.Clients(ctx); err != nil {
			return nil, err
		}
	}
	for _, p := range tx.planned() {
		if err := tx.giveRows(ctx, clients, p); err != nil {
			return nil, err
		}
	}
	tx.followSubnets(clients)
	var dropped []string
	for _, c := range plannedClients(clients) {
		groups := tx.alignedGroups(c)
		if tx.revises && isSpent(c, groups) && !tx.isNamed(c) {
			clients.Delete(c.Key())
			dropped = append(dropped, strings.ToLower(c.Client))
		} else if !slices.Equal(groups, slice.Union(c.Groups)) {
			c.Groups = groups
			clients.Put(c)
		}
	}
	for _, pin := range plannedClients(clients) {
		if slices.Contains(dropped, pin.PinOf()) {
			clients.Delete(pin.Key())
		}
	}
	return plannedClients(clients), nil
}

// editedClients returns the table in which the change edits client rows, or nil.
func (tx *Tx) editedClients() *change.Table[rules.Client] {
	for _, t := range slices.Backward(tx.clientTables) {
		if len(t.Edits()) > 0 {
			return t
		}
	}
	return nil
}

// giveRows gives each device that a restriction newly names rows of its own, and notes in the restriction which they are.
func (tx *Tx) giveRows(ctx context.Context, clients *change.Table[rules.Client], p *planned) error {
	p.For, p.Except = slices.Clone(p.For), slices.Clone(p.Except)
	for _, members := range [][]restriction.Member{p.For, p.Except} {
		for i, m := range members {
			if m.IsGroup() || p.ended || !slices.ContainsFunc(p.newcomers, m.Is) {
				continue
			}
			d, err := tx.device(ctx, m.IDs[0])
			if err != nil {
				return err
			}
			tx.release(clients, tx.hasLeftTo(d))
			rows := tx.rowsFor(d, clients)
			for _, c := range rows {
				if _, exists := clients.Get(c.Key()); !exists {
					c.SetComment(new(addedMark(tx.ordinaryGroups(c.Groups))))
					clients.Put(c)
				}
				if id, _ := rules.Canonical(c.Client); c.PinOf() == "" && !slices.Contains(members[i].IDs, id) {
					members[i].IDs = append(slices.Clone(members[i].IDs), id)
				}
			}
			tx.followExposed(plannedClients(clients), rows)
		}
	}
	return nil
}

// addedMark is the comment of a row that was made for a restriction. It names the groups that the device has without that row.
func addedMark(groups []string) string {
	return "Added for a restriction; otherwise in " + strings.Join(groups, ", ")
}

// isSpent reports whether a row was made for a restriction, and with these groups does nothing any more.
func isSpent(c rules.Client, groups []string) bool {
	spent := c
	spent.SetComment(new(addedMark(groups)))
	return spent.Comment == c.Comment
}

// followSubnets gives each row that was made for an address the groups that the address would have without it.
func (tx *Tx) followSubnets(clients *change.Table[rules.Client]) {
	rows := plannedClients(clients)
	subnets := slice.Where(rows, rules.Client.IsSubnet)
	for _, c := range rows {
		had := tx.ordinaryGroups(c.Groups)
		if !c.Address().IsValid() || c.PinOf() != "" || !isSpent(c, had) {
			continue
		}
		subnet, strength := rules.Deciding(subnets, device.Address{IP: c.Address()})
		if strength == rules.NoMatch {
			// Whether an interface's row would decide cannot be told from the address.
			if slices.ContainsFunc(rows, func(other rules.Client) bool { return other.Shared() && !other.IsSubnet() }) {
				continue
			}
			subnet.Groups = []string{tx.DefaultName()}
		}
		if groups := tx.ordinaryGroups(subnet.Groups); !slices.Equal(groups, had) {
			c.Groups, c.Comment = groups, addedMark(groups)
			clients.Put(c)
		}
	}
}

// isNamed reports whether a restriction names the device of a row.
func (tx *Tx) isNamed(c rules.Client) bool {
	return slices.ContainsFunc(tx.planned(), func(p *planned) bool {
		return !p.ended && slices.ContainsFunc(slices.Concat(p.For, p.Except), func(m restriction.Member) bool { return !m.IsGroup() && tx.covers(m, c) })
	})
}

// ordinaryGroups returns some groups without those of restrictions, even of one that has ended since.
func (tx *Tx) ordinaryGroups(names []string) []string {
	return slice.Union(slice.Where(names, func(name string) bool {
		if slices.ContainsFunc(tx.planned(), func(p *planned) bool { return p.Group.Name == name }) {
			return false
		}
		_, exists := tx.Groups.Get(name)
		return exists || !rules.IsRestrictionName(name) || !tx.Undoing()
	}))
}

// alignedGroups returns the groups that a row is to have.
func (tx *Tx) alignedGroups(c rules.Client) []string {
	groups := tx.ordinaryGroups(c.Groups)
	if len(groups) == 0 && len(c.Groups) > 0 { // in no group, FTL would block nothing for it
		groups = []string{tx.DefaultName()}
	}
	for _, p := range tx.planned() {
		if tx.holds(p, c) && (!p.Pause || !tx.isCutOff(c)) {
			groups = slice.Union(groups, p.Group.Name)
		}
	}
	return groups
}

// holds reports whether a row belongs in a restriction's group.
func (tx *Tx) holds(p *planned, c rules.Client) bool {
	covers := func(m restriction.Member) bool { return tx.covers(m, c) }
	// If a group has been renamed in the web interface, its rows can no longer be told, and so they stay.
	isLost := func(m restriction.Member) bool {
		_, exists := tx.memberGroup(m)
		return m.IsGroup() && !exists && slices.Contains(c.Groups, p.Group.Name)
	}
	return !p.ended && !slices.ContainsFunc(p.At(tx.Now()).Except, covers) && (slices.ContainsFunc(p.For, covers) || slices.ContainsFunc(p.For, isLost))
}

// covers reports whether a row is one of a member's. The default group has none, since its entries reach them all.
func (tx *Tx) covers(m restriction.Member, c rules.Client) bool {
	if g, exists := tx.memberGroup(m); m.IsGroup() {
		return exists && g.ID != rules.DefaultGroup && slices.Contains(c.Groups, g.Name)
	}
	if m.MAC() != "" && c.PinOf() != "" {
		return c.PinOf() == m.MAC()
	}
	id, _ := rules.Canonical(c.Client)
	return slices.Contains(m.IDs, id)
}

// isCutOff reports whether a row is without internet now. A pause must leave it out, since an allow entry beats every block.
func (tx *Tx) isCutOff(c rules.Client) bool {
	return slices.ContainsFunc(tx.planned(), func(p *planned) bool {
		return p.cutsOff() && (tx.holds(p, c) || tx.isForDefault(p.Restriction.Restriction) && slices.Contains(c.Groups, tx.DefaultName()))
	})
}

func (p *planned) cutsOff() bool { return p.Internet && p.Group.Enabled && !p.ended }

// rebasingClients is the store of client rows for a change that may be an undo.
type rebasingClients struct {
	rules.Store[rules.Client]
	tx *Tx
}

// Rebase takes an edit back from a row that has only joined or left restrictions since.
func (s rebasingClients) Rebase(e change.Edit[rules.Client], now rules.Client, _ change.UndoMode) (*rules.Client, bool) {
	isSame := now.Comment == e.After.Comment && slices.Equal(s.tx.ordinaryGroups(now.Groups), s.tx.ordinaryGroups(e.After.Groups))
	return e.Before, isSame && (e.Before != nil || !s.tx.isNamed(now))
}
