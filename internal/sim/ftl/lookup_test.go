package ftl

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/querylog"
)

// sameStatus allows for the cache, whose content is a matter of timing.
func sameStatus(a, b string) bool {
	uncached := func(status string) string {
		return strings.Replace(status, querylog.StatusCache, querylog.StatusForwarded, 1)
	}
	return uncached(a) == uncached(b)
}

func TestLookupAgreesWithRecordedVerdicts(t *testing.T) {
	setup, cases, _ := bytes.Cut(readFile(t, "testdata/verdicts.jsonl"), []byte("\n"))
	s := verdictServer(t, setup)
	checked := 0
	for line := range bytes.Lines(cases) {
		var c struct {
			Client, Domain, Type, Status string
			Blocked                      bool
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		if strings.HasPrefix(c.Domain, "metrics.") {
			s.ServeCNAME(c.Domain, "cloak.tracker.example")
		}
		if got := s.Lookup(c.Client, c.Domain, c.Type); got.Blocked != c.Blocked || !sameStatus(got.Status, c.Status) {
			t.Errorf("Lookup(%s, %s, %s) = %+v, want %s", c.Client, c.Domain, c.Type, got, c.Status)
		}
		checked++
	}
	equal(t, "cases", checked, 96)
}

// verdictServer builds the recorded configuration through the API.
func verdictServer(t *testing.T, line []byte) *Server {
	t.Helper()
	type item struct {
		Name    string   `json:"name,omitempty"`
		Client  string   `json:"client"`
		Domain  string   `json:"domain"`
		Address string   `json:"address"`
		Type    string   `json:"type"`
		Kind    string   `json:"kind"`
		Enabled bool     `json:"enabled"`
		Groups  []int    `json:"groups"`
		Entries []string `json:"entries"`
	}
	var setup struct{ Groups, Clients, Domains, Lists []item }
	if err := json.Unmarshal(line, &setup); err != nil {
		t.Fatal(err)
	}
	s := New(Options{})
	write := func(method, target string, body any) {
		text, err := json.Marshal(body)
		if w := request(s, method, target, string(text)); err != nil || w.Code >= 300 {
			t.Fatalf("%s %s: %v %s", method, target, err, w.Body)
		}
	}
	write("PATCH", "/api/config", json.RawMessage(line))
	for _, group := range setup.Groups[1:] {
		write("POST", "/api/groups", group)
	}
	for _, client := range setup.Clients {
		write("POST", "/api/clients", client)
	}
	for _, domain := range setup.Domains {
		write("POST", "/api/domains/"+domain.Type+"/"+domain.Kind, domain)
	}
	for _, list := range setup.Lists {
		s.ServeList(list.Address, list.Entries...)
		s.AddList(list.Type, list.Address, "")
	}
	s.RunGravity()
	for _, list := range setup.Lists {
		write("PUT", "/api/lists/"+url.QueryEscape(list.Address)+"?type="+list.Type, list)
	}
	return s
}

func TestLookupLogsAsInTheRecordedTraffic(t *testing.T) {
	l := newLab(t, "fresh")
	l.addTrafficEntries()
	l.ServeCNAME("metrics.shop.example", "cloak.tracker.example")
	for _, want := range recordedTraffic(t) {
		l.Lookup(want.Client.IP, want.Domain, want.Type)
		got := l.queries.All[len(l.queries.All)-1].View()
		if !sameStatus(got.Status, want.Status) || got.CNAME != want.CNAME || !reflect.DeepEqual(got.ListID, want.ListID) {
			t.Errorf("logged %+v, want %+v", got, want)
		}
	}
}

func TestClientPrecedence(t *testing.T) {
	s := New(Options{})
	s.AddDevice(Device{MAC: "02:00:00:00:00:0a", Addresses: []string{"10.0.0.5"}, Name: "phone.lan"})
	for i, client := range []string{":eth0", "PHONE.lan", "02:00:00:00:00:0A", "10.0.0.0/8", "10.0.0.5"} {
		domain := fmt.Sprintf("d%d.example", i)
		group := s.AddGroup(domain, "")
		s.AddDomain("deny", "exact", domain, "", group)
		s.AddClient(client, "", group)
		equal(t, "blocked by the group of "+client, s.Lookup("10.0.0.5", domain, "A").Blocked, true)
	}
}

func TestQueriesReachTheDiskLateAndLeaveMemoryAfterADay(t *testing.T) {
	clock := newClock(time.Date(2027, 1, 2, 12, 0, 40, 0, time.UTC))
	s := New(Options{Now: clock.now})
	s.LookupAt(clock.now().Add(-25*time.Hour), "10.0.0.1", "old.example", "A")
	s.Lookup("10.0.0.1", "new.example", "A")
	count := func(query string) int { return getInt(t, s, "/api/queries?"+query, "queries.#") }

	equal(t, "old in memory", count("domain=old.example"), 0)
	equal(t, "old on disk", count("domain=old.example&disk=true"), 1)
	clock.advance(79 * time.Second)
	equal(t, "new on disk after 79 s", count("domain=new.example&disk=true"), 0)
	clock.advance(time.Second)
	equal(t, "new on disk after 80 s", count("domain=new.example&disk=true"), 1)

	request(s, "POST", "/api/action/flush/logs", "")
	equal(t, "queries after a flush", count("")+count("disk=true"), 0)
	first := getInt(t, s, "/api/history", "history.0.timestamp")
	equal(t, "first slot after a flush", time.Unix(int64(first), 0).UTC(), time.Date(2027, 1, 2, 12, 5, 0, 0, time.UTC))
}

func BenchmarkLargePihole(b *testing.B) {
	s := New(Options{})
	for i := range 20000 {
		s.AddDomain("deny", "exact", fmt.Sprintf("d%d.example", i), "")
	}
	lookup := func(i int) { s.Lookup(fmt.Sprintf("10.0.0.%d", i%200), fmt.Sprintf("d%d.example", i%40000), "A") }
	for i := range 100000 {
		lookup(i)
	}
	for _, target := range []string{"domains", "queries?domain=*99*", "stats/summary", "stats/top_domains", "history/clients", "info/ftl"} {
		b.Run(target, func(b *testing.B) {
			for b.Loop() {
				request(s, "GET", "/api/"+target, "")
			}
		})
	}
	b.Run("Lookup", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			lookup(i)
		}
	})
}
