package pihole

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// contents is all that decides a Pi-hole's answers and can be the same on
// another. Rows name their groups, since ids are local.
type contents struct {
	groups  []group
	clients []client
	lists   []list
	entries []entry
	local   localDNS
	config  ftl.Config
}

func (b *Box) contents(ctx context.Context) (c contents, err error) {
	if c.groups, err = (groupStore{b.api}).Load(ctx, nil, nil); err != nil {
		return c, err
	}
	names := tool.GroupNames{}
	for _, g := range c.groups {
		names[g.id] = g.Name
	}
	var g tool.Gather
	clients := tool.Go(&g, "clients", func() ([]client, error) { return clientStore{b.api}.Load(ctx, nil, names) })
	lists := tool.Go(&g, "lists", func() ([]list, error) { return listStore{b.api}.Load(ctx, nil, names) })
	entries := tool.Go(&g, "entries", func() ([]entry, error) { return entryStore{api: b.api}.Load(ctx, nil, names) })
	config := tool.Go(&g, "config", func() (ftl.Config, error) { return ftl.ReadWholeConfig(ctx, b.api) })
	err = g.Wait()
	if err == nil && (!(*config)[pihole.KeyDNSHosts].IsArray() || !(*config)[pihole.KeyDNSCNAMERecords].IsArray()) {
		err = fmt.Errorf("this Pi-hole's release has no list %s or %s", pihole.KeyDNSHosts, pihole.KeyDNSCNAMERecords)
	}
	local := localDNS{config.Items(pihole.KeyDNSHosts), config.Items(pihole.KeyDNSCNAMERecords)}
	return contents{c.groups, *clients, *lists, *entries, local, *config}, err
}

// inTermsOf renames what the target has too, but spells otherwise: a client, and
// the default group, which is the same on both because it has the devices without a row.
func (c *contents) inTermsOf(groups []group, clients []client) error {
	isDefault := func(g group) bool { return g.id == defaultGroup }
	i, j := slices.IndexFunc(c.groups, isDefault), slices.IndexFunc(groups, isDefault)
	if i < 0 || j < 0 {
		return errors.New("one of the Pi-holes has no default group, so its database is damaged. Run pihole_refresh_gravity on it")
	}
	if from, to := c.groups[i].Name, groups[j].Name; from != to {
		if slices.ContainsFunc(c.groups, func(g group) bool { return g.Name == to }) {
			return fmt.Errorf("%s is the default group on the target, and another group on the source. Rename one with pihole_update_group", tool.Quote(to))
		}
		c.groups[i].Name = to
		for _, names := range slices.Concat(memberships(c.clients), memberships(c.lists), memberships(c.entries)) {
			if at := slices.Index(*names, from); at >= 0 {
				(*names)[at] = to
				slices.Sort(*names)
			}
		}
	}

	ours, theirs := bySpelling(c.clients), bySpelling(clients)
	for i, row := range c.clients {
		if name, _ := canonical(row.Client); len(ours[name]) == 1 && len(theirs[name]) == 1 {
			c.clients[i].Client = theirs[name][0]
		}
	}
	return nil
}

func bySpelling(clients []client) map[string][]string {
	spellings := map[string][]string{}
	for _, c := range clients {
		name, _ := canonical(c.Client)
		spellings[name] = append(spellings[name], c.Client)
	}
	return spellings
}

// A member is a pointer to a row that is in groups.
type member[T row[T]] interface {
	*T
	in() *[]string
}

func (c *client) in() *[]string { return &c.Groups }
func (l *list) in() *[]string   { return &l.Groups }
func (e *entry) in() *[]string  { return &e.Groups }

func memberships[T row[T], P member[T]](rows []T) []*[]string {
	all := make([]*[]string, len(rows))
	for i := range rows {
		all[i] = P(&rows[i]).in()
	}
	return all
}
