package ftl

import (
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/querylog"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/settings"
)

func TestHousehold(t *testing.T) {
	now := time.Date(2027, 1, 2, 20, 0, 0, 0, time.UTC)
	opts := Options{Now: func() time.Time { return now }}
	s := Household(opts)

	const everything = "/api/queries?disk=true&length=0"
	equal(t, "same queries twice", request(s, "GET", everything, "").Body.String() == request(Household(opts), "GET", everything, "").Body.String(), true)
	stored, today := getInt(t, s, everything, "recordsTotal"), getInt(t, s, "/api/stats/summary", "queries.total")
	if stored < 2000 || today < stored/4 || today > stored/2 {
		t.Errorf("%d queries, %d in the last day; want a few thousand over three days", stored, today)
	}
	inHour := func(hour int) int {
		from := now.Add(time.Duration(hour-20) * time.Hour).Unix()
		return getInt(t, s, "/api/queries?from="+strconv.FormatInt(from, 10)+"&until="+strconv.FormatInt(from+3600, 10), "recordsFiltered")
	}
	if night, evening := inHour(4), inHour(18); evening < 3*night {
		t.Errorf("%d queries at night and %d in the evening; want a daily rhythm", night, evening)
	}
	equal(t, "messages", getInt(t, s, "/api/info/messages/count", "count"), 2)
	equal(t, "problem with the config", settings.CheckDnsmasq(s.config), "")

	for _, c := range []struct{ client, domain, want string }{
		{tabletIP, "play.games.example", querylog.StatusRegex},
		{tabletIP, "www.casino.example", querylog.StatusGravity},
		{laptopIP, "metrics.shop.example", querylog.StatusGravity + querylog.ViaCNAME},
		{cameraIP, "upload.camera-cloud.example", querylog.StatusDenylist},
		{laptopIP, "play.games.example", querylog.StatusForwarded},
	} {
		equal(t, c.domain+" for "+c.client, s.Lookup(c.client, c.domain, "A").Status, c.want)
	}
	equal(t, "address of an alias", s.Lookup(laptopIP, "files.home.arpa", "A").IP, nasIP)
	equal(t, "address of a lease", s.Lookup(laptopIP, "printer.home.arpa", "A").IP, printerIP)
}

// TestEveryReadAnswers guards against a reply that cannot be encoded, as when an
// empty log makes an average NaN.
func TestEveryReadAnswers(t *testing.T) {
	for _, s := range []*Server{New(Options{}), Household(Options{})} {
		for _, r := range s.routes {
			if !r.takes("GET") || r.path == "/api/search" {
				continue
			}
			if w := request(s, "GET", r.path+"?from=1&until=4000000000", ""); w.Code != http.StatusOK && w.Code != http.StatusNotImplemented {
				t.Errorf("GET %s: %d %s", r.path, w.Code, w.Body)
			}
		}
	}
}

func BenchmarkHousehold(b *testing.B) {
	for b.Loop() {
		Household(Options{})
	}
}
