package restriction

import (
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A Member is a device or a Pi-hole group that a restriction names.
type Member struct {
	Name string
	// IDs is nil for a group. For a device the first is its MAC, or its address if no MAC is known.
	// Any others are the address and host name by which the owner's own client rows name it.
	IDs []string
	// Until is when an exception ends, or zero for never.
	Until time.Time
}

// DeviceMember returns the member for a device.
func DeviceMember(d device.Device) Member {
	m := Member{Name: d.Label(), IDs: d.IPs()}
	if d.Names() != nil { // without the domain, to keep the comment short
		m.Name = dnsname.FirstLabel(m.Name)
	}
	if d.MAC != "" && !d.Fronts {
		m.IDs = []string{d.MAC}
	}
	return m
}

// IsGroup reports whether it is a Pi-hole group.
func (m Member) IsGroup() bool { return m.IDs == nil }

// Is reports whether two members are the same group or device.
func (m Member) Is(other Member) bool {
	if m.IsGroup() || other.IsGroup() {
		return m.IsGroup() == other.IsGroup() && strings.EqualFold(m.Name, other.Name)
	}
	return slices.ContainsFunc(m.IDs, func(id string) bool { return slices.Contains(other.IDs, id) })
}

// IsCalled reports whether a text is its name, with or without the domain of a host name.
func (m Member) IsCalled(text string) bool {
	text = strings.TrimSpace(text)
	return strings.EqualFold(m.Name, text) || !m.IsGroup() && strings.EqualFold(m.Name, dnsname.FirstLabel(text))
}

// IsDevice reports whether the member is this device.
func (m Member) IsDevice(d device.Device) bool {
	if mac := m.MAC(); mac != "" {
		return mac == d.MAC
	}
	return slices.ContainsFunc(d.IPs(), func(ip string) bool { return slices.Contains(m.IDs, ip) })
}

// MAC returns a device's MAC, or "" if it goes by its addresses.
func (m Member) MAC() string {
	if m.IsGroup() {
		return ""
	}
	return device.ParseMAC(m.IDs[0])
}

// Names returns what people call some members.
func Names(members []Member) []string {
	names := make([]string, len(members))
	for i, m := range members {
		names[i] = m.Name
	}
	return names
}

// Without returns the members that are none of some others.
func Without(members []Member, others ...Member) []Member {
	return slices.DeleteFunc(slices.Clone(members), func(m Member) bool { return slices.ContainsFunc(others, m.Is) })
}

// Lifted returns the restriction as it is once it no longer applies to some members, until a time or, with
// the zero time, for good. Without any members that is all of them. It reports whether anything is left of it.
func (r Restriction) Lifted(members []Member, until time.Time) (_ Restriction, stands bool) {
	if members == nil || len(Without(r.For, members...)) == 0 {
		r.Resumes = until
		return r, !until.IsZero() && !r.IsOver(until)
	}
	// A suspension must not put an end to an exception for good.
	members = Without(members, slice.Where(r.Except, func(m Member) bool { return m.Until.IsZero() })...)
	r.Except = Without(r.Except, members...)
	named := r.For
	if until.IsZero() {
		r.For = Without(r.For, members...)
	}
	for _, m := range members {
		// A group that stays may still cover a device that has been taken out.
		mayBeCovered := slices.ContainsFunc(r.For, Member.IsGroup) && (!m.IsGroup() || !slices.ContainsFunc(named, m.Is))
		if m.Until = until; mayBeCovered || !until.IsZero() {
			r.Except = append(r.Except, m)
		}
	}
	return r, true
}
