// Package live tests the built binary against real boxes, over MCP. Its tests
// have the build tag "live", and no default address: see docs/development.md.
package live
