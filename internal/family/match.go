package family

import (
	"context"
	"slices"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/network"
	"github.com/homenetmcp/homenet-mcp/internal/restriction"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A match is a restriction that bears on a who argument.
type match struct {
	*held
	members []restriction.Member // those that it bears on, or nil without a who
	// byDefault says that it reaches them only through the default group, from which nobody can be excepted.
	byDefault bool
}

// matching returns the restrictions that bear on some devices or groups, or all without any.
func (f *Family) matching(ctx context.Context, all []*held, who []string) (matches []match, err error) {
	if len(who) == 0 {
		return slice.Each(all, func(h *held) match { return match{held: h} }), nil
	}
	roster, err := f.Network.Roster(ctx)
	if err != nil {
		return nil, err
	}
	var asked []restriction.Member
	for _, text := range who {
		found, err := roster.Members(ctx, []string{text})
		if found == nil { // the device may have left, or the group be gone
			found = namedIn(all, text)
		}
		if found == nil {
			return nil, err
		}
		asked = append(asked, found...)
	}
	for _, h := range all {
		m, err := matchOf(ctx, roster, h, asked)
		if err != nil {
			return nil, err
		} else if m.members != nil {
			matches = append(matches, m)
		}
	}
	return matches, nil
}

// matchOf finds on which of some members a restriction bears.
func matchOf(ctx context.Context, roster *network.Roster, h *held, asked []restriction.Member) (m match, err error) {
	m.held = h
	// Its own group still has the devices of a group that has been renamed.
	reach := h.For
	if own := h.copies[0].Group; own != "" {
		reach = append(slices.Clone(reach), restriction.Member{Name: own})
	}
	if m.members, err = overlap(ctx, roster, reach, asked); err != nil {
		return m, err
	}
	for _, group := range restriction.Without(h.For, asked...) {
		if isDefault, err := roster.IsDefault(ctx, group); err != nil {
			return m, err
		} else if !isDefault {
			continue
		}
		devices, err := roster.Devices(ctx, asked...)
		if err == nil {
			m.members, err = overlap(ctx, roster, reach, slice.Each(devices, restriction.DeviceMember))
		}
		m.byDefault = true
		return m, err
	}
	return m, nil
}

// namedIn returns the members that restrictions know by a name.
func namedIn(all []*held, name string) (found []restriction.Member) {
	for _, h := range all {
		found = append(found, slice.Where(h.For, func(m restriction.Member) bool { return m.IsCalled(name) })...)
	}
	return found
}

// overlap returns what two lists of members have in common: a member of both, or a device of one that is in a group of the other.
func overlap(ctx context.Context, roster *network.Roster, a, b []restriction.Member) (common []restriction.Member, err error) {
	common = slice.Where(a, func(m restriction.Member) bool { return slices.ContainsFunc(b, m.Is) })
	for _, pair := range [][2][]restriction.Member{{a, b}, {b, a}} {
		devices := restriction.Without(slice.Where(pair[0], func(m restriction.Member) bool { return !m.IsGroup() }), common...)
		if len(devices) == 0 {
			continue
		}
		grouped, err := roster.Devices(ctx, slice.Where(pair[1], restriction.Member.IsGroup)...)
		if err != nil {
			return nil, err
		}
		common = append(common, slice.Where(devices, func(m restriction.Member) bool {
			return slices.ContainsFunc(grouped, m.IsDevice)
		})...)
	}
	if len(common) == 0 {
		return nil, nil
	}
	return common, nil
}

// isExcepted reports whether the restriction is lifted for all the members that it would bear on.
func (m match) isExcepted(now time.Time) bool {
	return m.members != nil && len(restriction.Without(m.members, m.At(now).Except...)) == 0
}
