package pihole_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

func TestAListThatGivesNoDomainsHasFailed(t *testing.T) {
	b := fresh(t)
	const address = "https://lists.example/dnsmasq.conf"
	b.Sim.ServeList(address, "address=/ads.example/")
	b.Sim.AddList("block", address, "")
	b.OK("refresh_gravity", nil, "0 of 1 enabled lists loaded, 1 failed", "cannot read its format")
	b.unprefixed().Text("homenet_health", nil, address, "cannot read its format")
}

func TestHealthDoesNotMissGravityJustAfterAStart(t *testing.T) {
	b := fresh(t)
	b.Sim.Restart()
	b.Sim.Wait()
	b = b.behind(func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == "/api/stats/summary" {
			fmt.Fprint(w, `{"gravity":{"domains_being_blocked":5,"last_update":0},"took":0}`)
		}
		return r.URL.Path == "/api/stats/summary"
	})
	if text := b.unprefixed().Text("homenet_health", nil); strings.Contains(text, "old_gravity") {
		t.Error(text)
	}
}
