package keeper_test

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/state"
)

// spoil rewrites one file of a change.
func (h *house) spoil(id, suffix string, edit func([]byte) []byte) {
	h.Helper()
	path := h.journal().Dir().Path("change-" + id + suffix)
	data, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(path, edit(data), 0o600)
	}
	if err != nil {
		h.Fatal(err)
	}
}

func onEachDamage(t *testing.T, test func(t *testing.T, spoil func(h *house, id string), remedy string)) {
	t.Parallel()
	half := func(data []byte) []byte { return data[:len(data)/2] }
	for name, d := range map[string]struct {
		suffix, remedy string
		edit           func([]byte) []byte
	}{
		"half an entry":    {".json", "and then delete", half},
		"an empty entry":   {".json", "and then delete", func([]byte) []byte { return nil }},
		"half its records": {".edits", "and then delete", half},
		"a newer entry": {".json", "Update homenet-mcp", func(data []byte) []byte {
			return bytes.Replace(data, []byte(`"version":1`), []byte(`"version":99`), 1)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, func(h *house, id string) { h.spoil(id, d.suffix, d.edit) }, d.remedy)
		})
	}
}

func TestADamagedChangeIsNamedAndHoldsUpNoOther(t *testing.T) {
	onEachDamage(t, func(t *testing.T, spoil func(*house, string), remedy string) {
		h := withPihole(t)
		id := h.OK(block, args{"domains": "a.example", "duration": "1h"}).Get("change_id").Str
		spoil(h, id)
		for _, command := range []string{"expire", "doctor"} {
			if out, status := h.command(command); status != 1 || !strings.Contains(out, id) || !strings.Contains(out, remedy) {
				t.Errorf("%s: status %d: %s", command, status, out)
			}
		}
		h.Text("homenet_health", nil, "damaged_change", id, remedy)

		h.OK(block, args{"domains": "b.example", "duration": "10m"})
		h.blocks(true, tablet, "b.example")
		h.sleep(10 * time.Minute)
		h.catalog.Network.Keepers[0].Once(t.Context())
		h.blocks(false, tablet, "b.example")
	})
}

func TestADamagedChangeHoldsTheStagingGuard(t *testing.T) {
	onEachDamage(t, func(t *testing.T, spoil func(*house, string), _ string) {
		h := withFirewall(t)
		h.serve()
		id := h.OK(toggle, args{"uuid": disabledRule, "enabled": true}).Get("change_id").Str
		spoil(h, id)
		h.Fails("opnsense_set_alias", args{"name": "new", "type": "host", "content": "192.0.2.1"}, id)
		h.Fails(apply, args{"mode": "apply"}, id)
		h.OK("opnsense_set_dns_override", args{"hostname": "x.home.arpa", "ip": laptop})
		if !h.firewall.Staged() {
			t.Error("the staged rule went live")
		}
	})
}

func TestAChangeThatCannotBeReadHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	h := withPihole(t)
	other := h.OK(block, args{"domains": "a.example"}).Get("change_id").Str
	h.keep(time.Hour)
	h.OK(block, args{"domains": "b.example", "duration": "10m"})
	h.journal().Dir().Inject(func(_ state.Op, name string) error {
		if strings.Contains(name, other) {
			return errDisk
		}
		return nil
	})
	h.sleep(10 * time.Minute)
	if done := h.catalog.Network.Keepers[0].Once(t.Context()); len(done) == 0 || !errors.Is(done[0].Err, errDisk) {
		t.Errorf("the keeper reports %v", done)
	}
	h.blocks(false, tablet, "b.example")
}
