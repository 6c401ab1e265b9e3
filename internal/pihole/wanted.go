package pihole

import (
	"errors"
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/services"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// wantedEntries returns the entries that the domains and services of a block or an allow stand for,
// and the notes for its result.
func (b *Box) wantedEntries(of pihole.DomainType, args tools.PiholeBlockDomainArgs) (wanted []rules.Entry, notes []string, err error) {
	if len(args.Domains)+len(args.Services) == 0 {
		return nil, nil, errors.New("domains or services is required")
	}
	if len(args.Domains) > 0 {
		var skipped []string
		if wanted, skipped, err = rules.ParseEntries(args.Domains, of, args.Regex, args.Subdomains); err != nil {
			return nil, nil, err
		}
		if skipped != nil {
			notes = append(notes, fmt.Sprintf("Skipped %d lines that DNS cannot apply here: %s.", len(skipped), tool.Some(skipped)))
		}
	}
	if len(args.Services) == 0 {
		return wanted, notes, nil
	}
	catalog, err := services.Load(b.ServicesFile)
	if err != nil {
		return nil, nil, err
	}
	found, err := catalog.Resolve(args.Services)
	if err != nil {
		return nil, nil, fmt.Errorf("services: %w", err)
	}
	for _, s := range found {
		domains := s.Domains
		if of == pihole.DomainTypeAllow {
			domains = s.AllDomains()
		}
		entries, _, err := rules.ParseEntries(domains, of, false, true)
		if err != nil {
			return nil, nil, fmt.Errorf("services: %s: %w", tool.Quote(s.Name), err)
		}
		for _, e := range entries {
			e.Comment = s.Name
			if !slices.ContainsFunc(wanted, func(have rules.Entry) bool { return have.Domain == e.Domain && have.Kind == e.Kind }) {
				wanted = append(wanted, e)
			}
		}
	}
	return wanted, append(notes, serviceNotes(of, found)...), nil
}

// serviceNotes says which services a call is for, and what else it reaches.
func serviceNotes(of pihole.DomainType, found []services.Service) []string {
	notes := []string{"This is for " + tool.Some(slice.Each(found, func(s services.Service) string { return s.Name })) + ", with subdomains."}
	var shared []string
	for _, s := range found {
		if of == pihole.DomainTypeAllow {
			shared = append(shared, s.Needs...)
		} else if s.Note != "" {
			notes = append(notes, s.Name+": "+s.Note)
		}
	}
	if shared != nil {
		notes = append(notes, "It also allows these, which other products use too: "+tool.Some(slice.Distinct(shared))+".")
	}
	return notes
}
