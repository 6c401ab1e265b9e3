package setup

import (
	"encoding/json"
	"fmt"
	"runtime"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A launch is how a client starts the server. It holds paths, and no secret.
type launch struct {
	command   string
	args      []string
	tokenFile string
}

type client struct {
	name, where string
	entry       func(launch) string
	overHTTP    bool
}

var clients = []client{
	{name: "claude-desktop", entry: mcpServers, where: "Add this to claude_desktop_config.json (Settings > Developer > Edit Config), then quit and reopen Claude Desktop:"},
	{name: "claude-code", where: "Run this:", entry: func(l launch) string { return "claude mcp add --scope user homenet -- " + l.commandLine() }},
	{name: "cursor", entry: mcpServers, where: "Add this to ~/.cursor/mcp.json:"},
	{name: "vscode", where: `Add this to the file that the command "MCP: Open User Configuration" opens:`, entry: func(l launch) string {
		return under("servers", server{Type: "stdio", Command: rest.JSON(l.command), Args: l.args})
	}},
	{name: "opencode", where: "Add this to ~/.config/opencode/opencode.json:", entry: func(l launch) string {
		return under("mcp", server{Type: "local", Command: rest.JSON(append([]string{l.command}, l.args...))})
	}},
	{name: "open-webui", overHTTP: true, where: "Keep this command running, and add the server under Admin Settings > External Tools:", entry: func(l launch) string {
		return l.commandLine() + " --transport streamable-http\n\n" +
			"Type: MCP (Streamable HTTP)\nURL:  http://127.0.0.1:8000/mcp\nAuth: Bearer, with the token in " + l.tokenFile + "\n\n" +
			"If Open WebUI runs in Docker, add --host 0.0.0.0 to the command and put host.docker.internal in the URL."
	}},
	{name: "home-assistant", overHTTP: true, where: "Keep this command running, and add the integration Model Context Protocol under Settings > Devices & services:", entry: func(l launch) string {
		return l.commandLine() + " --transport streamable-http --host 0.0.0.0\n\n" +
			"URL: http://ADDRESS:8000/mcp/TOKEN\n\nADDRESS is that of this machine, and TOKEN is the text in " + l.tokenFile
	}},
}

// Clients returns the names of the clients that an entry can be printed for.
func Clients() []string { return slice.Each(clients, func(c client) string { return c.name }) }

// findClient takes a name as people write it, such as "VS Code". No name is the first.
func findClient(name string) (client, error) {
	squash := strings.NewReplacer(" ", "", "-", "", "_", "").Replace
	for _, c := range clients {
		if name == "" || strings.EqualFold(squash(name), squash(c.name)) {
			return c, nil
		}
	}
	return client{}, fmt.Errorf("the client must be one of %s", strings.Join(Clients(), ", "))
}

type server struct {
	Type    string          `json:"type,omitempty"`
	Command json.RawMessage `json:"command"`
	Args    []string        `json:"args,omitempty"`
}

func mcpServers(l launch) string {
	return under("mcpServers", server{Command: rest.JSON(l.command), Args: l.args})
}

func under(key string, s server) string {
	text, _ := json.MarshalIndent(map[string]map[string]server{key: {"homenet": s}}, "", "  ") // these types always encode
	return string(text)
}

// commandLine quotes for the system's usual shell.
func (l launch) commandLine() string {
	return strings.Join(slice.Each(append([]string{l.command}, l.args...), func(word string) string {
		switch {
		case strings.Trim(strings.ToLower(word), "abcdefghijklmnopqrstuvwxyz0123456789/._-") == "":
			return word
		case runtime.GOOS == "windows":
			return `"` + word + `"`
		}
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}), " ")
}
