package ftl

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

// validate applies the checks that FTL has for a key beyond its type.
func (s *Server) validate(key string, value any) problem {
	check := validator(key)
	if key == keyCNAMEs && s.since(V69) {
		check = oneLine(checkCNAMEStrictly)
	}
	if check == nil {
		return ""
	}
	if text, isText := value.(string); isText {
		if p := check(text); p != "" {
			return problemf("%s: %s", key, p)
		}
	}
	for i, item := range as[[]string](value) {
		if p := check(item); p != "" {
			return problemf("%s[%d]: %s", key, i, p)
		}
	}
	return ""
}

func validator(key string) func(string) problem {
	switch key {
	case keyHosts:
		return oneLine(checkHostLine)
	case keyCNAMEs:
		return oneLine(checkCNAME)
	case "dns.revServers":
		return oneLine(checkRevServer)
	case "dns.upstreams", "dns.interface", "dns.hostRecord", "dns.cache.rrtype", "dhcp.leaseTime", "dhcp.hosts", keyLines:
		return oneLine(func(string) problem { return "" })
	case "dns.domain.name", "webserver.domain":
		return checkDomain
	case "webserver.api.excludeClients", "webserver.api.excludeDomains":
		return checkRegex
	}
	return nil
}

func oneLine(then func(string) problem) func(string) problem {
	return func(text string) problem {
		if strings.ContainsAny(text, "\r\n") {
			return "contains newline characters"
		}
		return then(text)
	}
}

// about quotes the text that a problem is about, without escaping it.
func about(what, text string) problem { return problem(what + ` ("` + text + `")`) }

func checkDomain(text string) problem {
	if text != "" && !validDomain(text) {
		return about("not a valid domain", text)
	}
	return ""
}

func checkRegex(text string) problem {
	if _, p := compileRegex(text); p != "" {
		return about("not a valid regex", text) + ": " + p
	}
	return ""
}

// splitHostLine splits a line of dns.hosts, which may end in a comment.
func splitHostLine(line string) (address string, names []string) {
	fields := strings.Fields(line)
	if i := slices.IndexFunc(fields, func(f string) bool { return f[0] == '#' }); i >= 0 {
		fields = fields[:i]
	}
	if len(fields) == 0 {
		return "", nil
	}
	return fields[0], fields[1:]
}

func checkHostLine(line string) problem {
	address, names := splitHostLine(line)
	switch {
	case !isAddress(address):
		return about("neither a valid IPv4 nor IPv6 address", address)
	case len(names) == 0:
		return about("entry does not have at least one hostname", line)
	}
	for _, name := range names {
		if !validDomain(name) {
			return about("invalid hostname", name)
		}
	}
	return ""
}

func checkCNAME(record string) problem {
	fields := strings.Split(record, ",")
	if i := slices.Index(fields, ""); i >= 0 {
		return problemf("contains an empty string at position %d", i)
	}
	if len(fields) < 2 {
		return "not a valid CNAME definition (too few elements)"
	}
	return ""
}

// checkCNAMEStrictly also looks at the names and the TTL.
func checkCNAMEStrictly(record string) problem {
	if p := checkCNAME(record); p != "" {
		return p
	}
	names := strings.Split(record, ",")
	if ttl := names[len(names)-1]; len(names) > 2 && strings.Trim(ttl, "0123456789") == "" {
		if _, err := strconv.ParseInt(ttl, 10, 32); err != nil {
			return about("TTL too large", ttl)
		}
	}
	for _, name := range names {
		if !validDomain(strings.TrimPrefix(strings.TrimSpace(name), "*.")) {
			return about("invalid name", name)
		}
	}
	return ""
}

func checkRevServer(entry string) problem {
	fields := strings.Split(entry, ",")
	switch {
	case len(fields) < 3:
		return "entry does not have all required elements"
	case len(fields) > 4:
		return "too many elements"
	case fields[0] != "true" && fields[0] != "false":
		return about("<enabled> not a boolean", fields[0])
	case !parseSubnet(fields[1]).IsValid():
		return about("<ip-address> neither a valid IPv4 nor IPv6 address", fields[1])
	case !isServer(fields[2]):
		return about("<server> neither a valid domain nor an IPv4 or IPv6 address", fields[2])
	case len(fields) == 4 && !validDomain(fields[3]):
		return about("specified <domain> not a valid domain", fields[3])
	}
	return ""
}

func isAddress(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil
}

// isServer accepts an address or a name, with or without "#port".
func isServer(text string) bool {
	host, _, _ := strings.Cut(text, "#")
	return isAddress(host) || validDomain(host)
}
