package rules

import (
	"errors"
	"fmt"
	"iter"
	"net/netip"
	"slices"
	"strings"
	"unicode"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/jsontext"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// MaxBatch is the most entries that one call adds or removes.
const MaxBatch = 25_000

// ErrTooMany refuses a call with more than [MaxBatch] domains.
var ErrTooMany = fmt.Errorf("one call takes at most %d domains. Subscribe to a longer list with pihole_add_list", MaxBatch)

var (
	lineEnds  = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	urlsApart = strings.NewReplacer(",http://", " http://", ",https://", " https://")
)

// Lines returns the lines of the items that are not blank or comments, each
// with its number.
func Lines(items []string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		n := 0
		for _, item := range items {
			for line := range strings.SplitSeq(lineEnds.Replace(item), "\n") {
				n++
				line = strings.TrimFunc(line, func(r rune) bool { return unicode.IsSpace(r) || jsontext.Invisible(r) })
				if line != "" && line != "#" && !strings.HasPrefix(line, "# ") && !yield(n, line) {
					return
				}
			}
		}
	}
}

// A Pasted name is a domain, with or without what is below it.
type Pasted struct {
	Name       string
	Subdomains bool
	Exception  bool // written with @@
}

// Entry returns the entry that allows or denies the name.
func (p Pasted) Entry(of pihole.DomainType) Entry {
	if p.Subdomains {
		return Entry{Domain: withSubdomains(p.Name), Type: of, Kind: pihole.DomainKindRegex}
	}
	return Entry{Domain: p.Name, Type: of, Kind: pihole.DomainKindExact}
}

// errNotDNS marks a line that is valid in its own format and is no block or allow for DNS.
var errNotDNS = errors.New("not a DNS rule")

// A LineParser reads the lines of one paste.
type LineParser struct {
	abp bool // after an ABP header, "site.example/ad.js" is a rule and not a URL
}

// Parse reads a line of plain names, of a hosts file or of an ABP list.
func (p *LineParser) Parse(line string) ([]Pasted, error) {
	header := strings.HasPrefix(strings.ToLower(line), "[adblock")
	p.abp = p.abp || header
	if header || strings.ContainsAny(line[:1], "#!;") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```") {
		return nil, nil
	}
	fields := strings.Fields(urlsApart.Replace(line))
	if i := slices.IndexFunc(fields, func(f string) bool { return f[0] == '#' }); i >= 0 {
		fields = fields[:i]
	}
	if ip, err := netip.ParseAddr(fields[0]); err == nil && len(fields) > 1 {
		return parseHostsLine(ip, fields[1:])
	}
	if p.abp || browserRule(fields[0]) {
		return parseABP(fields[0])
	}
	mark := strings.TrimLeft(fields[0], "0123456789")
	if slices.Contains([]string{"-", "*", "•", ".", ")"}, mark) && len(fields) > 1 { // a bullet
		fields = fields[1:]
	}
	var names []Pasted
	for _, field := range fields {
		words := []string{field}
		if !strings.Contains(field, "/") { // a URL may hold commas
			words = strings.FieldsFunc(field, func(r rune) bool { return r == ',' || r == ';' })
		}
		for _, word := range words {
			if word = strings.Trim(word, "\"'`“”,"); word == "" {
				continue
			}
			bare, wildcard := strings.CutPrefix(word, "*.")
			name, err := dnsname.Parse(bare)
			if err != nil {
				return nil, err
			}
			names = append(names, Pasted{Name: name, Subdomains: wildcard})
		}
	}
	return names, nil
}

