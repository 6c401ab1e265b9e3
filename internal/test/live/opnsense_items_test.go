//go:build live

package live

import (
	"cmp"
	"net"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// A stagedItem is an item that takes effect at an apply.
type stagedItem struct {
	model  string
	fields args
	shows  []string // the words of its line in rules.debug, or in the routing table
}

var stagedItems = []stagedItem{
	{
		"firewall/source_nat/rule",
		args{"interface": "wan", "source_net": "192.0.2.0/28", "target": "198.51.100.71", "description": label},
		[]string{"nat on", "from 192.0.2.0/28", "-> 198.51.100.71"},
	},
	{
		"firewall/one_to_one/rule",
		args{"interface": "wan", "source_net": "192.0.2.72/32", "external": "198.51.100.72", "description": label},
		[]string{"binat on", "from 192.0.2.72", "-> 198.51.100.72"},
	},
	{
		"routes/routes/route",
		args{"network": "192.0.2.128/25", "gateway": "Null4", "description": label},
		[]string{"|192.0.2.128/25|"},
	},
}

// inForce checks whether an item is among pf's rules or the kernel's routes.
func (c firewall) inForce(want bool, it stagedItem) {
	c.Helper()
	routes := strings.Split(c.Text("opnsense_get_routes", args{"limit": 1000}), "\n")
	if found := lineWith(slices.Concat(c.loadedRules(), routes), it.shows...) >= 0; found != want {
		c.Errorf("%s: in force = %t, want %t", it.model, found, want)
	}
}

// TestOPNsenseItemsTakeEffect checks that NAT rules and routes come and go with their applies and undos.
func TestOPNsenseItemsTakeEffect(t *testing.T) {
	c := startWriting(t, nil)
	for _, it := range stagedItems {
		t.Run(it.model, func(t *testing.T) {
			c.TB = t
			c.inForce(false, it)
			t.Cleanup(func() { c.inForce(false, it) }) // runs after the add is undone
			uuid := uuidPattern.FindString(c.write(true, "opnsense_set_item", args{"model": it.model, "fields": it.fields}))
			c.inForce(true, it)

			t.Cleanup(func() { c.inForce(true, it) }) // runs after the delete is undone
			c.write(true, "opnsense_delete_item", args{"model": it.model, "uuid": uuid})
			c.inForce(false, it)
		})
	}
}

// TestOPNsenseItemsAreRolledBack leaves an apply of items unconfirmed, which takes over a minute.
func TestOPNsenseItemsAreRolledBack(t *testing.T) {
	c := startWriting(t, nil)
	before := c.saved()
	t.Cleanup(func() { c.Do("opnsense_apply_firewall_changes", args{"mode": "revert"}) }) // whatever a failure has left staged

	pipe := args{"model": "trafficshaper/settings/pipe", "fields": args{"bandwidth": 77, "bandwidthMetric": "Mbit", "description": label}}
	c.Fails("opnsense_set_item", pipe, "confirm=true")
	c.isBackTo(before)
	pipe["confirm"] = true
	c.OK("opnsense_set_item", pipe, `"live":false`)
	for _, it := range stagedItems {
		c.OK("opnsense_set_item", args{"model": it.model, "fields": it.fields, "confirm": true}, `"live":false`)
		c.inForce(false, it)
	}

	trial := c.OK("opnsense_apply_firewall_changes", args{"mode": "apply", "confirm": true}, `"live":true`).Get("change_id").Str
	for _, it := range stagedItems {
		c.inForce(true, it)
	}
	pending := func() bool { return strings.Contains(c.Text("homenet_list_changes", args{"pending": true}), trial) }
	for deadline := time.Now().Add(5 * time.Minute); pending() && time.Now().Before(deadline); {
		time.Sleep(2 * time.Second)
	}
	c.isBackTo(before)
	for _, it := range stagedItems {
		c.inForce(false, it)
	}
	c.Fails("opnsense_apply_firewall_changes", args{"mode": "keep"}, "too late")
}

// TestOPNsenseItemsCannotLockOut asks for items that would cut this server off. Should
// one be accepted, it is only staged, and is discarded without ever being applied.
func TestOPNsenseItemsCannotLockOut(t *testing.T) {
	c := startWriting(t, nil)
	before := c.saved()
	t.Cleanup(func() {
		c.isBackTo(before)
		c.Do("opnsense_apply_firewall_changes", args{"mode": "revert"})
	})
	own, api := endsOfLink(t)
	iface := ""
	for identifier, network := range c.networks() {
		if network.Contains(own) && network.Addr() == api && !own.IsLoopback() {
			iface = identifier
		}
	}
	if iface == "" {
		t.Skip("this machine is not on one of the firewall's IPv4 networks")
	}

	self := netip.PrefixFrom(own, own.BitLen()).String()
	cutting := map[string]args{
		"routes/routes/route":     {"network": self, "gateway": "Null4"},
		"wireguard/client/client": {"name": label, "pubkey": samples["Base64"], "tunneladdress": self},
	}
	if iface != "lan" { // there the anti-lockout rule exempts the API from NAT
		cutting["firewall/one_to_one/rule"] = args{"interface": iface, "external": api.String(), "source_net": "192.0.2.72/32"}
	}
	for model, fields := range cutting {
		c.Fails("opnsense_set_item", args{"model": model, "fields": fields, "confirm": true}, "would cut this server off", own.String())
	}
}

// endsOfLink returns this machine's address and the firewall's, on a connection to the API.
func endsOfLink(t *testing.T) (own, api netip.Addr) {
	u, err := url.Parse(os.Getenv("LIVE_OPNSENSE_URL"))
	if err != nil {
		t.Fatal(err)
	}
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), u.Scheme)))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	return netip.MustParseAddrPort(conn.LocalAddr().String()).Addr(), netip.MustParseAddrPort(conn.RemoteAddr().String()).Addr()
}
