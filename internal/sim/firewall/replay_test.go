package firewall

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"
)

// The tables below name an exchange without its number, which differs between releases.

// skips are the recorded exchanges that the simulator answers differently. They
// are still sent, and one that has come to match fails the test.
var skips = []string{
	// Actions that no client may send are not simulated.
	"acl-readonly-reboot", "cron-add-reboot", "cron-add-filter-reload",
	"get-mutates-reload-interface", "get-mutates-revert-backup", "get-mutates-unbound",
	// Source NAT has no model, only its automatic rows.
	"snat-get",
}

// volatile are the members whose values depend on when or where an exchange was
// recorded. Their types are still compared.
var volatile = map[string][]string{
	"system-time":                    {"uptime", "boottime", "config"},
	"leases-dnsmasq":                 {"expire"},
	"savepoint":                      {"revision"},
	"backup-list":                    {"time", "time_iso", "filesize", "id"},
	"wireguard-show":                 {"latest-handshake", "latest-handshake-epoch"},
	"dnat-search":                    {"created.time", "updated.time"},
	"dnat-search-page":               {"created.time", "updated.time"},
	"dnat-get":                       {"time"},
	"cert-search":                    {"refid", "crt", "crt_payload", "prv", "prv_payload", "valid_from", "valid_to"},
	"user-search":                    {"apikeys"},
	"system-status-ruleset-rejected": {"timestamp"},
	// The recording's stand-in for ping ended by itself.
	"ping-jobs":   {"status"},
	"ping-remove": {"stopped_processes"},
}

// before is what happened ahead of an exchange and was not recorded.
var before = map[string]func(*replay){
	// The recording's list of services was fixed.
	"acl-readonly-alias-util": func(r *replay) { r.post("core/service/start/unbound", `{}`) },
	"rule-set-bad-uuid":       func(r *replay) { r.post("firewall/filter/del_rule/"+fixed(998), `{}`) },
	"firmware-status-update":  func(r *replay) { r.OfferUpdate() },
	"apply-ruleset-rejected":  func(r *replay) { r.RejectRulesets(true) },
	// This exchange and those after it were recorded from the start state.
	"arp-search": func(r *replay) { r.start() },
}

type exchange struct {
	Name    string
	Request struct {
		Method, Path, Auth string
		ContentType        string `json:"content_type"`
		Body               json.RawMessage
	}
	Response struct {
		Status      int
		ContentType string `json:"content_type"`
		Location    string
		Body        json.RawMessage
	}
}

func TestReplay(t *testing.T) {
	for release, count := range map[Release]int{R267: 264, R261: 262} {
		t.Run(string(release), func(t *testing.T) {
			exchanges := readExchanges(t, release)
			r := &replay{t: t, release: release}
			r.start()
			skipped := 0
			for _, e := range exchanges {
				_, name, _ := strings.Cut(e.Name, "-")
				diff := r.run(name, e)
				switch skip := slices.Contains(skips, name); {
				case skip && diff == "":
					t.Errorf("%s matches, so it need not be skipped", e.Name)
				case skip:
					skipped++
				case diff != "":
					t.Errorf("%s (-recorded +simulated):\n%s", e.Name, diff)
				}
			}
			if len(exchanges) != count || skipped != len(skips) {
				t.Errorf("skipped %d of %d exchanges, want %d of %d", skipped, len(exchanges), len(skips), count)
			}
		})
	}
}

func readExchanges(t *testing.T, release Release) (exchanges []exchange) {
	data, err := os.ReadFile("testdata/" + string(release) + ".jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var e exchange
		if err := json.Unmarshal(line, &e); err != nil {
			t.Fatal(err)
		}
		exchanges = append(exchanges, e)
	}
	return exchanges
}

type replay struct {
	*lab
	t       *testing.T
	release Release
	states  []state
	bound   []string // pairs of a recorded identifier and the simulator's
}

func (r *replay) start() {
	r.lab = newLab(r.t, New, r.release)
	r.clock = time.Date(2027, 1, 2, 6, 30, 9, 0, time.UTC)
	r.states = slices.Clone(r.pf.states)
	for _, u := range []User{
		{Name: "nopriv"},
		{Name: "readonly", Allow: []string{"*"}, ReadOnly: true},
		{Name: "limited", Allow: []string{
			"/api/firewall/alias/search_item*", "/api/firewall/alias/export", "/api/diagnostics/interface/search_arp*",
		}},
	} {
		u.Key, u.Secret = u.Name, testSecret
		r.AddUser(u)
	}
}

// run sends an exchange and returns how the reply differs from the recorded one.
func (r *replay) run(name string, e exchange) string {
	if event := before[name]; event != nil {
		event(r)
	}
	r.pf.states = slices.Clone(r.states) // killed states stayed in the recording's table

	w := httptest.NewRecorder()
	r.ServeHTTP(w, r.request(e))
	for _, path := range []string{"uuid", "revision", "items.0.id"} {
		r.bind(gjson.GetBytes(e.Response.Body, path).Str, gjson.Get(w.Body.String(), path).Str)
	}

	type outcome struct {
		Status                int
		ContentType, Location string
		Body                  any
	}
	want := outcome{e.Response.Status, e.Response.ContentType, e.Response.Location, normalise(text(e.Response.Body), volatile[name])}
	got := outcome{w.Code, w.Header().Get("Content-Type"), w.Header().Get("Location"), normalise(w.Body.String(), volatile[name])}
	return cmp.Diff(want, got)
}

func (r *replay) request(e exchange) *http.Request {
	req := httptest.NewRequest(e.Request.Method, "/", strings.NewReader(text(e.Request.Body)))
	req.RequestURI = strings.NewReplacer(r.bound...).Replace(e.Request.Path)
	req.RemoteAddr = "127.0.0.1:50000"
	if e.Request.ContentType != "" {
		req.Header.Set("Content-Type", e.Request.ContentType)
	} else if gjson.ParseBytes(e.Request.Body).IsObject() {
		req.Header.Set("Content-Type", "application/json")
	}
	switch e.Request.Auth {
	case "":
		req.SetBasicAuth(testKey, testSecret)
	case "wrong-secret":
		req.SetBasicAuth(testKey, "wrong")
	case "none":
	default:
		req.SetBasicAuth(e.Request.Auth, testSecret)
	}
	return req
}

// bind makes later requests use the simulator's identifier. The newest binding
// goes first, because a history id starts with the revision that is bound before it.
func (r *replay) bind(recorded, simulated string) {
	bare := strings.NewReplacer("config-", "", ".xml", "").Replace
	if recorded != "" && simulated != "" && recorded != simulated {
		r.bound = slices.Insert(r.bound, 0, bare(recorded), bare(simulated))
	}
}

// text returns a recorded body as it was on the wire: a string is raw text, and null is none.
func text(body json.RawMessage) string { return gjson.ParseBytes(body).String() }

var anyUUID = regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)

// normalise decodes a body, without its generated uuids and its volatile values.
func normalise(body string, volatile []string) any {
	body = anyUUID.ReplaceAllStringFunc(body, func(id string) string {
		if strings.HasPrefix(id, "00000000-") {
			return id
		}
		return "generated"
	})
	var value any
	if json.Unmarshal([]byte(body), &value) != nil {
		return body
	}
	blank(value, volatile)
	return value
}

func blank(value any, keys []string) {
	switch value := value.(type) {
	case []any:
		for _, element := range value {
			blank(element, keys)
		}
	case map[string]any:
		for key, inner := range value {
			if slices.Contains(keys, key) {
				value[key] = fmt.Sprintf("%T", inner)
			}
			blank(inner, keys)
		}
	}
}
