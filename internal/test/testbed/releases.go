package testbed

import (
	"flag"
	"fmt"
	"runtime"
	"strconv"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

// FTLRelease is the release that a package's tests should simulate. Only [OnEachFTL] changes it.
var FTLRelease ftl.Release

// OnEachFTL is a TestMain that runs a package's tests once for each simulated
// release of FTL. It stops at the first that fails, and names it. With -short, and
// for fuzzing and benchmarks, it runs only the first.
func OnEachFTL(m *testing.M) {
	// These tests mostly wait for a simulated box, so many can share a core. The command line still decides.
	if err := flag.Set("test.parallel", strconv.Itoa(max(16, runtime.GOMAXPROCS(0)))); err != nil {
		panic(err)
	}
	flag.Parse()
	once := testing.Short() || flag.Lookup("test.fuzz").Value.String()+flag.Lookup("test.bench").Value.String() != ""
	for _, FTLRelease = range ftl.Releases() {
		if m.Run() != 0 {
			fmt.Println("The failures above are on the simulated FTL", FTLRelease)
			return
		}
		if once {
			return
		}
	}
}

// OnlyOnFTL skips a test except in the run for one release. It is for tests that no other release could change.
func OnlyOnFTL(t *testing.T, r ftl.Release) {
	t.Helper()
	if FTLRelease != r {
		t.Skip("this test runs on FTL", r)
	}
}
