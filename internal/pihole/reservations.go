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
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A reservation is an item of dhcp.hosts, in the syntax of dnsmasq's dhcp-host:
// comma-separated fields that are told apart by their looks alone.
type reservation []string

type fieldKind int

const (
	fieldOther fieldKind = iota // a tag, a client id, a lease time, "ignore"
	fieldMAC
	fieldIPv4
	fieldIPv6
	fieldName
)

func kindOf(field string) fieldKind {
	if _, ok := tool.ParseMAC(field); ok && strings.ContainsAny(field, ":-") {
		return fieldMAC
	}
	if ip, err := netip.ParseAddr(field); err == nil && ip.Is4() {
		return fieldIPv4
	}
	leaseTime := strings.TrimLeft(field, "0123456789")
	switch {
	case strings.HasPrefix(field, "["):
		return fieldIPv6
	case strings.Contains(field, ":"), field == "ignore", field == "infinite", leaseTime == "",
		leaseTime != field && len(leaseTime) == 1 && strings.ContainsAny(leaseTime, "smhdwSMHDW"):
		return fieldOther
	}
	return fieldName
}

func parseReservation(item string) reservation {
	return tool.Each(strings.Split(item, ","), strings.TrimSpace)
}

func (r reservation) String() string { return strings.Join(r, ",") }

func (r reservation) all(kinds ...fieldKind) []string {
	return slices.DeleteFunc(slices.Clone(r), func(f string) bool { return !slices.Contains(kinds, kindOf(f)) })
}

func isMAC(mac string) func(string) bool {
	return func(field string) bool { return kindOf(field) == fieldMAC && device.ParseMAC(field) == mac }
}

// with replaces the field of the same kind, or adds it in the usual place.
func (r reservation) with(field string) reservation {
	kind := kindOf(field)
	if i := slices.IndexFunc(r, func(f string) bool { return kindOf(f) == kind }); i >= 0 {
		if !strings.EqualFold(r[i], field) {
			r[i] = field
		}
		return r
	}
	at := 0
	for i, f := range r {
		if k := kindOf(f); k != fieldOther && k < kind || strings.Contains(f, ":") && k == fieldOther {
			at = i + 1
		}
	}
	return slices.Insert(r, at, field)
}

// ListDHCPReservations implements pihole_list_dhcp_reservations.
func (b *Box) ListDHCPReservations(ctx context.Context, args tools.PiholeListDHCPReservationsArgs) (tool.Page[tools.PiholeListDHCPReservationsRow], error) {
	page := tool.Page[tools.PiholeListDHCPReservationsRow]{Paging: args.Paging}
	items, err := b.array(ctx, pihole.KeyDHCPHosts)
	for _, r := range tool.Each(items, parseReservation) {
		page.Add(tools.PiholeListDHCPReservationsRow{
			MAC:      strings.Join(r.all(fieldMAC), ", "),
			IP:       strings.Join(tool.Each(r.all(fieldIPv4, fieldIPv6), func(ip string) string { return strings.Trim(ip, "[]") }), ", "),
			Hostname: strings.Join(r.all(fieldName), ", "),
			Options:  append([]string(nil), r.all(fieldOther)...),
		})
	}
	return page, err
}

// SetDHCPReservation implements pihole_set_dhcp_reservation.
func (b *Box) SetDHCPReservation(ctx context.Context, args tools.PiholeSetDHCPReservationArgs) (tool.Result, error) {
	var fields []string
	if args.IP.Is4() {
		fields = append(fields, args.IP.String())
	} else if args.IP.Is6() {
		fields = append(fields, "["+args.IP.String()+"]")
	}
	if args.Hostname != "" {
		fields = append(fields, args.Hostname)
	}
	switch {
	case fields == nil:
		return nil, errors.New("give ip, hostname or both")
	case device.ParseMAC(args.MAC) == "", args.IP.IsValid() && !args.IP.IsGlobalUnicast():
		return nil, errors.New("no device can have that MAC or address")
	case args.Hostname != "" && kindOf(args.Hostname) != fieldName:
		return nil, fmt.Errorf("hostname: dnsmasq would read %s as a lease time or a keyword. Choose another name", tool.Quote(args.Hostname))
	}
	return b.editArray(ctx, pihole.KeyDHCPHosts, func(tx *configTx, items []string) ([]string, error) {
		at := slices.IndexFunc(items, func(item string) bool { return slices.ContainsFunc(parseReservation(item), isMAC(args.MAC)) })
		if at < 0 {
			at, items = len(items), append(items, args.MAC)
		}
		r := parseReservation(items[at])
		for _, field := range fields {
			r = r.with(field)
		}
		if !slices.Equal(r, parseReservation(items[at])) {
			items[at] = r.String()
		}
		if !tx.config[pihole.KeyDHCPActive].Bool() {
			tx.Notef("Pi-hole's DHCP server is off, so reservations have no effect. If your router hands out addresses, reserve it there.")
		}
		return items, nil
	})
}

// RemoveDHCPReservation implements pihole_remove_dhcp_reservation.
func (b *Box) RemoveDHCPReservation(ctx context.Context, args tools.PiholeRemoveDHCPReservationArgs) (tool.Result, error) {
	return b.editArray(ctx, pihole.KeyDHCPHosts, func(tx *configTx, items []string) (left []string, _ error) {
		for _, item := range items {
			r := parseReservation(item)
			if !slices.ContainsFunc(r, isMAC(args.MAC)) {
				left = append(left, item)
			} else if r = slices.DeleteFunc(r, isMAC(args.MAC)); len(r.all(fieldMAC)) > 0 {
				left = append(left, r.String()) // shared with another interface of the machine
			}
		}
		if slices.Equal(left, items) {
			tx.Notef("Nothing to remove: %s has no reservation. pihole_list_dhcp_reservations shows them.", args.MAC)
		}
		return left, nil
	})
}
