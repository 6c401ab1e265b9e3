package gravity_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
)

func TestASearchWaitsForTheReloadAfterAWrite(t *testing.T) {
	var (
		mu      sync.Mutex
		asked   []string
		written time.Time
	)
	b := ftltest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		what, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/api/"), "/")
		switch what {
		case "groups":
			written = time.Now()
		case "search":
			if time.Since(written) < gravity.ReloadTick {
				t.Error("the search came before the reload")
			}
		}
		if what != "auth" {
			asked = append(asked, what)
		}
		fmt.Fprint(w, `{"session":{"valid":true},"took":0}`)
	}))
	b.Must(b.Client().AddGroups(b.Ctx, pihole.AddGroupsBody{Name: []string{"Kids"}}))
	other := b.Client()
	for range 2 {
		_, err := other.Search(b.Ctx, "a.example", pihole.SearchParams{})
		b.Must(err)
	}
	ftltest.Equal(t, "requests", strings.Join(asked, " "), "groups info search search")
}
