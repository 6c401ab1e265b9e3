package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// parse checks a command line without running it.
func parse(line string) error {
	c, args, err := new(app).commands().Find(strings.Fields(line))
	if err != nil {
		return err
	}
	return cmp.Or(c.ParseFlags(args), c.ValidateArgs(c.Flags().Args()))
}

func TestEveryCommandLineInTheDocsIsValid(t *testing.T) {
	// A command line is indented or in backquotes, and ends at a comment or a redirection.
	commandLine := regexp.MustCompile("(?m)(?:^    (?:\\w+=\\S+ )*|^\\$ |`|ExecStart=)(?:\\S*/)?homenet-mcp(?:-container)? ([-a-z][^`#<|\n]*)")
	pages, err := filepath.Glob("../../docs/*.md")
	testbed.Must(t, err)
	found := 0
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		testbed.Must(t, err)
		for _, match := range commandLine.FindAllStringSubmatch(string(text), -1) {
			found++
			if err := parse(match[1]); err != nil {
				t.Errorf("%s shows %q: %v", page, match[1], err)
			}
		}
	}
	if found < 30 {
		t.Errorf("only %d command lines were found", found)
	}
}

// These are not run, since they would listen on a fixed port, never end, or change the machine.
func TestReleasedCommandLinesOfServersAndServicesStayValid(t *testing.T) {
	for _, line := range []string{
		"--transport streamable-http --host 127.0.0.1 --port 8000 --path /mcp",
		"--profile household --transport streamable-http",
		"--env-file f service install", "service --env-file f install", "service install --env-file f", "service status", "service uninstall",
		"keep --env-file f --started-as service", // what an installed service runs
	} {
		if err := parse(line); err != nil {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestReleasedCommandLinesKeepTheirExitStatus(t *testing.T) {
	p := testbed.NewPihole(t, ftl.New(ftl.Options{Password: testbed.Password}), nil)
	t.Chdir(t.TempDir())
	// Its name is that of a command, which a flag's value must not be taken for.
	testbed.Must(t, os.WriteFile("tools", []byte("PIHOLE_READ_ONLY=true"), 0o600))
	for _, tc := range []struct {
		line   string
		status int
		want   string
	}{
		{"", exitOK, "on stdio"},
		{"--profile household", exitOK, "2 tools"},
		{"--toolsets compact --transport stdio", exitOK, "on stdio"},
		{"--env-file tools", exitOK, "read-only true"},
		{"--help", exitOK, "claude-code"},
		{"-h", exitOK, "PIHOLE_URL"},
		{"help", exitOK, "PIHOLE_URL"},
		{"--version", exitOK, "homenet-mcp " + version()},
		{"version", exitOK, "homenet-mcp " + version()},
		{"--toolsets compact tools", exitOK, "homenet_find_tools"},
		{"tools pihole_block_domain", exitOK, "domains"},
		{"call", exitInvalid, "needs a tool's name"},
		{"call pihole_top_domains blocked=true since=7d", exitOK, ""},
		{"call pihole_block_domain domains=a.example domains=b.example dry_run=true", exitOK, "b.example"},
		{"--env-file tools call pihole_block_domain domains=a.example", exitFailed, "PIHOLE_READ_ONLY"},
		{"call --env-file=tools pihole_block_domain domains=a.example", exitFailed, "PIHOLE_READ_ONLY"},
		{"--demo call homenet_diagnose device=tv since=10m", exitOK, "demo"},
		{"doctor --env-file tools", exitOK, "Ready."},
		{"--env-file none doctor", exitInvalid, "the settings file"},
		{"--toolsets opnsense.dns doctor --privileges", exitOK, "Services: Unbound"},
		{"--profile household setup --client claude-code --env-file saved.env", exitOK, "--profile household"},
		{"--privileges doctor", exitOK, "Grant the"},
		{"--wait expire", exitOK, ""},
		{"expire", exitOK, ""},
		{"--env-file tools expire --wait", exitOK, ""},
		{"--env-file tools keep", exitInvalid, "nothing to keep"},
	} {
		var out strings.Builder
		status := Main(strings.Fields(tc.line), testbed.Environ(p.Env), strings.NewReader(""), &out, &out)
		if status != tc.status || !strings.Contains(out.String(), tc.want) {
			t.Errorf("%q: status %d, want %d and %q:\n%.500s", tc.line, status, tc.status, tc.want, &out)
		}
	}
}
