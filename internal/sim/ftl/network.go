package ftl

import (
	"cmp"
	"crypto/rand"
	"maps"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/settings"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A Device is a row of the network table.
type Device struct {
	MAC       string // "" for a device that is only known by its address
	Vendor    string
	Interface string // "" means eth0
	Addresses []string
	Name      string // of all its addresses
}

type device struct {
	Device
	id        int
	firstSeen time.Time
	lastQuery int64
	queries   int
}

type network struct {
	devices    []*device
	byAddress  map[string]*device // by IP address and by MAC
	neighbours map[string]string  // the kernel's MAC of each address
	lastID     int

	address, gateway string // of the Pi-hole
}

// AddDevice adds a device to the network table. Its queries are logged under
// its name, and clients given by MAC or interface match it.
func (s *Server) AddDevice(d Device) {
	defer s.lock()()
	d.MAC, d.Interface = strings.ToLower(d.MAC), cmp.Or(d.Interface, settings.HostInterface)
	d.Addresses = slices.Clone(d.Addresses)
	if d.MAC == "" && len(d.Addresses) > 0 {
		d.MAC = "ip-" + d.Addresses[0]
	}
	for _, other := range s.network.devices {
		other.Addresses = slices.DeleteFunc(other.Addresses, func(ip string) bool { return slices.Contains(d.Addresses, ip) })
	}
	s.network.lastID++
	added := &device{Device: d, id: s.network.lastID, firstSeen: s.now}
	s.network.devices = append(s.network.devices, added)
	s.network.byAddress[d.MAC] = added
	for _, address := range d.Addresses {
		s.network.byAddress[address] = added
	}
}

// AddNeighbour puts a device on the Pi-hole's link without adding it to the network table, as in its first minute.
func (s *Server) AddNeighbour(ip, mac string) {
	defer s.lock()()
	s.network.neighbours[ip] = mac
}

// nameOf returns the name of the device with an IP address or a MAC, or "".
func (n *network) nameOf(address string) string {
	if d := n.byAddress[strings.ToLower(address)]; d != nil {
		return d.Name
	}
	return ""
}

func (n *network) sawQuery(ip string, t time.Time) {
	if d := n.byAddress[ip]; d != nil {
		d.queries++
		d.lastQuery = max(d.lastQuery, t.Unix())
		if t.Before(d.firstSeen) {
			d.firstSeen = t
		}
	}
}

func (n *network) byLastQuery() []*device {
	return slices.SortedStableFunc(slices.Values(n.devices), func(a, b *device) int { return cmp.Compare(b.lastQuery, a.lastQuery) })
}

// listDevices stops at ten devices of three addresses unless asked for more,
// and does not say that it has.
func (s *Server) listDevices(c *wire.Call) *wire.Reply {
	type address struct {
		IP          string        `json:"ip"`
		Name        wire.Nullable `json:"name"`
		LastSeen    int64         `json:"lastSeen"`
		NameUpdated int64         `json:"nameUpdated"`
	}
	type view struct {
		ID        int       `json:"id"`
		MAC       string    `json:"hwaddr"`
		Interface string    `json:"interface"`
		FirstSeen int64     `json:"firstSeen"`
		LastQuery int64     `json:"lastQuery"`
		Queries   int       `json:"numQueries"`
		Vendor    string    `json:"macVendor"`
		IPs       []address `json:"ips"`
	}
	return wire.OKAs("devices", slice.Each(slice.First(s.network.byLastQuery(), c.Unsigned("max_devices", 10)), func(d *device) view {
		seen := max(d.lastQuery, d.firstSeen.Unix())
		return view{
			d.id, d.MAC, d.Interface, d.firstSeen.Unix(), d.lastQuery, d.queries, d.Vendor,
			slice.Each(slice.First(d.Addresses, c.Unsigned("max_addresses", 3)), func(ip string) address {
				return address{ip, wire.Nullable(d.Name), seen, seen}
			}),
		}
	}))
}

func (s *Server) deleteDevice(c *wire.Call) *wire.Reply {
	id, err := strconv.Atoi(c.Item)
	if err != nil {
		return wire.Rejected("invalid_request", "Missing or invalid {id} parameter", "")
	}
	n, before := &s.network, len(s.network.devices)
	n.devices = slices.DeleteFunc(n.devices, func(d *device) bool { return d.id == id })
	maps.DeleteFunc(n.byAddress, func(_ string, d *device) bool { return d.id == id })
	return wire.Deleted(len(n.devices) < before)
}

func (s *Server) flushNetwork() {
	s.network.devices = nil
	clear(s.network.byAddress)
}

// suggestClients leaves out a device only if it is a client by its MAC, so one
// that is a client by its address is still suggested.
func (s *Server) suggestClients(c *wire.Call) *wire.Reply {
	type view struct {
		MAC       string        `json:"hwaddr"`
		Vendor    string        `json:"macVendor"`
		LastQuery int64         `json:"lastQuery"`
		Addresses wire.Nullable `json:"addresses"`
		Names     wire.Nullable `json:"names"`
	}
	configured := s.db.ClientNames()
	devices := slices.DeleteFunc(s.network.byLastQuery(), func(d *device) bool {
		return slices.Contains(configured, strings.TrimPrefix(d.MAC, "ip-"))
	})
	return wire.OKAs("clients", slice.Each(slice.First(devices, c.Unsigned("count", 50)), func(d *device) view {
		return view{d.MAC, d.Vendor, d.lastQuery, wire.Nullable(strings.Join(d.Addresses, ",")), wire.Nullable(d.Name)}
	}))
}

func (s *Server) gateway(*wire.Call) *wire.Reply {
	type view struct {
		Family    string   `json:"family"`
		Interface string   `json:"interface"`
		Address   string   `json:"address"`
		Local     []string `json:"local"`
	}
	return wire.OKAs("gateway", []view{{"inet", settings.HostInterface, s.network.gateway, []string{s.network.address}}})
}

func newMAC() string {
	mac := net.HardwareAddr{0xdc, 0xa6, 0x32, 0, 0, 0}
	rand.Read(mac[3:])
	return mac.String()
}

// links returns the Pi-hole's own addresses: one in its subnet, and one in each that it hands out leases for.
func (s *Server) links() []netip.Prefix {
	links := []netip.Prefix{netip.PrefixFrom(netip.MustParseAddr(s.network.address), 24)}
	for _, l := range s.leases {
		ip, _ := netip.ParseAddr(l.IP)
		if ip.Is4() && !slices.ContainsFunc(links, func(link netip.Prefix) bool { return link.Contains(ip) }) {
			links = append(links, netip.PrefixFrom(netip.PrefixFrom(ip, 24).Masked().Addr().Next(), 24))
		}
	}
	return links
}

// listInterfaces leaves out each interface's state and counters.
func (s *Server) listInterfaces(*wire.Call) *wire.Reply {
	type address struct {
		Address string `json:"address"`
		Bits    int    `json:"prefixlen"`
	}
	type link struct {
		Name      string    `json:"name"`
		Type      string    `json:"type"`
		MAC       string    `json:"address"`
		Addresses []address `json:"addresses"`
	}
	own := slice.Each(s.links(), func(p netip.Prefix) address { return address{p.Addr().String(), p.Bits()} })
	return wire.OKAs("interfaces", []link{{"lo", "loopback", "00:00:00:00:00:00", []address{{"127.0.0.1", 8}}}, {settings.HostInterface, "ether", s.mac, own}})
}
