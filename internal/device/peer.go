package device

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// A Peer is the other boxes, as one box sees them.
type Peer interface {
	// Sightings fails only when none of them answers.
	Sightings(context.Context) (Sightings, error)
	// Group returns the Pi-hole group of a name with its members, or nil if there is none.
	Group(ctx context.Context, name string, own Sightings) (*Group, error)
}

// A Group is a Pi-hole group.
type Group struct {
	Name    string
	Members []Device
	// Absent has the group's client rows that stand for no known device.
	Absent []string
	// IsDefault says that it has every device that was not put in another.
	IsDefault bool
}

// These are all that a box which is down can add to a call on the other. A write waits
// longer, since without the other's leases it may have to go by an address alone.
const (
	ReadPatience  = 2 * time.Second
	WritePatience = 5 * time.Second
	// KeeperPatience is for the keeper, for which nobody waits.
	KeeperPatience = 30 * time.Second
)

// AskPeer returns the sightings of peer, which may be nil.
func AskPeer(ctx context.Context, peer Peer, patience time.Duration) (Sightings, error) {
	if peer == nil {
		return Sightings{}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	s, err := peer.Sightings(ctx)
	if err != nil {
		return Sightings{Unavailable: map[string]string{"the other box": err.Error()}}, err
	}
	return s, nil
}

// AskGroup is [Peer.Group] for a peer that may be nil or down.
func AskGroup(ctx context.Context, peer Peer, name string, own Sightings) (*Group, error) {
	if peer == nil {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, WritePatience)
	defer cancel()
	return peer.Group(ctx, name, own)
}

// A Picker is [Pick] or [PickExact].
type Picker func(all []Device, text string) (Device, error)

// Find picks a device among a box's own sightings. It adds those of peer, which
// may be nil, for a device that the box lacks, has no MAC for, or knows only by part of a name.
func Find(ctx context.Context, own Sightings, peer Peer, pick Picker, text string) (Device, error) {
	d, err := PickExact(Join(own), text)
	if err == nil && d.MAC != "" {
		return d, nil
	}
	more, _ := AskPeer(ctx, peer, ReadPatience) // a failure is in more.Unavailable
	d, err = pick(Join(own, more), text)
	return d, NoteUnread(err, own, more)
}

// NoteUnread adds to an [ErrUnknown] which tables could not be read. It returns any other error as it is.
func NoteUnread(err error, all ...Sightings) error {
	var unread []string
	for _, s := range all {
		unread = append(unread, slices.Sorted(maps.Keys(s.Unavailable))...)
	}
	if errors.Is(err, ErrUnknown) && unread != nil {
		return fmt.Errorf("%w. It could not read %s", err, strings.Join(unread, ", "))
	}
	return err
}
