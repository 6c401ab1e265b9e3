package testbed

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/server"
)

// Build compiles homenet-mcp and returns the binary's path.
func Build(t testing.TB) string {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "homenet-mcp.exe")
	build := exec.CommandContext(t.Context(), "go", "build", "-o", binary, "github.com/homenetmcp/homenet-mcp/cmd/homenet-mcp")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return binary
}

// Root returns the top directory of the checkout.
func Root(t testing.TB) string {
	t.Helper()
	goMod, err := exec.CommandContext(t.Context(), "go", "env", "GOMOD").Output()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Dir(string(goMod))
}

// Environ returns env in the form of [os.Environ].
func Environ(env config.Env) []string {
	environ := []string{}
	for name, value := range env {
		environ = append(environ, name+"="+value)
	}
	return environ
}

// Transports are the two ways to a catalog, each through a real MCP client.
var Transports = map[string]func(testing.TB, *server.Catalog) mcp.Transport{
	"stdio": func(t testing.TB, c *server.Catalog) mcp.Transport {
		client, end := net.Pipe()
		go func() {
			defer end.Close()
			_ = c.MCP(server.Info{}).Run(context.WithoutCancel(t.Context()), server.Stdio{In: end, Out: end})
		}()
		return &mcp.IOTransport{Reader: client, Writer: client}
	},
	"http": func(t testing.TB, c *server.Catalog) mcp.Transport {
		return &mcp.StreamableClientTransport{Endpoint: Serve(t, server.HTTP{Path: "/", Sessions: c.Asks()}.Handler(c.MCP(server.Info{})))}
	},
}

// Connect makes an MCP handshake over a transport, and returns a Caller for the session.
func Connect(t testing.TB, transport mcp.Transport, opts *mcp.ClientOptions) (Caller, *mcp.ClientSession) {
	t.Helper()
	return ConnectAt(t, "", transport, opts)
}

// ConnectAt is Connect for a client of one protocol revision.
func ConnectAt(t testing.TB, revision string, transport mcp.Transport, opts *mcp.ClientOptions) (Caller, *mcp.ClientSession) {
	t.Helper()
	// Not the test's context, which ends before its clean-up calls are made.
	ctx := context.WithoutCancel(t.Context())
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test", Version: "1"}, opts).Connect(ctx, transport, &mcp.ClientSessionOptions{ProtocolVersion: revision})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = session.Close() })
	return Caller{t, func(name string, args Args) (string, bool) {
		params := &mcp.CallToolParams{Name: name, Arguments: args}
		params.SetProgressToken(name)
		result, err := session.CallTool(ctx, params)
		if err != nil {
			return fmt.Sprint("protocol error: ", err), false
		}
		return result.Content[0].(*mcp.TextContent).Text, !result.IsError
	}}, session
}
