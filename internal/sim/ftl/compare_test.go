package ftl

import (
	stdcmp "cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/settings"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

type actualReply struct {
	status int
	header http.Header
	body   []byte
}

func compareReply(want recordedReply, got actualReply) error {
	if got.status != want.Status {
		return fmt.Errorf("status %d, want %d: %.300s", got.status, want.Status, got.body)
	}
	for name, value := range want.Headers {
		if actual := latin1(got.header.Get(name)); steadyText(actual) != steadyText(value) {
			return fmt.Errorf("%s is %q, want %q", name, actual, value)
		}
	}
	var wantBody, gotBody any
	if err := json.Unmarshal(want.Body, &wantBody); err != nil || wantBody == nil {
		return err // empty, or left out of the recording
	}
	if actual := got.header.Get("Content-Type"); actual != want.ContentType {
		return fmt.Errorf("content type is %q, want %q", actual, want.ContentType)
	}
	if json.Unmarshal(got.body, &gotBody) != nil {
		gotBody = string(got.body)
	}
	wantBody, gotBody = steady("", wantBody), steady("", gotBody)
	if reflect.DeepEqual(wantBody, gotBody) { // much quicker than cmp
		return nil
	}
	if diff := cmp.Diff(wantBody, gotBody, cmpopts.EquateApprox(0, 1e-6)); diff != "" {
		return fmt.Errorf("body (-recorded +simulated):\n%s", diff)
	}
	return nil
}

// latin1 reads a header as the recorder did.
func latin1(text string) string {
	return string(slice.Each([]byte(text), func(b byte) rune { return rune(b) }))
}

// volatile lists the ends of the paths at which only the shape is compared.
var volatile = strings.Fields(`
	took date_added date_modified date_updated last_update login_at last_active valid_until
	earliest_timestamp earliest_timestamp_disk messages.timestamp queries.time reply.time leases.expires
	firstSeen lastQuery lastSeen nameUpdated atime mtime ctime
	totp.secret totp.codes
	system ftl.uptime ftl.%mem ftl.%cpu frequency query_frequency statistics
	ftl.dnsmasq cache.inserted cache.immortal cache.content dns.replies`)

var volatileText = regexp.MustCompile(`^\$BALLOON.*|at line \d+|\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d`)

func steadyText(text string) string { return volatileText.ReplaceAllString(text, "…") }

// steady removes from a body what differs between two runs of the real FTL.
func steady(path string, v any) any {
	if path == ".size" || slices.ContainsFunc(volatile, func(end string) bool {
		rest, found := strings.CutSuffix(path, end)
		return found && strings.HasSuffix(rest, ".")
	}) {
		return shape(v)
	}
	switch v := v.(type) {
	case string:
		return steadyText(v)
	case []any:
		return steadyOrder(path, slice.Each(v, func(item any) any { return steady(path, item) }))
	case map[string]any:
		for name, member := range v {
			v[name] = steady(path+"."+name, member)
		}
		switch {
		case path == ".log":
			v["prio"] = nil
			return shape(v)
		case path == ".messages" && v["type"] == "LOAD":
			v["html"] = shape(v["html"])
		case path == ".headers":
			v["name"] = http.CanonicalHeaderKey(settings.As[string](v["name"]))
		}
	}
	return v
}

func steadyOrder(path string, items []any) []any {
	count := func(item any) float64 { return settings.As[float64](settings.As[map[string]any](item)["count"]) }
	byText := func(a, b any) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) }
	switch {
	case path == ".headers" || path == ".suggestions.domain":
		slices.SortFunc(items, byText)
	case path == ".domains" && len(items) > 0 && count(items[0]) > 0:
		// A top list orders equal counts by chance, and may cut off some of the lowest.
		for _, item := range items {
			if count(item) == count(items[len(items)-1]) {
				settings.As[map[string]any](item)["domain"] = "tied"
			}
		}
		if slices.IsSortedFunc(items, func(a, b any) int { return stdcmp.Compare(count(b), count(a)) }) {
			slices.SortFunc(items, byText)
		}
	}
	return items
}

// shape replaces every scalar with the name of its type.
func shape(v any) any {
	switch v := v.(type) {
	case []any:
		return slice.Each(v, shape)
	case map[string]any:
		for name, member := range v {
			v[name] = shape(member)
		}
		return v
	}
	return fmt.Sprintf("%T", v)
}
