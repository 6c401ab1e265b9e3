package pihole

import (
	"slices"
	"strings"
)

// Nothing in FTL's config says which settings decide its answers. All of the dns
// section is taken to, so that a key of a later release is not missed, except
// those that only log, size a cache, or describe the machine itself.

var (
	answerKeysElsewhere = []string{
		"misc.dnsmasq_lines", "misc.etc_dnsmasq_d",
		// These decide whether a client row that has a host name or a MAC finds its device.
		"resolver.resolveIPv4", "resolver.resolveIPv6", "resolver.macNames", "resolver.networkNames", "database.network.parseARPcache",
	}
	dnsKeysWithoutAnswers = []string{
		"dns.port", "dns.interface", "dns.listeningMode", "dns.queryLogging", "dns.showDNSSEC", "dns.cache.size", "dns.cache.rrtype",
		"dns.reply.host.force4", "dns.reply.host.force6", "dns.reply.host.IPv4", "dns.reply.host.IPv6",
	}
)

// DecidesAnswers reports whether two Pi-holes that differ in a key can answer the same query differently.
func DecidesAnswers(key string) bool {
	return slices.Contains(answerKeysElsewhere, key) || strings.HasPrefix(key, "dns.") && !slices.Contains(dnsKeysWithoutAnswers, key)
}
