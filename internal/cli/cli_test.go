package cli

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/homenetmcp/homenet-mcp/internal/keeper"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// A write starts the running program again as its keeper. Here that is the test
// binary, which would run these tests once more, and so on without end.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == keeper.Command {
		keeper.Report(os.Stdout, "a test binary cannot be a keeper: run the one from testbed.Build")
		os.Exit(exitFailed)
	}
	m.Run()
}

func TestTheTestBinaryRefusesToBeAKeeper(t *testing.T) {
	if err := keeper.Start(keeper.Task{}); err == nil || !strings.Contains(err.Error(), "cannot be a keeper") {
		t.Fatal(err)
	}
}

func TestCommands(t *testing.T) {
	for _, tc := range []struct {
		args, stdin    string
		status         int
		stdout, stderr string
	}{
		{args: "--version", stdout: "homenet-mcp "},
		{args: "call --help", stdout: "call TOOL [name=value ...]"},
		{args: "help doctor", stdout: "--privileges"},
		{args: "doctor --wait", status: exitInvalid, stderr: "unknown flag: --wait"},
		{args: "--demo call pihole_overview --port 1", status: exitInvalid, stderr: "unknown flag: --port"},
		{args: "docter", status: exitInvalid, stderr: `unknown command "docter"`},
		{args: "service", status: exitInvalid, stderr: "install, uninstall and status"},
		{args: "--transport sse", status: exitInvalid, stderr: "stdio or streamable-http"},
		{args: "tools", stdout: "pihole_query_log"},
		{args: "tools pihole_flush", stdout: "logs|network, required"},
		{args: "--demo call pihole_list_groups", stdout: "|Kids|", stderr: "demo"},
		{args: "call pihole_block_domain --demo domains=a.example domains=-", stdin: "b.example\r\n", stdout: "deny exact b.example"},
		{args: "--demo call pihole_list_groups limit=x", status: exitFailed, stderr: "whole number"},
		{args: "--demo call list_groups", status: exitInvalid, stderr: "pihole_list_groups"},
		{args: "--demo --toolsets pihole.dns call pihole_overview", status: exitInvalid, stderr: "unknown tool"},
		{args: "--demo --toolsets dns", status: exitInvalid, stderr: "pihole.dns"},
		{args: "--demo call opnsense_list_interfaces", stdout: "|opt1|IOT|"},
		{args: "--demo --transport streamable-http --host 0.0.0.0", status: exitInvalid, stderr: "HOMENET_HTTP_TOKEN_FILE"},
		{args: "--demo --port 1", status: exitInvalid, stderr: "--transport"},
		{args: "--demo doctor", stdout: "Ready."},
		{args: "doctor", status: exitInvalid, stderr: "homenet-mcp setup"},
		{args: "doctor --privileges --toolsets opnsense.dns", stdout: "Services: Unbound"},
		{args: "doctor now", status: exitInvalid, stderr: "no arguments"},
		{args: "setup", status: exitFailed, stderr: "--env-file"},
		{args: "service start", status: exitInvalid, stderr: "install, uninstall and status"},
		{args: "--demo service install", status: exitInvalid, stderr: "--demo"},
		{args: "--nope", status: exitInvalid, stderr: "--help"},
		{args: "", status: exitInvalid, stderr: "--demo"},
		{args: "--demo", stderr: "on stdio"},
	} {
		var stdout, stderr strings.Builder
		status := Main(strings.Fields(tc.args), nil, strings.NewReader(tc.stdin), &stdout, &stderr)
		if status != tc.status || !strings.Contains(stdout.String(), tc.stdout) || tc.stdout == "" && stdout.Len() > 0 || !strings.Contains(stderr.String(), tc.stderr) {
			t.Errorf("%q: status %d\nstdout: %.300s\nstderr: %s", tc.args, status, &stdout, &stderr)
		}
	}
}

func TestTwentyKilledProcessesHoldOneSeat(t *testing.T) {
	binary := testbed.Build(t)
	p := testbed.NewPihole(t, ftl.New(ftl.Options{Password: testbed.Password}), nil)
	for range 20 {
		var stderr bytes.Buffer
		cmd := exec.Command(binary)
		cmd.Env, cmd.Stderr = testbed.Environ(p.Env), &stderr
		client, session := testbed.Connect(t, &mcp.CommandTransport{Command: cmd}, nil)
		client.OK("pihole_overview", nil, `"blocking":"enabled"`)
		testbed.Must(t, cmd.Process.Kill())
		_ = session.Close()
		if strings.Contains(stderr.String(), testbed.Password) {
			t.Fatalf("stderr has the password: %s", &stderr)
		}
	}
	if p.Sim.Logins() != 1 || p.Sim.Sessions() != 1 {
		t.Fatalf("%d logins, %d seats", p.Sim.Logins(), p.Sim.Sessions())
	}
}
