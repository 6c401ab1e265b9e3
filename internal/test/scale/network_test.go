package scale

import (
	"fmt"
	"maps"
	"net/http"
	"net/netip"
	"regexp"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// A size is what is added to the sample household, in thousandths of the largest network.
type size struct {
	name  string
	parts int
}

var sizes = []size{{"sample", 0}, {"large", 100}, {"tenfold", 1000}}

func (s size) entries() int { return 20 * s.parts }
func (s size) queries() int { return 100 * s.parts }
func (s size) rules() int   { return 2 * s.parts }
func (s size) states() int  { return 100 * s.parts }
func (s size) devices() int { return 2 * s.parts }
func (s size) changes() int { return 10 * s.parts }

// A network is two Pi-holes and a firewall.
type network struct {
	size
	env      config.Env // for the first Pi-hole and the firewall
	second   config.Env
	sim      *firewall.Server
	requests atomic.Int64
}

func newNetwork(t testing.TB, s size) *network {
	n := &network{size: s, sim: s.firewall(t)}
	counted := func(box http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			n.requests.Add(1)
			box.ServeHTTP(w, r)
		})
	}
	n.env = testbed.FirewallEnv(t, counted(n.sim))
	maps.Copy(n.env, config.Env{"OPNSENSE_ALLOW_WRITE": "true", "PIHOLE_URL": testbed.Serve(t, counted(s.pihole(t))), "PIHOLE_PASSWORD": testbed.Password})
	second := s.pihole(t)
	second.AddDomain("deny", "exact", "drifted.example", "")
	n.second = config.Env{"PIHOLE_NAME": "primary", "PIHOLE_2_URL": testbed.Serve(t, counted(second)), "PIHOLE_2_NAME": "second", "PIHOLE_2_PASSWORD": testbed.Password}
	return n
}

// prepare places the server on the network for a job, and returns its settings.
func (n *network) prepare(j job) config.Env {
	laptop := netip.MustParseAddr("10.20.1.101")
	if j.proxied {
		laptop = netip.Addr{}
	}
	n.sim.PlaceClient(laptop, netip.MustParseAddrPort("10.20.1.1:443"))
	env := maps.Clone(n.env)
	if j.pair {
		maps.Copy(env, n.second)
	}
	if j.compact {
		env["HOMENET_TOOLSETS"] = "compact"
	}
	return env
}

func device(i int) (ip netip.Addr, mac, name string) {
	return netip.AddrFrom4([4]byte{10, 21, byte(i / 250), byte(i%250 + 1)}), fmt.Sprintf("02:00:5e:10:%02x:%02x", i>>8, i&255), fmt.Sprint("device-", i)
}

func (s size) pihole(t testing.TB) *ftl.Server {
	sim := ftl.Household(ftl.Options{Password: testbed.Password})
	t.Cleanup(sim.Close)
	for i := range s.devices() {
		ip, mac, name := device(i)
		sim.AddDevice(ftl.Device{MAC: mac, Addresses: []string{ip.String()}, Name: name + ".home.arpa"})
	}
	for i, start := 0, time.Now().Add(-20*time.Hour); i < s.queries(); i++ {
		ip, _, _ := device(i % s.devices())
		name := fmt.Sprintf("www%d.site.example", i*7%(s.queries()/10))
		if i%4 == 0 {
			name = fmt.Sprintf("ad%d.adnet%d.example", i%4000, i%50)
		}
		sim.LookupAt(start.Add(20*time.Hour/time.Duration(s.queries())*time.Duration(i)), ip.String(), name, "A")
	}
	// The rows come last, since the simulator would try each of them on every query.
	for i := range s.devices() / 2 {
		_, mac, _ := device(i)
		sim.AddClient(mac, "")
	}
	for i := range s.entries() {
		switch name := fmt.Sprintf("entry%d.example", i); {
		case i%500 == 0:
			sim.AddDomain("deny", "regex", fmt.Sprintf(`^(.+[_.-])?track%d[0-9]*[_.-]`, i), "")
		case i%100 == 0:
			sim.AddDomain("deny", "regex", `(\.|^)`+regexp.QuoteMeta(name)+"$", "")
		case i%10 == 0:
			sim.AddDomain("allow", "exact", name, "Needed for work")
		default:
			sim.AddDomain("deny", "exact", name, "Imported")
		}
	}
	return sim
}

func (s size) firewall(t testing.TB) *firewall.Server {
	sim := firewall.Household(firewall.Options{Key: testbed.Key, Secret: testbed.Secret})
	t.Cleanup(sim.Close)
	for i := range s.devices() {
		sim.AddDevice(device(i))
	}
	var rules []string
	for i := range s.rules() {
		ip, _, _ := device(i)
		rules = append(rules, sim.AddRule(map[string]string{
			"interface": []string{"lan", "opt1"}[i%2], "sequence": strconv.Itoa(1000 + i), "protocol": "TCP",
			"source_net": ip.String(), "destination_port": strconv.Itoa(1024 + i), "description": fmt.Sprint("Rule ", i),
		}))
	}
	wan := netip.MustParseAddr("203.0.113.2")
	for i := range s.states() / 2 { // a routed connection has two
		ip, _, _ := device(i % s.devices())
		in := firewall.State{
			Source:      netip.AddrPortFrom(ip, uint16(10_000+i)),
			Destination: netip.AddrPortFrom(netip.AddrFrom4([4]byte{198, 18, byte(i >> 8 % 16), byte(i)}), []uint16{443, 443, 443, 443, 80, 443, 53}[i%7]),
			RuleID:      rules[i%len(rules)], Description: fmt.Sprint("Rule ", i%len(rules)), Bytes: [2]int{i, 10 * i},
		}
		sim.AddState(in)
		sim.AddState(firewall.State{Direction: "out", Source: netip.AddrPortFrom(wan, in.Source.Port()), NAT: in.Source, Destination: in.Destination, Bytes: in.Bytes})
	}
	return sim
}

// fillJournal adds finished changes to the Pi-hole's. They last until its next write, which prunes them.
func (n *network) fillJournal(t testing.TB) {
	settings, err := config.Load(n.env)
	if err != nil {
		t.Fatal(err)
	}
	dir := state.For(n.env["HOMENET_STATE_DIR"], settings.Piholes[0].URL.String())
	for i := range n.changes() {
		e := journal.Entry{
			Version: journal.Version, ID: fmt.Sprintf("0%010d", i), Time: time.Unix(int64(1e9+i), 0),
			Tool: "pihole_block_domain", Status: journal.Done, What: []string{fmt.Sprintf("deny exact entry%d.example", i)}, Count: 1,
		}
		// Journal.Save would wait for the disk each time.
		for suffix, content := range map[string][]byte{".json": rest.JSON(e), ".edits": []byte("[]"), ".closed": nil} {
			if err := dir.Write("change-"+e.ID+suffix, content); err != nil {
				t.Fatal(err)
			}
		}
	}
}
