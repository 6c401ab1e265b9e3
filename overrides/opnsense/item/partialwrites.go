package item

import (
	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// A set changes only the fields that it is sent, but some controllers first read
// a field of the request, and take its absence for an empty value:
//
//	wireguard/client/set_client  {"client":{"keepalive":"25"}}    takes the peer out of every instance
//	firewall/category/set_item   {"category":{"color":"ff0000"}}  renames the category to nothing in the rules that use it
//
// A route without its network is taken out of the routing table at the next
// reload, and a Dnsmasq option without its type is a PHP error.

// AlwaysSent returns the field that every request to a set operation must hold, or "".
func AlwaysSent(set *rest.Operation) string {
	switch set {
	case opnsense.ModelPeer.Set:
		return field.PeerServers
	case opnsense.ModelCategory.Set:
		return field.CategoryName
	case opnsense.ModelRoute.Set:
		return field.RouteNetwork
	case opnsense.ModelDnsmasqOption.Set:
		return field.DnsmasqOptionType
	}
	return ""
}
