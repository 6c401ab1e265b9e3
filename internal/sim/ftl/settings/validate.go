package settings

import (
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/syntax"
)

// Validate applies the checks that FTL has for a key beyond its type.
func Validate(key string, value any, since69 bool) syntax.Problem {
	check := validator(key)
	if key == KeyCNAMEs && since69 {
		check = oneLine(checkCNAMEStrictly)
	}
	if check == nil {
		return ""
	}
	if text, isText := value.(string); isText {
		if p := check(text); p != "" {
			return syntax.Problemf("%s: %s", key, p)
		}
	}
	for i, item := range As[[]string](value) {
		if p := check(item); p != "" {
			return syntax.Problemf("%s[%d]: %s", key, i, p)
		}
	}
	return ""
}

func validator(key string) func(string) syntax.Problem {
	switch key {
	case KeyHosts:
		return oneLine(checkHostLine)
	case KeyCNAMEs:
		return oneLine(checkCNAME)
	case "dns.revServers":
		return oneLine(checkRevServer)
	case "dns.upstreams", "dns.interface", "dns.hostRecord", "dns.cache.rrtype", "dhcp.leaseTime", "dhcp.hosts", KeyLines:
		return oneLine(func(string) syntax.Problem { return "" })
	case "dns.domain.name", "webserver.domain":
		return checkDomain
	case "webserver.api.excludeClients", "webserver.api.excludeDomains":
		return checkRegex
	}
	return nil
}

func oneLine(then func(string) syntax.Problem) func(string) syntax.Problem {
	return func(text string) syntax.Problem {
		if strings.ContainsAny(text, "\r\n") {
			return "contains newline characters"
		}
		return then(text)
	}
}

// about quotes the text that a problem is about, without escaping it.
func about(what, text string) syntax.Problem { return syntax.Problem(what + ` ("` + text + `")`) }

func checkDomain(text string) syntax.Problem {
	if text != "" && !syntax.ValidDomain(text) {
		return about("not a valid domain", text)
	}
	return ""
}

func checkRegex(text string) syntax.Problem {
	if _, p := syntax.CompileRegex(text); p != "" {
		return about("not a valid regex", text) + ": " + p
	}
	return ""
}

// SplitHostLine splits a line of dns.hosts, which may end in a comment.
func SplitHostLine(line string) (address string, names []string) {
	fields := strings.Fields(line)
	if i := slices.IndexFunc(fields, func(f string) bool { return f[0] == '#' }); i >= 0 {
		fields = fields[:i]
	}
	if len(fields) == 0 {
		return "", nil
	}
	return fields[0], fields[1:]
}

func checkHostLine(line string) syntax.Problem {
	address, names := SplitHostLine(line)
	switch {
	case !syntax.IsAddress(address):
		return about("neither a valid IPv4 nor IPv6 address", address)
	case len(names) == 0:
		return about("entry does not have at least one hostname", line)
	}
	for _, name := range names {
		if !syntax.ValidDomain(name) {
			return about("invalid hostname", name)
		}
	}
	return ""
}

func checkCNAME(record string) syntax.Problem {
	fields := strings.Split(record, ",")
	if i := slices.Index(fields, ""); i >= 0 {
		return syntax.Problemf("contains an empty string at position %d", i)
	}
	if len(fields) < 2 {
		return "not a valid CNAME definition (too few elements)"
	}
	return ""
}

// checkCNAMEStrictly also looks at the names and the TTL.
func checkCNAMEStrictly(record string) syntax.Problem {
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
		if !syntax.ValidDomain(strings.TrimPrefix(strings.TrimSpace(name), "*.")) {
			return about("invalid name", name)
		}
	}
	return ""
}

func checkRevServer(entry string) syntax.Problem {
	fields := strings.Split(entry, ",")
	switch {
	case len(fields) < 3:
		return "entry does not have all required elements"
	case len(fields) > 4:
		return "too many elements"
	case fields[0] != "true" && fields[0] != "false":
		return about("<enabled> not a boolean", fields[0])
	case !syntax.ParseSubnet(fields[1]).IsValid():
		return about("<ip-address> neither a valid IPv4 nor IPv6 address", fields[1])
	case !isServer(fields[2]):
		return about("<server> neither a valid domain nor an IPv4 or IPv6 address", fields[2])
	case len(fields) == 4 && !syntax.ValidDomain(fields[3]):
		return about("specified <domain> not a valid domain", fields[3])
	}
	return ""
}

// isServer accepts an address or a name, with or without "#port".
func isServer(text string) bool {
	host, _, _ := strings.Cut(text, "#")
	return syntax.IsAddress(host) || syntax.ValidDomain(host)
}
