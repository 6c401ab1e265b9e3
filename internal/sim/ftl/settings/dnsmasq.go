package settings

import (
	"cmp"
	"net"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/syntax"
)

// dnsmasqOptions are the common options that misc.dnsmasq_lines may set.
const dnsmasqOptions = `addn-hosts address alias all-servers bind-dynamic bind-interfaces bogus-nxdomain bogus-priv
	cname conf-dir conf-file dhcp-boot dhcp-host dhcp-match dhcp-option dhcp-range dhcp-script dns-forward-max domain
	edns-packet-max except-interface filter-AAAA host-record interface listen-address local local-ttl max-cache-ttl
	min-cache-ttl mx-host no-negcache ptr-record rebind-domain-ok rev-server server srv-host stop-dns-rebind
	strict-order txt-record`

// CheckDnsmasq is the syntax check that a config passes before a restart.
func CheckDnsmasq(cfg Config) syntax.Problem {
	return cmp.Or(checkUpstreams(cfg), checkCNAMEs(cfg), checkDHCP(cfg), checkLines(cfg))
}

// atLine words an error of dnsmasq's. The line number is made up.
func atLine(what string, index int, line string) syntax.Problem {
	return syntax.Problemf(`dnsmasq: %s at line %d of /etc/pihole/dnsmasq.conf.temp: "%s"`, what, 90+index, line)
}

func checkUpstreams(cfg Config) syntax.Problem {
	for i, server := range cfg.List("dns.upstreams") {
		if !isServer(server) {
			return atLine("Name or service not known", i, "server="+server)
		}
	}
	return ""
}

// SplitCNAME splits "alias[,alias],target[,ttl]".
func SplitCNAME(record string) (aliases []string, target string) {
	fields := strings.Split(strings.ToLower(record), ",")
	if _, err := strconv.Atoi(fields[len(fields)-1]); err == nil && len(fields) > 2 {
		fields = fields[:len(fields)-1]
	}
	return fields[:len(fields)-1], fields[len(fields)-1]
}

func checkCNAMEs(cfg Config) syntax.Problem {
	targets := map[string]string{}
	for i, record := range cfg.List(KeyCNAMEs) {
		aliases, target := SplitCNAME(record)
		for _, alias := range aliases {
			if targets[alias] != "" {
				return atLine("duplicate CNAME", i, "cname="+record)
			}
			targets[alias] = target
			for name := target; name != ""; name = targets[name] {
				if name == alias {
					return syntax.Problem("dnsmasq: CNAME loop involving " + alias)
				}
			}
		}
	}
	return ""
}

// checkDHCP lets any nonsense through while DHCP is off.
func checkDHCP(cfg Config) syntax.Problem {
	if !cfg.Flag("dhcp.active") {
		return ""
	}
	for _, name := range []string{"start", "end", "router"} {
		if cfg.Text("dhcp."+name) == "" {
			return syntax.Problemf("DHCP %s address is not valid", name)
		}
	}
	reserved := map[string]bool{}
	for i, host := range cfg.List("dhcp.hosts") {
		for field := range strings.SplitSeq(host, ",") {
			switch {
			case reserved[field]:
				return atLine("duplicate dhcp-host IP address "+field, i, "dhcp-host="+host)
			case syntax.IsAddress(field):
				reserved[field] = true
			case strings.IndexByte(field, ':') == 2 && !strings.HasPrefix(field, "id:") && !isMAC(strings.ReplaceAll(field, "*", "00")):
				return atLine("bad hex constant", i, "dhcp-host="+host)
			}
		}
	}
	return ""
}

func isMAC(text string) bool {
	_, err := net.ParseMAC(text)
	return err == nil
}

func checkLines(cfg Config) syntax.Problem {
	known := strings.Fields(dnsmasqOptions)
	for i, line := range cfg.List(KeyLines) {
		switch option, _, _ := strings.Cut(line, "="); {
		case option == "cache-size" || option == "port": // FTL has set them already
			return atLine("illegal repeated keyword", i, line)
		case option != "" && option[0] != '#' && !slices.Contains(known, option):
			return atLine("bad option", i, line)
		}
	}
	return ""
}

// KillsResolver reports whether a config that passes the syntax check still
// keeps dnsmasq from starting, by binding to an interface that is not there.
func KillsResolver(cfg Config) bool {
	lines := cfg.List(KeyLines)
	return slices.Contains(lines, "bind-interfaces") && slices.ContainsFunc(lines, func(line string) bool {
		name, found := strings.CutPrefix(line, "interface=")
		return found && name != HostInterface && name != "lo"
	})
}

// HostInterface is the Pi-hole's own network interface.
const HostInterface = "eth0"
