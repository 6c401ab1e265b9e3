package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

func TestTheOwnersServicesAreListedAndChecked(t *testing.T) {
	path := filepath.Join(t.TempDir(), "services.txt")
	write := func(text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	p := testbed.NewPihole(t, ftl.New(ftl.Options{Password: testbed.Password}), config.Env{"HOMENET_SERVICES_FILE": path})
	write("Forum: forum.example cdn.example\nYouTube: mirror.example\nChess Club: club.example")
	expect(t, p, "doctor", exitOK, "adds 2 services and 4 domains")
	expect(t, p, "call homenet_list_services", exitOK, "YouTube", "Forum")
	expect(t, p, "call homenet_list_services query=yt", exitOK, "googlevideo.com", "mirror.example", "YouTube Kids")
	expect(t, p, "call homenet_list_services query=forun", exitOK, "These have similar names", "forum.example")

	write("\nForum forum.example")
	expect(t, p, "doctor", exitFailed, "FAIL  file", "line 2 of")
	expect(t, p, "call homenet_list_services", exitFailed, "line 2 of")
	expect(t, p, "call pihole_list_groups", exitOK, "Default")
}
