// Homenet-mcp lets an assistant run a network's Pi-hole and OPNsense firewall over MCP.
package main

import (
	"os"

	"github.com/homenetmcp/homenet-mcp/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], os.Environ(), os.Stdin, os.Stdout, os.Stderr))
}
