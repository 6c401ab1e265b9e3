package verdict

import (
	"context"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/instance"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// reversal returns the narrowest call that unblocks a blocked name, or blocks any other.
func (v Verdict) reversal(name, client string) *report.Fix {
	scope := " for this device only"
	if client == "" {
		scope = " for the default group"
	}
	inTheWay := v.disabled(DenyExact, name)
	switch {
	case v.Blocks():
		return exactly([]string{name}, client, v.disabled(allowExact, name) != nil).Fix().For("allow it" + scope)
	case v.By != nil && v.By.Sort < DenyExact: // no deny entry outranks an allow entry
		return v.By.Disabling()
	case v.By != nil && v.By.Sort == AllowList && inTheWay != nil: // no regex outranks an allow list
		return Removal(rules.Entry{ID: inTheWay.ID}).For("delete the disabled entry that is in the way of pihole_block_domain")
	}
	return tools.PiholeBlockDomainArgs(exactly([]string{name}, client, inTheWay != nil)).Fix().For("block it" + scope)
}

// AllowAll returns one call that allows the explained names and the services, and no other, for a client.
func AllowAll(blocked []Explanation, client string, services ...string) *report.Fix {
	names := slice.Distinct(slice.Each(blocked, func(e Explanation) string { return e.name }))
	if len(names) == 0 && len(services) > 0 {
		names = nil
	}
	asRegexes := slices.ContainsFunc(blocked, func(e Explanation) bool { return e.verdict.disabled(allowExact, e.name) != nil })
	args := exactly(names, client, asRegexes)
	args.Services = services
	return args.Fix()
}

// HasDisabledAllow reports whether an allow of these domains with their subdomains would have to revive a disabled entry.
// It reads the entries, since FTL's search leaves out disabled regexes.
func HasDisabledAllow(ctx context.Context, b *instance.Pihole, domains []string) (bool, error) {
	reply, err := b.API().ListDomains(ctx)
	return slices.ContainsFunc(reply.Domains, func(d pihole.Domain) bool {
		parent, ok := rules.ParentOf(d.Domain)
		return ok && !d.Enabled && d.Type == pihole.DomainTypeAllow && slices.Contains(domains, parent)
	}), err
}

// disabled returns the disabled entry of that sort for a name, if there is one.
// Reusing it would revive it for its other groups, so a fix takes a regex instead.
func (v Verdict) disabled(sort Sort, name string) *Match {
	if i := slices.IndexFunc(v.others, func(m Match) bool { return m.Sort == sort && m.Match == name && !m.Enabled }); i >= 0 {
		return &v.others[i]
	}
	return nil
}

// exactly returns the arguments for entries that match these names and no other.
func exactly(names []string, client string, asRegexes bool) tools.PiholeAllowDomainArgs {
	if asRegexes {
		names = slice.Each(names, report.Exactly)
	}
	return tools.PiholeAllowDomainArgs{Domains: names, Regex: asRegexes, Client: client}
}

// Removal returns the call that deletes an entry.
func Removal(e rules.Entry) *report.Fix {
	return tools.PiholeRemoveDomainsArgs{Domains: []string{rules.IDText(e.ID)}}.Fix()
}
