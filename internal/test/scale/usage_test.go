package scale

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A process is the id of a running one. Its figures are zero without Linux's /proc.
type process int

// cpu returns the time for which its threads have run.
func (p process) cpu() (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p))
	for _, file := range threads {
		total += time.Duration(number(file, ""))
	}
	return total
}

// peakMB returns its peak resident memory. That of wait4 would include the
// memory of the process that started it, which holds the simulators.
func (p process) peakMB() float64 {
	return float64(number(fmt.Sprintf("/proc/%d/status", p), "VmHWM:")) / 1024
}

// number returns the one that follows a label in a file.
func number(file, label string) (n int64) {
	data, _ := os.ReadFile(file)
	_, after, _ := strings.Cut(string(data), label)
	_, _ = fmt.Sscan(after, &n)
	return n
}
