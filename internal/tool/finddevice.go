package tool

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
)

// A Witness is a box that can say which addresses it has seen.
type Witness interface {
	Sightings(context.Context) (Sightings, error)
}

// ErrNoDevice is for a name or a MAC that no device has.
var ErrNoDevice = errors.New("this server knows no device")

// PickDevice finds a device by address, MAC or host name. An unknown address is a device of its own.
func PickDevice(all []Device, text string) (Device, error) {
	want := strings.TrimSuffix(strings.TrimSpace(text), ".")
	ip, _ := netip.ParseAddr(want)
	ip = ip.Unmap().WithZone("")
	found := ByName(all, text)
	if mac, isMAC := ParseMAC(want); ip.IsValid() || isMAC {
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
		return Device{}, fmt.Errorf("%s matches several devices: %s. Give one's address", Quote(text), Some(Each(found, Device.String)))
	case ip.IsValid():
		return Device{Addresses: []Address{{IP: ip}}}, nil
	}
	return Device{}, fmt.Errorf("%w %s. Give an address, or one of: %s", ErrNoDevice, Quote(text), Some(Each(all, Device.Label)))
}

// peerPatience is all that a box which is down can add to a call on the other.
const peerPatience = 2 * time.Second

// FindDevice is PickDevice among a box's own sightings. It adds those of peer,
// which may be nil, for a device that the box lacks or knows only by part of a name.
func FindDevice(ctx context.Context, own Sightings, peer Witness, text string) (Device, error) {
	d, err := PickDevice(Join(own), text)
	unread := slices.Sorted(maps.Keys(own.Unavailable))
	if peer != nil && (errors.Is(err, ErrNoDevice) || err == nil && isGuess(d, text)) {
		ctx, cancel := context.WithTimeout(ctx, peerPatience)
		defer cancel()
		if more, errPeer := peer.Sightings(ctx); errPeer == nil {
			d, err = PickDevice(Join(own, more), text)
			unread = slices.AppendSeq(unread, maps.Keys(more.Unavailable))
		} else {
			unread = append(unread, "the other box")
		}
	}
	if errors.Is(err, ErrNoDevice) && unread != nil {
		err = fmt.Errorf("%w. It could not read %s", err, strings.Join(unread, ", "))
	}
	return d, err
}

// isGuess reports whether text is only some words of the device's name.
func isGuess(d Device, text string) bool {
	want := FirstLabel(strings.ToLower(strings.TrimSpace(text)))
	return ByName([]Device{d}, text) != nil && !slices.ContainsFunc(d.Names(), func(name string) bool { return FirstLabel(name) == want })
}
