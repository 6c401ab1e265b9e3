// Package cli is the command line.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/homenetmcp/homenet-mcp/internal/audit"
	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/keeper"
	"github.com/homenetmcp/homenet-mcp/internal/server"
	"github.com/homenetmcp/homenet-mcp/internal/setup"
)

const usage = `homenet-mcp lets an assistant run a network's Pi-hole and OPNsense firewall over MCP.

Usage:
  homenet-mcp setup                        ask for the boxes, test them, and print a client's entry
  homenet-mcp doctor                       check every box, and name each fix
  homenet-mcp [flags]                      serve MCP, on stdin and stdout by default
  homenet-mcp tools [TOOL]                 list the tools, or describe one
  homenet-mcp call TOOL [name=value ...]   run one tool; name=- reads the value from stdin
  homenet-mcp keep                         run the keeper, which ends timed changes, until it is stopped
  homenet-mcp service install              run the keeper as a service of this machine
  homenet-mcp service status | uninstall   say whether the service runs, or remove it
  homenet-mcp expire                       end the timed changes that are due

Flags:
%s
Settings come from the file that setup saves, or from the environment:
  PIHOLE_URL              such as http://192.168.1.2
  PIHOLE_PASSWORD_FILE    a file that holds its app password or web password
  PIHOLE_READ_ONLY        true refuses every write
  OPNSENSE_URL            such as https://192.168.1.1
  OPNSENSE_API_KEY_FILE   the apikey.txt that the firewall downloads
The rest are in docs/settings.md.
`

// Exit statuses.
const (
	exitOK      = 0
	exitFailed  = 1 // a tool or the server failed
	exitInvalid = 2 // the command line or a setting is wrong
)

type streams struct {
	in       io.Reader
	out, err io.Writer
}

func (s streams) logf(format string, args ...any) {
	fmt.Fprintf(s.err, "homenet-mcp: "+format+"\n", args...)
}

// logLines logs each line of a text.
func (s streams) logLines(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		s.logf("%s", line)
	}
}

type options struct {
	privileges, wait           bool
	client, startedAs          string
	demo, version, help        bool
	envFile, toolsets, profile string
	transport, host, path      string
	port                       uint16
}

// A command runs with the catalog open.
type command func(context.Context, *app, []string) int

type app struct {
	streams
	options
	settings config.Settings
	catalog  *server.Catalog
}

