package network_test

import (
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

// withTV returns a Pi-hole that knows the TV's MAC, as a real one on its subnet does from the kernel.
func withTV(opts ftl.Options) *ftl.Server {
	s := ftl.New(opts)
	s.AddDevice(ftl.Device{MAC: "00:00:5e:00:53:ca", Addresses: []string{tvIP}})
	return s
}

// retry has the TV ask for names again and again.
func (h house) retry(names ...string) {
	for range 3 {
		for _, name := range names {
			h.dns.Lookup(tvIP, name, "A")
		}
	}
}

// usedTo has the TV ask for names some hours ago.
func (h house) usedTo(names ...string) {
	for _, name := range names {
		h.dns.LookupAt(time.Now().Add(-3*time.Hour), tvIP, name, "A")
	}
}

func (h house) diagnoseTV(destination string, want ...string) gjson.Result {
	h.Helper()
	return h.OK("homenet_diagnose", args{"device": tvIP, "destination": destination}, want...)
}

// allowed returns the names of each fix.
func allowed(r gjson.Result) string { return r.Get("findings.#.fix.arguments.domains").Raw }

// fixes returns the arguments of each fix.
func fixes(r gjson.Result) string { return r.Get("findings.#.fix.arguments").Raw }

func TestNoFixComesFromWhatIsNotAHostName(t *testing.T) {
	h := newHouse(t, ftl.New)
	h.dns.AddDomain("deny", "regex", `example|uk$|^com$`, "")
	h.retry(`*.casino.example\032x.malware.example`, "*.casino.example", "casino.example x.example", "a.example,casino.example",
		"http://casino.example/x", "||casino.example^", "com", "co.uk")
	for _, destination := range []string{"", "casino", "co.uk"} {
		h.Equal(allowed(h.diagnoseTV(destination, "no site has such a host name")), "[]")
	}
}

func TestADeliberateBlockIsNoFault(t *testing.T) {
	const name = "play.games.example"
	forGroup := func(h house) int {
		kids := h.dns.AddGroup("Kids", "")
		h.dns.AddClient(tvIP, "", 0, kids)
		return kids
	}
	for want, setUp := range map[string]func(house){
		"is a timed block, and ends at 20":              func(h house) { h.OK(block, args{"domains": name, "duration": "1h"}) },
		"for this device in particular, and ends at 20": func(h house) { h.OK(block, args{"domains": name, "client": tvIP, "duration": "1h"}) },
		"for this device in particular, and has no end": func(h house) { h.OK(block, args{"domains": name, "client": tvIP}) },
		"redirects it": func(h house) { h.dns.AddDomain("deny", "regex", `games\.example$;reply=192.0.2.1`, "") },
		`restricts "Kids" and not the default group`: func(h house) { h.dns.AddDomain("deny", "exact", name, "", forGroup(h)) },
		`the regex deny entry "games" restricts`: func(h house) { // behind an ordinary block, whose fix would lift both
			h.dns.AddDomain("deny", "exact", name, "")
			h.dns.AddDomain("deny", "regex", "games", "", forGroup(h))
		},
		`After that the regex deny entry "games" still blocks it`: func(h house) {
			h.dns.AddDomain("deny", "regex", "games", "")
			h.OK(block, args{"domains": name, "duration": "1h"})
		},
		"blocked this device. The timed block of " + tvIP: func(h house) { h.OK("opnsense_block_device", args{"device": tvIP, "duration": "1h"}) },
		"blocked this device, and that has no end":        func(h house) { h.OK("opnsense_block_device", args{"device": tvIP}) },
	} {
		t.Run(want, func(t *testing.T) {
			h := newHouse(t, withTV)
			h.usedTo(name)
			setUp(h)
			h.retry(name)
			for _, destination := range []string{"", name} {
				r := h.diagnoseTV(destination, `"kind":"deliberate_block"`, `"verdict":"ok"`)
				if !strings.Contains(r.Get("summary").Str, want) || strings.Contains(r.Raw, `"fix"`) {
					t.Error(r)
				}
			}
		})
	}
}

func TestAnotherGroupsDeadlineMakesNoBlockTimed(t *testing.T) {
	h := newHouse(t, ftl.New)
	h.dns.AddGroup("Kids", "")
	h.dns.AddDomain("deny", "exact", "a.example", "")
	h.OK(block, args{"domains": "a.example", "groups": "Kids", "duration": "1h"})
	h.Equal(allowed(h.diagnoseTV("a.example")), `[["a.example"]]`)
}

func TestOneFixAllowsAllTheNamesOfACulprit(t *testing.T) {
	h := newHouse(t, withTV)
	names := []string{"a.cdn.example", "b.cdn.example", "c.cdn.example", "d.cdn.example", "cdn.other.example"}
	h.usedTo(names...)
	h.dns.AddDomain("deny", "regex", `cdn\.`, "")
	h.dns.AddDomain("deny", "exact", "ads.example", "")
	h.OK("pihole_allow_domain", args{"domains": names[0]})
	h.OK("pihole_update_domain", args{"domain": names[0], "enabled": false}) // which a plain allow would have to revive
	h.usedTo("ads.example")
	h.retry(append(names, "ads.example")...)

	r := h.diagnoseTV("")
	h.follow(r.Get("findings.0.fix"))
	for _, name := range names {
		if h.dns.Lookup(tvIP, name, "A").Blocked || !h.dns.Lookup(tvIP, "x."+name, "A").Blocked || !h.dns.Lookup("10.20.1.101", name, "A").Blocked {
			t.Errorf("the fix is not for just %s on the TV: %s", name, r)
		}
	}
	if !h.dns.Lookup(tvIP, "ads.example", "A").Blocked {
		t.Error("the fix allows another rule's name")
	}
}

func TestADestinationIsAServicesNames(t *testing.T) {
	h := newHouse(t, ftl.New)
	disney, netflix := []string{"global.edge.bamgrid.com", "vod.dssott.com", "www.disneyplus.com"}, []string{"api.netflix.com", "ipv4.nflxvideo.net"}
	h.usedTo(netflix...)
	for _, name := range append(disney, netflix...) {
		h.dns.AddDomain("deny", "exact", name, "")
	}
	h.retry(netflix...)
	r := h.diagnoseTV("Disney+")
	if !strings.HasPrefix(r.Get("summary").Str, `No name that the device looked up matches "Disney+"`) || allowed(r) != "[]" {
		t.Error(r)
	}

	h.retry(append(disney, "cdn.disney-plus.net")...)
	for _, destination := range []string{"Disney+", "the Disney Plus app", "disneyplus"} {
		if r := h.diagnoseTV(destination, disney...); fixes(r) != `[{"client":"`+tvIP+`","services":["disney-plus"]}]` {
			t.Errorf("%s: %s", destination, r)
		}
	}
	h.Equal(fixes(h.diagnoseTV("Netflix", netflix...)), `[{"client":"`+tvIP+`","services":["netflix"]}]`)
	if r := h.diagnoseTV(netflix[0]); allowed(r) != `[["`+strings.Join(netflix, `","`)+`"]]` {
		t.Errorf("the fix for one host is not just the names that were blocked: %s", r)
	}
	h.diagnoseTV("Netflux", `Services with a similar name: \"Netflix\"`)
	h.Fails("homenet_diagnose", args{"device": tvIP, "destination": "+++"}, "is not the name of")
}
