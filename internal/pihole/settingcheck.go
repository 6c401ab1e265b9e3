package pihole

import (
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"unicode"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// longestValue leaves room for an option's name. Older releases of dnsmasq read what follows the first 1,024 bytes of a line as a new option.
const longestValue = 1000

// planned returns the config as it will be with all of the change's edits.
func (tx *configTx) planned() ftl.Config {
	after := maps.Clone(tx.config)
	for _, e := range tx.Edits() {
		after[e.After.Name] = e.After.value()
	}
	return after
}

// checkValue refuses a value that stops FTL or cuts this server off, and declares the risk of one that harms the network.
func (tx *configTx) checkValue(e change.Edit[setting]) error {
	name, after := e.After.Name, tx.planned()
	for _, text := range ftl.Missing(e.After.items(), e.Before.items()) {
		// Up to 6.4.1 a line break in a value starts a new line of dnsmasq's config.
		if strings.ContainsFunc(text, unicode.IsControl) {
			return fmt.Errorf("a value of %s cannot hold a line break or another control character", name)
		}
		if len(text) > longestValue && name != pihole.KeyDNSHosts {
			return fmt.Errorf("a value of %s can have at most %d bytes", name, longestValue)
		}
	}
	hazards := ftl.Hazards(name, after, tx.machine)
	for _, h := range hazards {
		if h.Effect == ftl.StopsFTL {
			return fmt.Errorf("this value of %s is refused: %s", name, h.Reason)
		}
		if host := tx.cutOffBy(h.Effect, after); host != "" {
			return fmt.Errorf("this value of %s is refused: %s. This server reaches a box by the name %s, so it could not undo that. Use the Pi-hole's web interface", name, h.Reason, host)
		}
	}
	if key := ftl.Key(name); len(hazards) > 0 {
		tx.Riskf("this value of %s is risky: %s", name, hazards[0].Reason)
	} else if key.Class == rest.Confirm {
		tx.Riskf("%s is a risky setting: %s", name, key.Reason)
	}
	if err := tx.keepsOwnNamesLocal(name, after); err != nil {
		return err
	}
	if name == pihole.KeyDNSCNAMERecords {
		tx.checkAliasTTLs(e)
	}
	if err := tx.checkReservations(e, after); err != nil {
		return err
	}
	return tx.warnOfDeadAliases(after)
}

// cutOffBy returns the name of a box that this server could no longer look up, or "".
func (tx *configTx) cutOffBy(effect ftl.Effect, after ftl.Config) string {
	for _, host := range tx.box.Hosts {
		if _, err := netip.ParseAddr(host); err == nil || host == "localhost" {
			continue
		}
		if effect == ftl.StopsDNS || effect == ftl.StopsForwarding && !localNamesOf(after).resolves(host) && len(forwarders(after, host)) == 0 {
			return host
		}
	}
	return ""
}

// keepsOwnNamesLocal refuses a change to who answers for a box's name: the Pi-hole itself, or a server for that domain.
func (tx *configTx) keepsOwnNamesLocal(key string, after ftl.Config) error {
	for _, host := range tx.own {
		is := localNamesOf(after).resolves(host)
		lost := !is && localNamesOf(tx.config).resolves(host)
		if lost || !is && !slices.Equal(forwarders(tx.config, host), forwarders(after, host)) {
			return fmt.Errorf("this change to %s is refused: it alters who answers for %s, which is how this server reaches a box. Use the Pi-hole's web interface", key, host)
		}
	}
	return nil
}

// forwarders returns the servers that are asked for a name in place of the usual upstreams. An empty one stands for none at all.
func forwarders(c ftl.Config, name string) (servers []string) {
	covers := func(domain string) bool {
		domain = strings.Trim(bare(domain), ".")
		return domain == "#" || within(name, domain) || domain == "" && !strings.Contains(name, ".")
	}
	for _, item := range c.Items(pihole.KeyDNSUpstreams) { // "/lan/home/10.0.0.1"
		if parts := strings.Split(strings.TrimSpace(item), "/"); len(parts) > 2 && slices.ContainsFunc(parts[1:len(parts)-1], covers) {
			servers = append(servers, parts[len(parts)-1])
		}
	}
	for _, item := range activeRevServers(c) { // "true,10.0.0.0/24,10.0.0.1,lan"
		if parts := strings.Split(item, ","); len(parts) > 3 && (covers(parts[3]) || !c[pihole.KeyDNSDomainNeeded].Bool() && covers("")) {
			servers = append(servers, parts[2])
		}
	}
	return union(servers)
}

func activeRevServers(c ftl.Config) []string {
	return slices.DeleteFunc(c.Items(pihole.KeyDNSRevServers), func(item string) bool {
		return !strings.HasPrefix(item, "true,") && !strings.HasPrefix(item, "1,")
	})
}

// within reports whether a name is a domain or lies below it.
func within(name, domain string) bool {
	return domain != "" && strings.HasSuffix("."+name, "."+domain)
}
