package device

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// ErrUnknown is for a name or a MAC that no device has.
var ErrUnknown = errors.New("this server knows no device")

// errPartOfName is for a text that a read would take for a device, and a write must not.
var errPartOfName = errors.New("is only a part of a name")

// Pick finds a device for a read, by address, MAC, host name or some words of one.
// An unknown address is a device of its own.
func Pick(all []Device, text string) (Device, error) {
	d, err := PickExact(all, text)
	if errors.Is(err, errPartOfName) {
		return theOne(byWords(all, text), text)
	}
	return d, err
}

// PickExact is Pick for a write, which never guesses from a part of a name.
func PickExact(all []Device, text string) (Device, error) {
	want := normal(text)
	ip, _ := netip.ParseAddr(want)
	ip = ip.Unmap().WithZone("")
	mac, isMAC := tool.ParseMAC(want)
	var found []Device
	switch {
	case ip.IsValid():
		found = slice.Where(all, func(d Device) bool { return d.Has(ip) })
		if found == nil {
			return Device{Addresses: []Address{{IP: ip}}}, nil
		}
	case isMAC:
		found = slice.Where(all, func(d Device) bool {
			return slices.ContainsFunc(d.Addresses, func(a Address) bool { return a.Owner() == mac })
		})
	default:
		found = byName(all, want)
	}
	if found != nil {
		return theOne(found, text)
	}
	if near := byWords(all, text); near != nil {
		return Device{}, fmt.Errorf("%s %w, and a write does not guess. These come close: %s. Give one's whole name, MAC or address", tool.Quote(text), errPartOfName, List(near))
	}
	return Device{}, fmt.Errorf("%w %s. Give an address, or one of: %s", ErrUnknown, tool.Quote(text), tool.Some(slice.Each(all, Device.Label)))
}

// List names devices in a message.
func List(devices []Device) string { return tool.Few(slice.Each(devices, Device.String)) }

func theOne(found []Device, text string) (Device, error) {
	if len(found) > 1 {
		return Device{}, fmt.Errorf("%s matches several devices: %s. Give one's address", tool.Quote(text), List(found))
	}
	return found[0], nil
}

func normal(text string) string {
	return strings.ToLower(strings.TrimSuffix(strings.TrimSpace(text), "."))
}

// IsCalled reports whether text is one of the device's host names, with or without the domain.
func (d Device) IsCalled(text string) bool { return byName([]Device{d}, normal(text)) != nil }

// byName returns the devices that have a name, or else those that have it with or without a domain.
func byName(all []Device, want string) []Device {
	if found := slice.Where(all, func(d Device) bool { return slices.Contains(d.Names(), want) }); found != nil {
		return found
	}
	return slice.Where(all, func(d Device) bool {
		return slices.ContainsFunc(d.Names(), func(name string) bool { return dnsname.FirstLabel(name) == want || name == dnsname.FirstLabel(want) })
	})
}

// byWords returns the devices whose names hold the words of text, as kids-tablet.lan does "tablet".
func byWords(all []Device, text string) []Device {
	want := spaced(normal(text))
	return slice.Where(all, func(d Device) bool {
		return strings.TrimSpace(want) != "" && slices.ContainsFunc(d.Names(), func(name string) bool { return strings.Contains(spaced(dnsname.FirstLabel(name)), want) })
	})
}

// spaced turns "kids-tablet" into " kids tablet ", so that whole words can be searched for.
func spaced(s string) string {
	return " " + strings.Join(strings.FieldsFunc(s, func(r rune) bool { return r == '-' || r == '_' || r == ' ' }), " ") + " "
}
