package pihole_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
)

const anyone = "10.0.0.9"

func TestAnUpdateKeepsWhatItOmits(t *testing.T) {
	b := fresh(t)
	b.Sim.AddDomain("deny", "exact", "a.example", "old", b.Sim.AddGroup("Kids #2", ""))
	b.Changes("update_domain", args{"domain": "A.example.", "enabled": "false"}, `"enabled":false,"groups":["Kids #2"],"comment":"old"}}`)
	b.Changes("update_domain", args{"domain": 1, "comment": ""}, `"enabled":false,"groups":["Kids #2"]}}`)
	b.Changes("update_domain", args{"domain": "a.example", "groups": "default, kids #2"}, `"groups":["Default","Kids #2"]}}`)

	b.Sim.ResetRequests()
	b.Fails("update_domain", args{"domain": "a.example", "groups": []string{}}, "nobody")
	b.Fails("update_domain", args{"domain": "a.example", "groups": "Adults"}, `"Default", "Kids #2"`)
	b.Fails("update_domain", args{"domain": "b.example", "comment": "x"}, "there is no entry")
	b.WroteNothing()
}

func TestAwkwardRegexesRoundTrip(t *testing.T) {
	b := fresh(t)
	for _, regex := range []string{`^a+b?[#%/]$|x%41`, "ab/../b|^c$", ".", "[1]x", "a.example;invert", "a.example,b.example|^c$"} {
		b.Changes("allow_domain", args{"domains": regex, "regex": true, "confirm": true})
		b.Changes("update_domain", args{"domain": regex, "comment": "c"})
		b.Equal(b.Rows("list_domains", nil, "domain"), regex)
		b.Changes("remove_domains", args{"domains": regex})
	}
}

func TestPastedLists(t *testing.T) {
	b := fresh(t)
	for text, want := range map[string]string{
		"\uFEFFA.example\r\n\r\n  b.example.  # why\r\n":                                     "a.example b.example",
		"a.example, b.example;c.example d.example":                                           "a.example b.example c.example d.example",
		"- \"a.example\"\n- https://b.example:8443/x,y?z":                                    "a.example b.example",
		"127.0.0.1 localhost\n::1 ip6-loopback\n0.0.0.0\ta.example b.example#c":              "a.example b.example",
		"ff02::1 ip6-allnodes\n10.0.0.2 nas.lan\n0.0.0.0 0.0.0.0\n:: a.example":              "a.example",
		"! Title\n||a.example^\n*.b.example":                                                 `(\.|^)a\.example$ (\.|^)b\.example$`,
		"a.example##.ad\n||b.example^$third-party\n||c.example/x\n@@||d.example^\ne.example": "e.example",
		"Bücher.example\nxn--bcher-kva.example":                                              "xn--bcher-kva.example",
		"1. a.example\n2) b.example":                                                         "a.example b.example",
		"https://a.example/,https://b.example/x,y":                                           "a.example b.example",
		"[Adblock]\nnews.example/ad.js\n-ad.gif\n.com/ads/\n||a.example^":                    `(\.|^)a\.example$`,
		"wpad": "wpad",
	} {
		b.OK("block_domain", args{"domains": text})
		b.Equal(b.Rows("list_domains", nil, "domain"), want)
		b.OK("remove_domains", args{"domains": text})
		b.Equal(b.Rows("list_domains", nil, "domain"), "")
	}
}

func TestABadLineLosesNothing(t *testing.T) {
	b := fresh(t)
	for text, want := range map[string]string{
		"a.example\nb..example":                 "line 2",
		"Domain\na.example":                     "heading",
		"a.example\n10.0.0.1":                   "IP address",
		"^ads.*":                                "regex=true",
		"# nothing":                             "no domain",
		strings.Repeat("a.example\n", 25_001):   "at most 25000",
		"http://[redacted]@lists.example/x.txt": "hidden secret",
	} {
		b.Fails("block_domain", args{"domains": text}, want)
	}
	b.WroteNothing()
}

func TestThousandsOfDomainsTakeAFewRequests(t *testing.T) {
	b := fresh(t)
	var names []string
	for i := range 5000 {
		names = append(names, fmt.Sprintf("tracker-%d.analytics.example", i))
	}
	b.Sim.AddDomain("deny", "exact", names[7], "mine")
	b.OK("block_domain", args{"domains": names}, `"total_changes":4999`)
	b.Blocked(true, anyone, names[4999])
	b.OK("remove_domains", args{"domains": names}, `"total_changes":5000`)
	if n := len(b.Sim.Requests()); n > 130 {
		t.Errorf("%d requests", n)
	}
}

func TestBlockingAgainWidensAndNeverNarrows(t *testing.T) {
	b := fresh(t)
	b.Sim.AddDomain("deny", "exact", "a.example", "kept", b.Sim.AddGroup("Kids", ""))
	b.OK("block_domain", args{"domains": "a.example"}, `"groups":["Default","Kids"],"comment":"kept"`)
	b.OK("update_domain", args{"domain": "a.example", "enabled": false})
	b.Fails("block_domain", args{"domains": "a.example", "client": anyone}, "disabled")
	b.Equal(b.Rows("list_groups", nil, "name"), "Default Kids")
}

