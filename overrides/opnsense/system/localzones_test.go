package system

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
)

// home is the names of a firewall called fw.home.arpa that forces SafeSearch for Bing, and homeConf is Unbound's file for them.
var home = LocalNames{redirects: map[string]bool{"localhost": true, "home.arpa": false, "bing.com": true}, names: []string{"fw.home.arpa", "bing.com"}}

const homeConf = `server:
chroot: ""
username: ""
local-zone: "home.arpa" transparent
local-data: "fw.home.arpa A 10.0.0.1"
local-zone: "bing.com" redirect
local-data: "bing.com CNAME strict.bing.com"
`

func addressRecords(names ...string) (records []LocalRecord) {
	for _, name := range names {
		records = append(records, LocalRecord{name, "A", "10.0.0.2"})
	}
	return records
}

func TestANameBelowAWildcardClashes(t *testing.T) {
	for names, clashes := range map[string]bool{
		"*.lab.example lab.example": false, "*.lab.example *.a.lab.example a.lab.example": false, "*.com nas.home.arpa": false, "*.lab.example xlab.example": false,
		"*.lab.example a.b.lab.example": true, "*.home.arpa": true, "*.bing.com": true, "a.localhost": true,
	} {
		if why := home.Clash(addressRecords(strings.Fields(names)...)); (why != "") != clashes {
			t.Errorf("%s: %q", names, why)
		}
	}
}

func TestClashAgreesWithUnboundCheckconf(t *testing.T) {
	checkconf, err := exec.LookPath("unbound-checkconf")
	if err != nil {
		t.Skip("Unbound is not installed")
	}
	domains := []string{"example", "lab.example", "a.lab.example", "b.a.lab.example", "other.example", "home.arpa", "a.home.arpa", "b.a.home.arpa", "com", "bing.com", "a.localhost"}
	random, file := rand.New(rand.NewPCG(1, 2)), filepath.Join(t.TempDir(), "unbound.conf")
	for range 60 {
		var records []LocalRecord
		conf := homeConf
		for range 1 + random.IntN(3) {
			r := LocalRecord{[]string{"", "*."}[random.IntN(2)] + domains[random.IntN(len(domains))], "A", "10.0.0.2"}
			if random.IntN(5) == 0 {
				r.Type, r.Address = "MX", "10 mail.example"
			}
			name := r.Name
			if zone, wildcard := r.zone(); wildcard {
				name, conf = zone, conf+fmt.Sprintf("local-zone: %q redirect\n", zone)
			}
			records, conf = append(records, r), conf+fmt.Sprintf("local-data: \"%s IN %s %s\"\n", name, r.Type, r.Address)
		}
		quirktest.Fails(t, os.WriteFile(file, []byte(conf), 0o600), "")
		out, err := exec.CommandContext(t.Context(), checkconf, file).CombinedOutput()
		if why := home.Clash(records); (why != "") != (err != nil) {
			t.Errorf("%v: we say %q, and Unbound says %s", records, why, out)
		}
	}
}
