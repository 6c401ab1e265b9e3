package network_test

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

const otherIP = "10.20.1.101"

func TestOneFixCuresAService(t *testing.T) {
	for name, asked := range map[string][]string{
		"it asks":               {"api.netflix.com"},
		"the refusal is cached": nil,
	} {
		t.Run(name, func(t *testing.T) {
			h := newHouse(t, withTV)
			h.dns.AddDomain("deny", "regex", `netflix\.com$`, "")
			h.dns.AddDomain("deny", "regex", `^ipv4-c[0-9]+`, "") // the app has not got this far yet
			h.dns.AddDomain("deny", "exact", "ads.example", "")
			h.usedTo("ads.example")
			h.retry(append(asked, "ads.example")...)

			r := h.diagnoseTV("the Netflix app")
			if r.Get("findings.#.fix|#").Int() != 1 {
				t.Fatal(r)
			}
			h.follow(r.Get("findings.#.fix|0"))
			for _, name := range []string{"api.netflix.com", "ipv4-c001.oca.nflxvideo.net"} {
				if h.dns.Lookup(tvIP, name, "A").Blocked || !h.dns.Lookup(otherIP, name, "A").Blocked {
					t.Errorf("%s is not allowed on the TV alone: %s", name, r)
				}
			}
			if !h.dns.Lookup(tvIP, "ads.example", "A").Blocked {
				t.Error("the fix allows an unrelated name")
			}
			if r := h.diagnoseTV("Netflix"); strings.Contains(r.Get("findings").Raw, "netflix") {
				t.Error(r)
			}
		})
	}
}

func TestTheFixForAServiceKeepsToExactNamesWhereItMust(t *testing.T) {
	for name, setUp := range map[string]func(house){
		"a deliberate block that the log does not show": func(h house) {
			h.OK(block, args{"domains": "nflxvideo.net", "subdomains": true, "client": tvIP})
		},
		"a disabled allow entry": func(h house) {
			h.OK("pihole_allow_domain", args{"domains": "nflxso.net", "subdomains": true})
			h.OK("pihole_update_domain", args{"domain": `(\.|^)nflxso\.net$`, "enabled": false})
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHouse(t, withTV)
			h.dns.AddDomain("deny", "exact", "api.netflix.com", "")
			setUp(h)
			h.retry("api.netflix.com")
			r := h.diagnoseTV("Netflix")
			if fixes(r) != `[{"client":"`+tvIP+`","domains":["api.netflix.com"]}]` {
				t.Fatal(r)
			}
			h.follow(r.Get("findings.#.fix|0"))
		})
	}
}

func TestAServiceThatIsBlockedOnPurposeGetsNoFix(t *testing.T) {
	h := newHouse(t, withTV)
	h.OK(block, args{"services": "YouTube", "client": tvIP, "duration": "1h"})
	h.Equal(fixes(h.diagnoseTV("YouTube", `"kind":"deliberate_block"`, "is for this device in particular")), "[]")
}

func TestADeviceWithTheNameOfAServiceAsksAboutTheService(t *testing.T) {
	h := newHouse(t, withTV)
	h.OK("pihole_set_dns_record", args{"hostname": "xbox.lan", "ip": tvIP})
	h.dns.AddDomain("deny", "exact", "title.mgt.xboxlive.com", "")
	h.retry("title.mgt.xboxlive.com")
	h.OK("homenet_diagnose", args{"device": "xbox", "destination": "Xbox"}, `"services":["xbox"]`)
}

func TestDiagnoseKnowsTheOwnersServices(t *testing.T) {
	h := newHouse(t, withTV)
	path, env := filepath.Join(t.TempDir(), "services.txt"), maps.Clone(h.both)
	env["HOMENET_SERVICES_FILE"] = path
	h.Caller, _ = testbed.Open(t, env)
	h.dns.AddDomain("deny", "regex", "^video", "")
	h.retry("video.cdn.example", "video.netflix.com")
	h.diagnoseTV("Netflix", "HOMENET_SERVICES_FILE", `"services":["netflix"]`)

	testbed.Must(t, os.WriteFile(path, []byte("Local TV: cdn.example"), 0o600))
	h.follow(h.diagnoseTV("local tv").Get("findings.0.fix"))
	if h.dns.Lookup(tvIP, "video2.cdn.example", "A").Blocked {
		t.Error("the service is still blocked")
	}
}
