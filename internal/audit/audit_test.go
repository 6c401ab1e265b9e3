package audit

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

func TestTheLogIsBoundedAndHoldsOnlyItsFields(t *testing.T) {
	dir := t.TempDir()
	record := To(dir, func(err error) { t.Error(err) })
	var writers sync.WaitGroup
	for range 4 {
		writers.Go(func() {
			for range 4000 {
				record(tool.Event{Start: time.Now(), Tool: "pihole_flush", Write: true, ConfirmedBy: tool.ByPerson, Failure: tool.Refused})
			}
		})
	}
	writers.Wait()
	want := regexp.MustCompile(`^\{"time":"[^"]+","tool":"pihole_flush","side_effect":"write","network":"local","confirmation":"confirmed","confirmed_by":"person","outcome":"error","failure":"refused","duration_ms":[0-9.]+}\n$`)
	for _, name := range []string{File, File + ".1"} {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil || len(data) > MaxSize*3/2 {
			t.Errorf("%s has %d bytes: %v", name, len(data), err)
		}
		for line := range strings.Lines(string(data)) {
			if !want.MatchString(line) {
				t.Fatal(line)
			}
		}
	}
}