// Main runs the program and returns its exit status.
func Main(args, environ []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{streams: streams{stdin, stdout, stderr}}
	flags := pflag.NewFlagSet("homenet-mcp", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	flags.BoolVar(&a.demo, "demo", false, "use a simulated household instead of real boxes")
	flags.StringVar(&a.envFile, "env-file", "", "read settings from this `file`; the environment wins")
	flags.StringVar(&a.toolsets, "toolsets", "", "serve only these `names`, such as pihole.stats,pihole.dns")
	flags.StringVar(&a.profile, "profile", "", "full, or household: two tools that give only aggregate counts")
	flags.StringVar(&a.transport, "transport", stdio, "stdio or "+streamableHTTP)
	flags.StringVar(&a.host, "host", "127.0.0.1", "the `address` to serve HTTP on; any but loopback needs HOMENET_HTTP_TOKEN_FILE")
	flags.Uint16Var(&a.port, "port", 8000, "the `port` to serve HTTP on")
	flags.StringVar(&a.path, "path", "/mcp", "the `path` to serve HTTP at")
	flags.StringVar(&a.client, "client", "", "for setup, the client's `name`: "+strings.Join(setup.Clients(), ", "))
	flags.BoolVar(&a.privileges, "privileges", false, "for doctor: print the least privileges that a firewall key needs for the toolsets")
	flags.BoolVar(&a.wait, "wait", false, "for expire: stay until every timed change has ended")
	flags.StringVar(&a.startedAs, keeper.Flag, "", "")
	flags.Lookup(keeper.Flag).Hidden = true
	flags.BoolVar(&a.version, "version", false, "print the version")
	flags.BoolVarP(&a.help, "help", "h", false, "print this help")
	if err := flags.Parse(args); err != nil {
		a.logf("%v. See --help", err)
		return exitInvalid
	}

	if a.transport != stdio && a.transport != streamableHTTP || a.transport == stdio && slices.ContainsFunc([]string{"host", "port", "path"}, flags.Changed) {
		a.logf("--transport is %s or %s, and --host, --port and --path go with the latter", stdio, streamableHTTP)
		return exitInvalid
	}

	run, args, env := command(serve), flags.Args(), config.NewEnv(environ)
	switch name := flags.Arg(0); {
	case a.help || name == "help":
		fmt.Fprintf(stdout, usage, flags.FlagUsages())
		return exitOK
	case a.version || name == "version":
		fmt.Fprintln(stdout, "homenet-mcp", version())
		return exitOK
	case name == "call":
		run, args = call, args[1:]
	case name == "tools":
		run, args = listTools, args[1:]
	case name == "service" && a.demo:
		a.logf("the demo ends with its process, so it has no service. Leave --demo out")
		return exitInvalid
	case slices.Equal(args, []string{"service", "install"}):
		run = installService(env)
	case slices.Equal(args, []string{"service", "uninstall"}):
		return a.uninstallService(env)
	case slices.Equal(args, []string{"service", "status"}):
		return a.serviceStatus()
	case name == "service":
		a.logf("service takes one of install, uninstall and status")
		return exitInvalid
	case len(args) > 1:
		a.logf("%q takes no arguments. See --help", name)
		return exitInvalid
	case name == "doctor":
		run = checkBoxes
	case name == "setup":
		run = setUp(env)
	case name == "expire":
		run = expire
	case name == keeper.Command && (a.startedAs == "" || a.startedAs == asService):
		run = keep
	case name == keeper.Command && a.startedAs == keeper.GoBetween:
		return a.relay()
	case name == keeper.Command:
		task, err := keeper.Receive(stdin)
		if err != nil {
			a.logf("%v", err)
			return exitInvalid
		}
		run, env = keepDetached(task.Box), task.Env
	case name != "":
		a.logf("unknown command %q. See --help", name)
		return exitInvalid
	}

	closeAll, err := a.open(env, flags.Arg(0))
	if err != nil {
		a.logLines(err.Error())
		if a.startedAs == keeper.Detached {
			keeper.Report(stdout, err.Error())
		}
		return exitInvalid
	}
	defer closeAll()
	a.catalog.Network.Shared = a.transport != stdio
	a.arrangeKeeping(flags.Arg(0), env)

	// A first signal lets writes under way finish, and a second one kills. A
	// client that has gone must not kill us halfway through a write either.
	signal.Ignore(syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)
	return run(ctx, a, args)
}

// open loads the settings and the catalog. For the commands that need only to
// know the tools, the demo stands in.
func (a *app) open(env config.Env, command string) (closeAll func(), err error) {
	switch {
	case command == "setup", a.startedAs == keeper.Detached: // the one reads the file itself, and the other is given its settings
	case a.envFile != "":
		err = env.AddFile(a.envFile)
	default:
		err = env.AddSaved()
	}
	if err != nil {
		return nil, err
	}
	if a.toolsets != "" {
		env["HOMENET_TOOLSETS"] = a.toolsets
	}
	if a.profile != "" {
		env["HOMENET_PROFILE"] = a.profile
	}
	stopDemo := func() {}
	standIn := a.demo || command == "setup" || command == "doctor" && a.privileges
	if !standIn {
		a.settings, err = config.Load(env)
	}
	if standIn || command == "tools" && errors.Is(err, config.ErrNoBox) {
		a.settings, stopDemo, err = startDemo(env)
	}
	if err == nil {
		a.catalog, err = server.Open(a.settings)
	}
	if err != nil {
		stopDemo()
		return nil, err
	}
	if dir := a.settings.StateDir; dir != "" {
		a.catalog.Audit(audit.To(dir, func(err error) { a.logf("warning: calls are not being recorded in the audit log: %v", err) }))
	}
	return func() {
		a.catalog.Close()
		stopDemo()
	}, nil
}

// release is set by the linker in `make dist`.
var release string

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
