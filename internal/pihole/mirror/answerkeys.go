package mirror

import (
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
)

// Nothing in FTL's config says which settings decide its answers. All of the dns
// section is taken to, so that a key of a later release is not missed, except
// those that only log, size a cache, or describe the machine itself.

var (
	answerKeysElsewhere = []string{
		pihole.KeyMiscDnsmasqLines, pihole.KeyMiscEtcDnsmasqD,
		// These decide whether a client row that has a host name or a MAC finds its device.
		pihole.KeyResolverResolveIPv4, pihole.KeyResolverResolveIPv6, pihole.KeyResolverMACNames,
		pihole.KeyResolverNetworkNames, pihole.KeyDatabaseNetworkParseARPcache,
	}
	dnsKeysWithoutAnswers = []string{
		pihole.KeyDNSPort, pihole.KeyDNSInterface, pihole.KeyDNSListeningMode, pihole.KeyDNSQueryLogging,
		pihole.KeyDNSShowDNSSEC, pihole.KeyDNSCacheSize, pihole.KeyDNSCacheRrtype,
		pihole.KeyDNSReplyHostForce4, pihole.KeyDNSReplyHostForce6, pihole.KeyDNSReplyHostIPv4, pihole.KeyDNSReplyHostIPv6,
	}
)

// decidesAnswers reports whether two Pi-holes that differ in a key can answer the same query differently.
func decidesAnswers(key string) bool {
	return slices.Contains(answerKeysElsewhere, key) || strings.HasPrefix(key, "dns.") && !slices.Contains(dnsKeysWithoutAnswers, key)
}
