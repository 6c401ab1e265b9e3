// Homenet-mcp lets an assistant run a network's Pi-hole and OPNsense firewall over MCP.
package main

import (
	"io"
	"log"
	"os"
	_ "time/tzdata" // for TZ in a container that has no zone files

	"github.com/homenetmcp/homenet-mcp/internal/cli"
)

func main() {
	log.SetOutput(io.Discard) // net/http would quote there whatever a box sends unasked
	os.Exit(cli.Main(os.Args[1:], os.Environ(), os.Stdin, os.Stdout, os.Stderr))
}
