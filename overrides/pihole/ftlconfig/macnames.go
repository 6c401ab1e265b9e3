package ftlconfig

import (
	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
)

// The help of resolver.macNames speaks only of host names, but FTL also skips every client
// row that is a MAC while it is off (get_client_groupids in database/gravity-db.c):
//
//	{"config":{"resolver":{"resolveIPv4":true,"macNames":false,…}}}
//
// Releases without the key always match by MAC.

// IgnoresMACs reports whether a Pi-hole with this config matches no client row by MAC.
func IgnoresMACs(config gjson.Result) bool {
	return config.Get(pihole.KeyResolverMACNames).Type == gjson.False
}
