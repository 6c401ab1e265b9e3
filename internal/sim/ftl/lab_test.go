package ftl

import (
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/gravitydb"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/querylog"
)

// A clock moves only when it is told to.
type clock struct{ nanos atomic.Int64 }

func newClock(t time.Time) *clock {
	c := &clock{}
	c.nanos.Store(t.UnixNano())
	return c
}

func (c *clock) now() time.Time          { return time.Unix(0, c.nanos.Load()) }
func (c *clock) advance(d time.Duration) { c.nanos.Add(int64(d)) }

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }

// A lab is the simulator set up as the FTL that the exchanges were recorded from.
type lab struct {
	*Server
	t     *testing.T
	clock *clock
	addr  string
}

const (
	labLists = "http://127.0.0.1:8088/"
	// When the recorded traffic had just ended, and when all of it was on disk.
	trafficEnded  = 1798871658
	trafficStored = 1798871702
)

var labHosts = sync.OnceValue(func() *gravitydb.ListFile {
	names := []string{
		"ads.example.com", "telemetry.example.net", "tracker.example", "cloak.tracker.example",
		"pixel.social.example", "doubleclick.example", "beacons.tv.example", "license.stream.example",
	}
	for i := range 80000 {
		names = append(names, fmt.Sprintf("ad%d.adnet%d.example", i, i%500))
	}
	return gravitydb.ParseList(names)
})

func newLab(t *testing.T, scenario string) *lab {
	t.Helper()
	start := int64(1798871690) // in the period of the recorded TOTP code
	switch scenario {
	case "stats-lag":
		start = trafficEnded
	case "stats", "history", "queries", "info", "logs", "privacy":
		start = trafficStored
	}
	l := &lab{t: t, clock: newClock(time.Unix(start, 0))}
	l.Server = New(Options{
		Password: "labpassword", CLIPassword: "OFJmcElS+HqLFZx4c4b8ZsM9sAMQwYuxmURrEtXlCHI=", Now: l.clock.now,
		RestartLag: time.Millisecond, RestartDown: time.Millisecond, GravityTime: time.Millisecond,
	})
	t.Cleanup(l.Close)
	web := httptest.NewServer(l.Server)
	t.Cleanup(web.Close)
	l.addr = web.Listener.Addr().String()

	l.fresh()
	switch scenario {
	case "stats-lag", "stats", "history", "queries", "logs":
		l.traffic()
	case "privacy":
		l.traffic()
		l.Lookup("127.0.0.11", "www.news.example", "A") // the one query of "logs"
	case "info":
		l.traffic()
		fallthrough
	case "actions":
		l.AddMessage("LOAD", "Long-term load (15min avg) larger than number of processors: 2.4 > 2")
	case "config-locked":
		l.ForceEnv("dns.blockTTL", 5)
		l.ForceEnv("dns.upstreams", []string{"127.0.0.1#5335"})
	case "network":
		l.devices()
	}
	return l
}

func (l *lab) fresh() {
	for key, value := range map[string]any{
		"dns.upstreams": []string{"127.0.0.1#5335"},
		"dns.hosts": []string{
			"127.0.0.11 laptop.lan", "127.0.0.12 living-room-tv.lan", "127.0.0.13 kids-tablet.lan", "127.0.0.14 nas.lan",
		},
		"dns.listeningMode": "ALL", "dns.rateLimit.count": 0, "dns.rateLimit.interval": 0,
		"ntp.ipv4.active": false, "ntp.ipv6.active": false, "ntp.sync.active": false,
		"webserver.port": "127.0.0.1:80", "misc.nice": 0,
	} {
		l.Configure(key, value)
	}
	l.gravity.served[labLists+"hosts.txt"] = labHosts()
	l.ServeList(labLists+"abp.txt", "||malware.example^", "||casino.example^")
	l.ServeList(labLists+"allow.txt", "pixel.social.example")
	l.AddList("block", labLists+"hosts.txt", "main list")
	l.AddList("block", labLists+"abp.txt", "abp list")
	l.RunGravity()

	// FTL made these itself before its last start, which wrote them to disk.
	l.load(recordedTraffic(l.t)[:6])
	l.queries.Stored = 6
}

func (l *lab) addTrafficEntries() {
	l.AddDomain("deny", "exact", "chat.social.example", "")
	l.AddDomain("deny", "regex", `^log[0-9]+\.`, "")
	l.AddDomain("allow", "exact", "license.stream.example", "")
}

func (l *lab) traffic() {
	l.addTrafficEntries()
	l.load(recordedTraffic(l.t)[6:])
	for source, lines := range map[string]int{"dnsmasq": 616, "ftl": 33} {
		for i := l.logs[source].nextID; i < lines; i++ {
			l.AddLog(source, "line "+strconv.Itoa(i))
		}
	}
}

func (l *lab) devices() {
	l.network.address, l.network.gateway = "192.168.77.2", "192.168.77.1"
	l.AddDevice(Device{Interface: "lo", Addresses: []string{"127.0.0.1"}, Name: "localhost"})
	l.AddDevice(Device{MAC: "02:00:00:00:00:50", Addresses: []string{"192.168.77.50"}, Name: "phone.lan"})
	l.AddDevice(Device{Interface: "lo", Addresses: []string{"127.0.0.11"}, Name: "laptop.lan"})
	for ip, queries := range map[string]int{"127.0.0.1": 9, "192.168.77.50": 2, "127.0.0.11": 1} {
		for range queries {
			l.Lookup(ip, "example.org", "A")
		}
	}
}

// load puts recorded rows into the query log as they are.
func (l *lab) load(rows []querylog.QueryView) {
	defer l.lock()()
	for _, row := range rows {
		q := &querylog.Query{
			Time: time.Unix(0, 0).Add(seconds(row.Time)), Type: row.Type, Domain: row.Domain,
			Client: querylog.Client{IP: row.Client.IP, Name: string(row.Client.Name)}, Status: row.Status, Reply: row.Reply.Type,
			Elapsed: seconds(row.Reply.Time), Upstream: string(row.Upstream), CNAME: string(row.CNAME),
		}
		if row.ListID != nil {
			q.ListID = *row.ListID
		}
		if q.Status == querylog.StatusForwarded && q.Reply == querylog.ReplyIP {
			l.resolver.cache[q.Domain] = q.Time.Add(cacheTTL)
		}
		l.queryLog().Record(q)
	}
}

// recordedTraffic returns the recorded queries, oldest first.
func recordedTraffic(t *testing.T) []querylog.QueryView {
	t.Helper()
	var rows []querylog.QueryView
	if err := json.Unmarshal(readFile(t, "testdata/traffic.json"), &rows); err != nil {
		t.Fatal(err)
	}
	slices.Reverse(rows)
	return rows
}

func readFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