func parseHostsLine(ip netip.Addr, hosts []string) (names []Pasted, err error) {
	if !ip.IsUnspecified() && ip != netip.IPv6Loopback() && ip != netip.AddrFrom4([4]byte{127, 0, 0, 1}) {
		if ip.IsGlobalUnicast() {
			return nil, errNotDNS // a real address: a local record, not a block
		}
		return nil, nil
	}
	for _, host := range hosts {
		host, _, comment := strings.Cut(host, "#")
		// Every hosts file starts with names for the machine itself.
		if strings.Contains(host, ".") && !strings.EqualFold(host, "localhost.localdomain") && host != "0.0.0.0" {
			name, err := dnsname.Parse(host)
			if err != nil {
				return nil, err
			}
			names = append(names, Pasted{Name: name})
		}
		if comment {
			break
		}
	}
	return names, nil
}

func browserRule(field string) bool {
	if strings.HasPrefix(field, "http://") || strings.HasPrefix(field, "https://") {
		return false
	}
	return strings.ContainsAny(field[:1], "|/&?") || strings.HasPrefix(field, "@@") ||
		slices.ContainsFunc([]string{"##", "#@#", "#?#", "#$#"}, func(cosmetic string) bool { return strings.Contains(field, cosmetic) })
}

// parseABP takes ||name^ alone. A rule with a path or an option such as
// $third-party means less than the whole site, and must not become that.
func parseABP(rule string) ([]Pasted, error) {
	rule, exception := strings.CutPrefix(rule, "@@")
	rule, anchored := strings.CutPrefix(rule, "||")
	rule, whole := strings.CutSuffix(strings.TrimSuffix(strings.TrimSuffix(rule, "$important"), "|"), "^")
	name, err := dnsname.Parse(rule)
	if err != nil || !anchored || !whole || strings.ContainsAny(rule, "/:") {
		return nil, errNotDNS
	}
	return []Pasted{{name, true, exception}}, nil
}

// ParseEntries reads the domains argument of block and allow. It returns the
// lines that it skipped, and fails as a whole on a line that it cannot read.
func ParseEntries(items []string, of pihole.DomainType, regex, subdomains bool) (entries []Entry, skipped []string, err error) {
	var (
		parser LineParser
		bare   error
	)
	// Where a list marks its exceptions, its other ABP rules are blocks.
	marked := slices.ContainsFunc(items, func(item string) bool { return strings.Contains(item, "@@||") })
	for n, line := range Lines(items) {
		if len(entries) > MaxBatch {
			return nil, nil, ErrTooMany
		}
		if regex {
			if strings.ContainsFunc(line, unicode.IsControl) {
				return nil, nil, fmt.Errorf(`line %d: the regex has a control character; in JSON, write \b as \\b`, n)
			}
			entries = append(entries, Entry{Domain: line, Type: of, Kind: pihole.DomainKindRegex})
			continue
		}
		names, err := parser.Parse(line)
		opposite := of == pihole.DomainTypeDeny && len(names) > 0 && names[0].Exception || of == pihole.DomainTypeAllow && marked && strings.HasPrefix(line, "||")
		if opposite || errors.Is(err, errNotDNS) {
			skipped = append(skipped, line)
			continue
		} else if err != nil {
			return nil, nil, fmt.Errorf("nothing was changed: line %d: %w. For a pattern, set regex=true", n, err)
		}
		for _, p := range names {
			if !strings.Contains(p.Name, ".") && !p.Subdomains && bare == nil {
				bare = fmt.Errorf("nothing was changed: line %d: %s has no dot, so it looks like a heading. Remove it, "+
					"or send it alone if it is a name", n, tool.Quote(p.Name))
			}
			p.Subdomains = p.Subdomains || subdomains
			entries = append(entries, p.Entry(of))
		}
	}
	switch {
	case len(entries) > MaxBatch:
		return nil, nil, ErrTooMany
	case len(entries) > 1 && bare != nil:
		return nil, nil, bare
	case len(entries) == 0 && skipped != nil:
		return nil, nil, fmt.Errorf("no line is a rule that DNS can apply here: %s", tool.Some(skipped))
	case len(entries) == 0:
		return nil, nil, errors.New("domains holds no domain")
	}
	return entries, skipped, nil
}
