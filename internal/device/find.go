package device

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A Source is a box that can say which addresses it has seen.
type Source interface {
	Sightings(context.Context) (Sightings, error)
}

// ErrUnknown is for a name or a MAC that no device has.
var ErrUnknown = errors.New("this server knows no device")

// Pick finds a device by address, MAC or host name. An unknown address is a device of its own.
func Pick(all []Device, text string) (Device, error) {
	want := strings.TrimSuffix(strings.TrimSpace(text), ".")
	ip, _ := netip.ParseAddr(want)
	ip = ip.Unmap().WithZone("")
	found := ByName(all, text)
	if mac, isMAC := tool.ParseMAC(want); ip.IsValid() || isMAC {
		found = slices.DeleteFunc(slices.Clone(all), func(d Device) bool {
			return !slices.ContainsFunc(d.Addresses, func(a Address) bool {
				return a.IP == ip || !ip.IsValid() && cmp.Or(a.LeasedTo, a.Holder, a.MAC) == mac
			})
		})
	}
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return Device{}, fmt.Errorf("%s matches several devices: %s. Give one's address", tool.Quote(text), tool.Few(tool.Each(found, Device.String)))
	case ip.IsValid():
		return Device{Addresses: []Address{{IP: ip}}}, nil
	}
	return Device{}, fmt.Errorf("%w %s. Give an address, or one of: %s", ErrUnknown, tool.Quote(text), tool.Some(tool.Each(all, Device.Label)))
}

// peerPatience is all that a box which is down can add to a call on the other.
const peerPatience = 2 * time.Second

// Find is Pick among a box's own sightings. It adds those of peer,
// which may be nil, for a device that the box lacks or knows only by part of a name.
func Find(ctx context.Context, own Sightings, peer Source, text string) (Device, error) {
	d, err := Pick(Join(own), text)
	unread := slices.Sorted(maps.Keys(own.Unavailable))
	if peer != nil && (errors.Is(err, ErrUnknown) || err == nil && isGuess(d, text)) {
		ctx, cancel := context.WithTimeout(ctx, peerPatience)
		defer cancel()
		if more, errPeer := peer.Sightings(ctx); errPeer == nil {
			d, err = Pick(Join(own, more), text)
			unread = slices.AppendSeq(unread, maps.Keys(more.Unavailable))
		} else {
			unread = append(unread, "the other box")
		}
	}
	if errors.Is(err, ErrUnknown) && unread != nil {
		err = fmt.Errorf("%w. It could not read %s", err, strings.Join(unread, ", "))
	}
	return d, err
}

// isGuess reports whether text is only some words of the device's name.
func isGuess(d Device, text string) bool {
	want := tool.FirstLabel(strings.ToLower(strings.TrimSpace(text)))
	return ByName([]Device{d}, text) != nil && !slices.ContainsFunc(d.Names(), func(name string) bool { return tool.FirstLabel(name) == want })
}

// ByName returns the devices that a host name means. It goes from the strictest
// reading to the loosest: "tablet" finds kids-tablet.lan only when nothing is called that.
func ByName[D interface{ Names() []string }](devices []D, text string) []D {
	want := strings.ToLower(strings.TrimSuffix(strings.TrimSpace(text), "."))
	for _, matches := range []func(name string) bool{
		func(name string) bool { return name == want },
		func(name string) bool { return tool.FirstLabel(name) == want || name == tool.FirstLabel(want) },
		func(name string) bool {
			return want != "" && strings.Contains(spaced(tool.FirstLabel(name)), spaced(want))
		},
	} {
		if found := slices.DeleteFunc(slices.Clone(devices), func(d D) bool { return !slices.ContainsFunc(d.Names(), matches) }); len(found) > 0 {
			return found
		}
	}
	return nil
}

// spaced turns "kids-tablet" into " kids tablet ", so that whole words can be searched for.
func spaced(s string) string {
	return " " + strings.Join(strings.FieldsFunc(s, func(r rune) bool { return r == '-' || r == '_' || r == ' ' }), " ") + " "
}
