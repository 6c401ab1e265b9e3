package restrict

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/lists"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/restriction"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

const (
	// lookEvery is how often the keeper reads the groups and client rows. It goes further only when they have changed.
	lookEvery = 2 * time.Second
	// alignEvery is how often it also reads the entries, and moves the rows of devices whose addresses have changed.
	alignEvery = 20 * time.Second
	// refreshEvery is how often it looks up the safe hosts.
	refreshEvery = 5 * time.Minute
	// choreRoom keeps those chores, which can wait for a box that is down, from delaying a change of state.
	choreRoom = 10 * time.Second
)

// A watch is what a keeper remembers from one round to the next.
type watch struct {
	sync.Mutex
	memory restriction.Memory
	// seen is the groups and client rows when they were last found to be right.
	seen string
	// When each piece of work is next due.
	align, follow, refresh time.Time
	errors                 restriction.Errors
}

// Enforce implements [keeper.Enforcer].
func (s *Store) Enforce(ctx context.Context) (round restriction.Round, err error) {
	w := &s.watch
	w.Lock()
	defer w.Unlock()
	now := s.Journal().Now()
	groups, err := rules.Groups(s.API()).Load(ctx, nil, nil)
	if err != nil {
		return round, err
	}
	all := rules.Restrictions(groups)
	var clients []rules.Client
	if all != nil {
		if clients, err = rules.Clients(s.API()).Load(ctx, nil, rules.BookOf(groups).Names); err != nil {
			return round, err
		}
	}
	due := now.Add(alignEvery)
	for _, r := range all {
		due = restriction.Earliest(now, due, r.Due(now))
	}
	open, err := s.Journal().AllOpen()
	if err != nil {
		return round, err
	}

	seen := string(rest.JSON(slice.Where(groups, rules.Group.IsRestriction))) + string(rest.JSON(clients))
	if seen != w.seen || !now.Before(w.align) && all != nil || all == nil && slices.ContainsFunc(open.Entries, func(e journal.Entry) bool { return e.Holds }) {
		round.Acted, err = s.enforce(ctx, func(tx *lists.Tx) error {
			tx.EnforceRestrictions(&w.memory)
			return nil
		})
		if err != nil {
			return round, err
		}
		if w.seen, w.align = seen, due; round.Acted {
			w.seen = ""
		}
	}
	round.Next = restriction.Earliest(now, now.Add(lookEvery), due)
	if round.Acted || due.Sub(now) < choreRoom {
		return round, nil
	}

	// This machine's keeper has a job of its own for the devices in its journal.
	isFollowed := func(c rules.Client) bool {
		return slices.ContainsFunc(open.Entries, func(e journal.Entry) bool {
			return e.Following() && slices.Contains(e.Follows, strings.ToLower(c.Client))
		})
	}
	hasUnfollowed := slices.ContainsFunc(clients, func(c rules.Client) bool {
		return c.IsMAC() && !isFollowed(c) && slices.ContainsFunc(all, func(r rules.Restriction) bool { return slices.Contains(c.Groups, r.Group.Name) })
	})
	// Only an address's own row can be on the wrong device, or a subnet's row outrank a MAC's.
	hasPins := slices.ContainsFunc(clients, func(c rules.Client) bool { return c.IsSubnet() || c.PinOf() != "" })
	hasSafeSearch := slices.ContainsFunc(all, func(r rules.Restriction) bool { return r.SafeSearch })
	switch {
	case hasSafeSearch && !now.Before(w.refresh):
		w.refresh = now.Add(refreshEvery)
		round.Acted, err = s.refreshSafeSearch(ctx)
		return round, w.errors.New("the addresses for SafeSearch", err)
	case hasPins && hasUnfollowed && !now.Before(w.follow):
		w.follow = now.Add(alignEvery)
		round.Acted, err = lists.FollowRestricted(ctx, s.Pihole)
		return round, w.errors.New("the addresses of restricted devices", err)
	}
	return round, nil
}

// enforce runs a change of the keeper's own, and reports whether it wrote anything.
func (s *Store) enforce(ctx context.Context, plan func(*lists.Tx) error) (acted bool, err error) {
	out, err := lists.Edit(ctx, s.Pihole, func(tx *lists.Tx) error {
		tx.Enforces()
		return plan(tx)
	})
	result, _ := out.(change.Result)
	return result.Changed, err
}
