package ftl

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// hostInterface is the Pi-hole's own network interface.
const hostInterface = "eth0"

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
	d.MAC, d.Interface = strings.ToLower(d.MAC), cmp.Or(d.Interface, hostInterface)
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
	devices := slices.Clone(n.devices)
	slices.SortStableFunc(devices, func(a, b *device) int { return cmp.Compare(b.lastQuery, a.lastQuery) })
	return devices
}

// listDevices stops at ten devices of three addresses unless asked for more,
// and does not say that it has.
func (s *Server) listDevices(c *call) *reply {
	type address struct {
		IP          string   `json:"ip"`
		Name        nullable `json:"name"`
		LastSeen    int64    `json:"lastSeen"`
		NameUpdated int64    `json:"nameUpdated"`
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
	return okAs("devices", each(keepFirst(s.network.byLastQuery(), c.unsigned("max_devices", 10)), func(d *device) view {
		seen := max(d.lastQuery, d.firstSeen.Unix())
		return view{
			d.id, d.MAC, d.Interface, d.firstSeen.Unix(), d.lastQuery, d.queries, d.Vendor,
			each(keepFirst(d.Addresses, c.unsigned("max_addresses", 3)), func(ip string) address {
				return address{ip, nullable(d.Name), seen, seen}
			}),
		}
	}))
}

func (s *Server) deleteDevice(c *call) *reply {
	id, err := strconv.Atoi(c.item)
	if err != nil {
		return rejected("invalid_request", "Missing or invalid {id} parameter", "")
	}
	n, before := &s.network, len(s.network.devices)
	n.devices = slices.DeleteFunc(n.devices, func(d *device) bool { return d.id == id })
	maps.DeleteFunc(n.byAddress, func(_ string, d *device) bool { return d.id == id })
	return deleted(len(n.devices) < before)
}

func (s *Server) flushNetwork() {
	s.network.devices = nil
	clear(s.network.byAddress)
}

// suggestClients leaves out a device only if it is a client by its MAC, so one
// that is a client by its address is still suggested.
func (s *Server) suggestClients(c *call) *reply {
	type view struct {
		MAC       string   `json:"hwaddr"`
		Vendor    string   `json:"macVendor"`
		LastQuery int64    `json:"lastQuery"`
		Addresses nullable `json:"addresses"`
		Names     nullable `json:"names"`
	}
	configured := map[string]bool{}
	for k := range s.db.clients.rows {
		configured[strings.ToLower(k.name)] = true
	}
	devices := slices.DeleteFunc(s.network.byLastQuery(), func(d *device) bool {
		return configured[strings.TrimPrefix(d.MAC, "ip-")]
	})
	return okAs("clients", each(keepFirst(devices, c.unsigned("count", 50)), func(d *device) view {
		return view{d.MAC, d.Vendor, d.lastQuery, nullable(strings.Join(d.Addresses, ",")), nullable(d.Name)}
	}))
}

func (s *Server) gateway(*call) *reply {
	type view struct {
		Family    string   `json:"family"`
		Interface string   `json:"interface"`
		Address   string   `json:"address"`
		Local     []string `json:"local"`
	}
	return okAs("gateway", []view{{"inet", hostInterface, s.network.gateway, []string{s.network.address}}})
}
