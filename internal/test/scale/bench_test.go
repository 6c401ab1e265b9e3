package scale

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// BenchmarkTools gives each job a process of its own, so that the peak memory is that job's.
func BenchmarkTools(b *testing.B) {
	binary := testbed.Build(b)
	for _, s := range sizes {
		b.Run(s.name, func(b *testing.B) {
			n := newNetwork(b, s)
			n.fillJournal(b)
			group := func(name string, start starter, jobs ...job) {
				b.Run(name, func(b *testing.B) {
					for _, j := range jobs {
						b.Run(j.String(), func(b *testing.B) { n.time(b, binary, start, j) })
					}
				})
			}
			few := []job{{tool: "pihole_overview"}, {tool: "pihole_list_domains"}, {tool: "opnsense_search_firewall_rules"}, {tool: "homenet_list_devices"}}
			group("http", overHTTP, few...)
			group("call", onCommandLine, few...)
			group("stdio", overStdio, slices.Concat(n.readJobs(b), writes)...)
		})
	}
}

func (n *network) time(b *testing.B, binary string, start starter, j job) {
	cmd := exec.Command(binary)
	cmd.Env = testbed.Environ(n.prepare(j))
	c, server := start(b, cmd)
	j.run(c, func(call func() string) { call() }) // logs in and connects
	var (
		cpu      time.Duration
		requests int64
		result   string
	)
	for b.Loop() {
		b.StopTimer()
		j.run(c, func(call func() string) {
			cpuBefore, requestsBefore := server.cpu(), n.requests.Load()
			b.StartTimer()
			result = call()
			b.StopTimer()
			cpu, requests = cpu+server.cpu()-cpuBefore, requests+n.requests.Load()-requestsBefore
		})
		b.StartTimer()
	}
	// The household has neither gateway monitoring nor a check for updates, which homenet_health remarks on.
	if j.tool != "homenet_health" && strings.Contains(strings.ToLower(result), "unavailable") {
		b.Errorf("it did only part of its work: %s", result)
	}
	each := func(total float64) float64 { return total / float64(b.N) }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(each(b.Elapsed().Seconds()*1000), "ms")
	b.ReportMetric(each(float64(requests)), "requests")
	b.ReportMetric(float64(len(result)), "result-B")
	if peak := server.peakMB(); peak > 0 {
		b.ReportMetric(each(cpu.Seconds()*1000), "cpu-ms")
		b.ReportMetric(peak, "peak-MB")
	}
}

// A starter runs the binary for one way of calling it.
type starter func(*testing.B, *exec.Cmd) (testbed.Caller, process)

func overStdio(b *testing.B, cmd *exec.Cmd) (testbed.Caller, process) {
	c, _ := testbed.Connect(b, &mcp.CommandTransport{Command: cmd}, nil)
	return c, process(cmd.Process.Pid)
}

func overHTTP(b *testing.B, cmd *exec.Cmd) (testbed.Caller, process) {
	cmd.Args = append(cmd.Args, "--transport", "streamable-http", "--port", "0")
	stderr, err := cmd.StderrPipe()
	if err := cmp.Or(err, cmd.Start()); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	announced := regexp.MustCompile(`http://\S+/mcp`)
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		if url := announced.FindString(lines.Text()); url != "" {
			token, err := state.ReadToken(config.NewEnv(cmd.Env).StateDir())
			if err != nil {
				b.Fatal(err)
			}
			c, _ := testbed.Connect(b, &mcp.StreamableClientTransport{Endpoint: url + "/" + token}, nil)
			return c, process(cmd.Process.Pid)
		}
	}
	b.Fatal("the server did not say where it listens")
	return testbed.Caller{}, 0
}

// onCommandLine starts a process for each call, and takes no arguments.
func onCommandLine(b *testing.B, cmd *exec.Cmd) (testbed.Caller, process) {
	return testbed.Caller{TB: b, Do: func(name string, _ args) (string, bool) {
		call := exec.Command(cmd.Path, "call", name)
		call.Env = cmd.Env
		out, err := call.Output()
		return string(out), err == nil
	}}, 0
}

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
