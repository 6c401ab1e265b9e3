package pihole

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
)

func TestASearchWaitsForTheReloadAfterAWrite(t *testing.T) {
	var (
		mu      sync.Mutex
		asked   []string
		written time.Time
	)
	b := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		what, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/api/"), "/")
		switch what {
		case "groups":
			written = time.Now()
		case "search":
			if time.Since(written) < reloadTick {
				t.Error("the search came before the reload")
			}
		}
		if what != "auth" {
			asked = append(asked, what)
		}
		fmt.Fprint(w, `{"session":{"valid":true},"took":0}`)
	}))
	b.must(b.client().AddGroups(b.ctx, pihole.AddGroupsBody{Name: []string{"Kids"}}))
	other := b.client()
	for range 2 {
		_, err := other.Search(b.ctx, "a.example", pihole.SearchParams{})
		b.must(err)
	}
	equal(t, "requests", strings.Join(asked, " "), "groups info search search")
}
