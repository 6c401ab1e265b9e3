//go:build live

package live

import (
	"maps"
	"net/netip"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// A firewall is a spare firewall behind the real binary, whose config.xml can be read.
type firewall struct {
	testbed.Caller
	configPath string
}

// startWriting serves the firewall with writes on, or skips the test.
func startWriting(t *testing.T, opts *mcp.ClientOptions) firewall {
	env, path := liveEnv(t, "OPNSENSE"), os.Getenv("LIVE_OPNSENSE_CONFIG_XML")
	if env["OPNSENSE_ALLOW_WRITE"] != "true" || path == "" {
		t.Skip("this needs LIVE_OPNSENSE_ALLOW_WRITE=true and LIVE_OPNSENSE_CONFIG_XML")
	}
	env["HOMENET_STATE_DIR"] = testbed.StateDir(t)
	c, _ := start(t, env, opts)
	return firewall{c, path}
}

// write makes a change, and returns what it was made to. A staged one is put in force only with apply, which takes long.
// When the test ends it is undone, which must bring back the configuration from before it.
func (c firewall) write(apply bool, name string, call args) string {
	before := c.saved()
	call = maps.Clone(call)
	call["confirm"] = true
	result := c.OK(name, call, `"changed":true`)
	staged := apply && strings.Contains(result.Get("notes").Raw, "only staged")
	c.Cleanup(func() {
		c.OK("homenet_undo_change", args{"change_id": result.Get("change_id").Str, "confirm": true}, `"changed":true`)
		c.keep(staged)
		c.isBackTo(before)
	})
	c.keep(staged)
	return result.Get("changes.0.what").Str
}

func (c firewall) keep(staged bool) {
	if staged {
		c.OK("opnsense_apply_firewall_changes", args{"mode": "apply", "confirm": true}, `"changed":true`)
		c.OK("opnsense_apply_firewall_changes", args{"mode": "keep"}, `"changed":true`)
	}
}

// internalID matches the id that HAProxy's plugin makes anew for an item that is put back.
var internalID = regexp.MustCompile(` id=\["[0-9a-f]+\.\d+"\]`)

func (c firewall) saved() string {
	return internalID.ReplaceAllString(savedConfig(c, c.configPath), "")
}

func (c firewall) savedItem(uuid string) string {
	for line := range strings.Lines(c.saved()) {
		if strings.Fields(line)[1] == uuid {
			return line
		}
	}
	return ""
}

func (c firewall) isBackTo(before string) {
	c.Helper()
	if now := c.saved(); now != before {
		c.Errorf("the configuration is not as it was:\n%s", testbed.Difference(before, now))
	}
}

// loadedRules returns the rules of rules.debug that are not comments. It skips the test if that file is not given.
func (c firewall) loadedRules() []string {
	path := os.Getenv("LIVE_OPNSENSE_RULES_DEBUG")
	if path == "" {
		c.Skip("this needs LIVE_OPNSENSE_RULES_DEBUG")
	}
	lines := strings.Split(string(readFile(c, path)), "\n")
	return slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, "#") })
}

// lineWith returns the index of the first line that holds all the words, or -1.
func lineWith(lines []string, words ...string) int {
	return slices.IndexFunc(lines, func(line string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(line, word) })
	})
}

// networks returns the IPv4 address of each assigned interface, by its identifier.
func (c firewall) networks() map[string]netip.Prefix {
	networks := map[string]netip.Prefix{}
	for _, row := range c.OK("opnsense_api_request", args{"path": "interfaces/overview/interfaces_info"}).Get("rows").Array() {
		address, err := netip.ParsePrefix(row.Get("ipv4.0.ipaddr").Str)
		if err == nil && row.Get("identifier").Str != "" {
			networks[row.Get("identifier").Str] = address
		}
	}
	return networks
}
