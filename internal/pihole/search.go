package pihole

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/verdict"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/history"
)

// SearchDomain implements pihole_search_domain.
func (b *Box) SearchDomain(ctx context.Context, args tools.PiholeSearchDomainArgs) (page tool.Page[tools.PiholeSearchDomainRow], err error) {
	name, err := dnsname.Parse(args.Domain)
	if err != nil && !args.Partial {
		return page, err
	} else if args.Partial && !strings.Contains(args.Domain, "/") {
		name = strings.ToLower(strings.Trim(args.Domain, " *"))
	}
	const most = 10_000 // FTL's limit for each sort of match
	page.Paging = args.Paging
	n := min(most, max(100, args.Offset+args.Limit+1))
	term, recheck := name, args.Partial && history.MatchesTooMuch(name)
	if recheck {
		term, n = history.Widen(name), most
	}
	reply, err := b.API().Search(ctx, term, pihole.SearchParams{Partial: args.Partial, N: int64(n)})
	if err != nil {
		return page, err
	}
	total := int(reply.Search.Results.Total)
	if recheck {
		total -= dropLookalikes(&reply, name)
	}
	book, err := b.GroupBook(ctx)
	if err != nil {
		return page, err
	}
	names := book.Names
	page.Notes = tool.Caveat(book.Ends.Unread)
	for _, d := range reply.Search.Domains {
		page.Add(tools.PiholeSearchDomainRow{
			Source: string(d.Kind) + " entry", Type: string(d.Type), Match: d.Domain, ID: d.ID, Enabled: d.Enabled, Groups: names.Of(d.Groups), Comment: d.Comment,
			Ends: book.Ends.Of(rules.FoundEntry(d, names)),
		})
	}
	for _, l := range reply.Search.Gravity {
		page.Add(tools.PiholeSearchDomainRow{
			Source: "list", Type: string(l.Type), Match: l.Domain, List: l.Address, ID: l.ID, Enabled: l.Enabled, Groups: names.Of(l.Groups), Comment: l.Comment,
		})
	}
	// N cuts the rows, and not the counts.
	if total > page.Total && n < most {
		page.Total = total
	} else if total > page.Total {
		page.Notef("FTL returns only these of %d matches. Search for more of the name.", total)
	}
	return page, nil
}

// dropLookalikes removes the rows that FTL found only by reading a character of text as a wildcard, and returns how many.
func dropLookalikes(reply *pihole.SearchReply, text string) int {
	like := regexp.MustCompile("(?is)" + strings.NewReplacer("_", ".", "%", ".*").Replace(regexp.QuoteMeta(history.Widen(text))))
	lookalike := func(match string) bool { return like.MatchString(match) && !tool.Contains(text, match) }
	s := &reply.Search
	had := len(s.Domains) + len(s.Gravity)
	s.Domains = slices.DeleteFunc(s.Domains, func(d pihole.SearchDomain) bool { return lookalike(d.Domain) })
	s.Gravity = slices.DeleteFunc(s.Gravity, func(l pihole.SearchGravityItem) bool { return lookalike(l.Domain) })
	return had - len(s.Domains) - len(s.Gravity)
}

// ExplainDomain implements pihole_explain_domain. It judges a query as FTL would, without sending it.
func (b *Box) ExplainDomain(ctx context.Context, args tools.PiholeExplainDomainArgs) (tool.Result, error) {
	name, err := dnsname.Parse(args.Domain)
	if err != nil {
		return nil, fmt.Errorf("domain: %w", err)
	}
	qtype, err := verdict.ParseQueryType(args.Type)
	if err != nil {
		return nil, err
	}
	x, err := verdict.NewExplainer(ctx, b.Pihole, args.Client)
	if err != nil {
		return nil, err
	}
	return x.Explain(ctx, name, qtype, true)
}