func TestABlockSaysWhatBeatsIt(t *testing.T) {
	b := fresh(t)
	b.Sim.AddDomain("allow", "regex", `\.shop\.example$`, "")
	b.Sim.AddClient("10.0.0.7", "", b.Sim.AddGroup("Unfiltered", ""))
	b.OK("block_domain", args{"domains": "ads.shop.example"}, "No effect", "10.0.0.7")
	b.OK("block_domain", args{"domains": "cdn.shop.example", "client": anyone}, "No effect")
}

func TestRiskyRegexesNeedConfirm(t *testing.T) {
	b := fresh(t)
	for _, regex := range []string{".*", ".", "^", `\.com$`, "^only.example$;invert", "x.example;reply=10.0.0.1", "x.example;reply=CNAME,y", `(a)\1`, ".*;querytype=!AAAA", `(\.|^);querytype=A,$`} {
		b.Fails("block_domain", args{"domains": regex, "regex": true}, "confirm=true")
		b.OK("block_domain", args{"domains": regex, "regex": true, "dry_run": true}, "needs_confirm")
	}
	b.Fails("allow_domain", args{"domains": "||a.example^", "regex": true}, "ends all blocking")
	b.Fails("block_domain", args{"domains": "com", "subdomains": true}, "confirm=true")
	b.WroteNothing()
	b.OK("block_domain", args{"domains": []string{"^ad[sx]?\\.", ".*;querytype=ANY", "x.example;reply=NXDOMAIN"}, "regex": true})

	b.OK("block_domain", args{"domains": ".*", "regex": true, "confirm": true})
	b.OK("update_domain", args{"domain": ".*", "enabled": false})
	b.Fails("update_domain", args{"domain": ".*", "enabled": true}, "confirm=true")
}

func TestAFailedWriteIsTakenBack(t *testing.T) {
	b := fresh(t)
	b.Sim.AddClient(anyone, "mine")
	b.Fails("block_domain", args{"domains": "(", "regex": true, "client": anyone, "confirm": true}, "Regex validation failed", "taken back")
	b.Equal(b.Rows("list_groups", nil, "name"), "Default")
	b.Equal(b.Rows("list_clients", nil, "[groups,comment]"), `[["Default"],"mine"]`)
}

func TestAWriteThatIsNotKeptIsAnError(t *testing.T) {
	b := fresh(t).behind(func(w http.ResponseWriter, r *http.Request) bool {
		if swallow := strings.HasPrefix(r.URL.Path, "/api/domains") && r.Method == http.MethodPost; !swallow {
			return false
		}
		fmt.Fprint(w, `{"took":0}`)
		return true
	})
	b.Fails("block_domain", args{"domains": "a.example"}, "did not keep it")
}

func TestRemovingTakesOnlyWhatWasMeant(t *testing.T) {
	b := fresh(t)
	b.Sim.AddDomain("deny", "exact", "school.example", "")
	b.Sim.AddDomain("deny", "regex", `(\.|^)games\.example$`, "")
	for _, text := range []string{"1. a.example", "Top 2 trackers", "a.example,1", "school.example;invert", "school.example/x", "@@||games.example^"} {
		b.OK("remove_domains", args{"domains": text}, `"changed":false`)
	}
	b.Changes("remove_domains", args{"domains": []any{1, "games.example"}})
	b.Equal(b.Rows("list_domains", nil, "domain"), "")
}

func TestAllowingAnABPListTakesItsExceptionsAlone(t *testing.T) {
	b := fresh(t)
	b.OK("allow_domain", args{"domains": "||evil.example^\n@@||ok.example^"}, "Skipped 1")
	b.Equal(b.Rows("list_domains", nil, "domain"), `(\.|^)ok\.example$`)
}

func TestAnEmptyValueNeverWidensAWrite(t *testing.T) {
	b := fresh(t)
	b.Fails("block_domain", args{"domains": "a.example", "client": ""}, "client is empty")
	b.Fails("set_blocking", args{"enabled": false, "duration": " "}, "duration is empty")
	b.WroteNothing()
}

func TestAnUnansweredWriteIsNotCalledHarmless(t *testing.T) {
	b := fresh(t).behind(func(_ http.ResponseWriter, r *http.Request) bool {
		if r.Method == http.MethodPut {
			panic(http.ErrAbortHandler)
		}
		return false
	})
	b.Fails("set_dns_record", args{"hostname": "a.lan", "ip": "10.0.0.1"}, "may yet carry out")
}

func TestItemsThatMetALockedDatabaseAreWrittenAgain(t *testing.T) {
	b := fresh(t)
	b.Sim.AddGroup("Kids", "")
	var once sync.Once
	b = b.behind(func(w http.ResponseWriter, r *http.Request) (answered bool) {
		if r.Method == http.MethodPost && strings.HasPrefix(r.URL.Path, "/api/domains") {
			once.Do(func() {
				b.Sim.AddDomain("deny", "exact", "a.example", "") // stored, but without its groups
				fmt.Fprint(w, `{"processed":{"errors":[{"item":"a.example","error":"database is locked"}]},"took":0}`)
				answered = true
			})
		}
		return answered
	})
	b.OK("block_domain", args{"domains": "a.example b.example", "groups": "Kids"})
	b.Equal(b.Rows("list_domains", nil, "groups"), `["Kids"] ["Kids"]`)
}
