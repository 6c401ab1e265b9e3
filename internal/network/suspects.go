package network

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/stats"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/verdict"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/services"
	"github.com/homenetmcp/homenet-mcp/internal/services/rule"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A suspect is a DNS question that Pi-hole blocked for a device while something was broken.
type suspect struct {
	question
	status       string      // of its latest lookup, if that was blocked
	blocks       []time.Time // since the trouble began
	firstBlocked time.Time
	lastAnswered time.Time // before it was first blocked; zero if it never was

	score        int
	reasons      []string
	service      string // the id of the one that uses the name
	probe        bool   // it is a domain of the wanted service, and was not seen blocked
	wanted       bool   // it is a name of the destination
	accompanies  bool   // it is asked for together with the destination, and is no other service's
	newlyBlocked bool

	standing standing
	verdict  verdict.Explanation
}

// A question has a type and a Pi-hole, since a name can be blocked for one and answered for another.
type question struct{ domain, qtype, instance string }

// The weights of the evidence, and the scores from which a suspect is shown as likely or possible.
const (
	isWanted, newlyBlocked, blockedToday, sameSite, retried, nearWanted, newlyAsked = 8, 5, 3, 3, 2, 2, 1

	likely, possible = 5, 3
)

// suspects ranks the names whose latest lookup was blocked, likeliest first.
// The lookups reach back before since, to show what is normal. wanted may be zero.
func suspects(lookups []stats.Lookup, since time.Time, wanted site, catalog *services.Catalog) (ranked []*suspect) {
	asked := map[question]*suspect{}
	var visits []time.Time // answered lookups of the wanted site
	for _, l := range lookups {
		q := question{l.Domain, l.Type, l.Instance}
		if asked[q] == nil {
			asked[q] = &suspect{question: q}
		}
		asked[q].note(l, since)
		if !l.Blocked && !l.Time.Before(since) && wanted.has(l.Domain) {
			visits = append(visits, l.Time)
		}
	}
	all := slices.DeleteFunc(slices.Collect(maps.Values(asked)), func(s *suspect) bool { return s.blocks == nil || s.status == "" })
	if wanted.name != "" && !slices.ContainsFunc(all, func(s *suspect) bool { return s.domain == wanted.name }) {
		// The log lacks it when the device has the refusal cached.
		all = append(all, &suspect{question: question{domain: wanted.name, qtype: "A"}})
	}
	if wanted.whole {
		// An app that is refused one name never asks for the next, so the log shows only a part.
		for _, domain := range slice.First(wanted.service.Domains, mostNames) {
			if !slices.ContainsFunc(all, func(s *suspect) bool { return s.domain == domain }) {
				all = append(all, &suspect{question: question{domain: domain, qtype: "A"}, probe: true})
			}
		}
	}
	for _, s := range all {
		user, _ := catalog.UserOf(s.domain)
		s.service = user.ID
		s.weigh(since, wanted, visits)
	}
	slices.SortFunc(all, func(a, b *suspect) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(len(b.blocks), len(a.blocks)), cmp.Compare(fmt.Sprint(a.question), fmt.Sprint(b.question)))
	})
	// A name stands for all its types, with the evidence of the strongest.
	strongest := map[string]*suspect{}
	for _, s := range all {
		if first := strongest[s.domain]; first != nil {
			first.blocks = append(first.blocks, s.blocks...)
		} else {
			strongest[s.domain], ranked = s, append(ranked, s)
		}
	}
	return ranked
}

// note takes the next lookup. An answer after an earlier block, as in a pause, does not make the next block new.
func (s *suspect) note(l stats.Lookup, since time.Time) {
	if !l.Blocked {
		s.status = ""
		if s.firstBlocked.IsZero() {
			s.lastAnswered = l.Time
		}
		return
	}
	s.status, s.firstBlocked = l.Status, cmp.Or(s.firstBlocked, l.Time)
	if !l.Time.Before(since) {
		s.blocks = append(s.blocks, l.Time)
	}
}

func (s *suspect) weigh(since time.Time, wanted site, visits []time.Time) {
	add := func(holds bool, weight int, reason string) {
		if holds {
			s.score, s.reasons = s.score+weight, append(s.reasons, reason)
		}
	}
	burst := false
	for i := 2; i < len(s.blocks); i++ {
		burst = burst || s.blocks[i].Sub(s.blocks[i-2]) <= 2*time.Minute
	}
	near := 0
	for _, at := range s.blocks {
		i, _ := slices.BinarySearchFunc(visits, at.Add(-5*time.Second), time.Time.Compare)
		if i < len(visits) && visits[i].Sub(at) <= 5*time.Second {
			near++
		}
	}
	answered, recent := !s.lastAnswered.IsZero(), !s.firstBlocked.Before(since)
	s.wanted, s.newlyBlocked = wanted.has(s.domain), answered && recent
	isOtherService := !s.wanted && s.service != ""
	s.accompanies = near > 0 && 2*near >= len(s.blocks) && !isOtherService
	add(s.domain == wanted.name, isWanted, "it is the wanted name")
	add(s.newlyBlocked, newlyBlocked, "it is newly blocked")
	add(answered && !recent, blockedToday, "it became blocked in the day before")
	add(s.domain != wanted.name && s.wanted, sameSite, "it belongs to the wanted site")
	add(burst, retried, "the device retries it")
	add(s.accompanies, nearWanted, "it is asked for together with the wanted site")
	add(!answered && recent, newlyAsked, "it was not asked for in the day before")
}

// needsLog reports whether the rules alone may not explain the block.
func (s *suspect) needsLog() bool {
	return s.status == "" && !s.probe || strings.HasSuffix(s.status, "_CNAME") || strings.HasPrefix(s.status, "EXTERNAL")
}

func (s *suspect) severity() report.Severity {
	switch {
	case s.score >= likely:
		return report.Critical
	case s.score >= possible:
		return report.Warning
	}
	return report.Info
}

func (s *suspect) observed() string {
	if s.blocks == nil {
		return tool.Quote(s.domain) + " is covered by Pi-hole's rules, though no recent lookup of it was blocked."
	}
	text := fmt.Sprintf("%s was blocked (%s ×%d)", tool.Quote(s.domain), s.status, len(s.blocks))
	if !s.lastAnswered.IsZero() {
		text += fmt.Sprintf(" since %s; last answered at %s", tool.At(s.firstBlocked), tool.At(s.lastAnswered))
	}
	return text + "."
}

// A site is what a device cannot reach on the internet. The zero value has no names.
type site struct {
	name    string            // if it was given as a domain
	word    string            // if it was not
	service *services.Service // if the catalogue has it
	whole   bool              // the service itself was asked about, and not just one of its hosts
}

// siteOf reads a domain, or people's words for a service, such as "Disney+" or "the YouTube app".
func siteOf(text string, catalog *services.Catalog) (s site, err error) {
	service, isService := catalog.Find(text)
	if isService {
		s = site{service: &service, whole: true}
	}
	domain, err := dnsname.Parse(text)
	switch {
	case !strings.Contains(text, ".") || isService && !service.Uses(domain):
		s.word = rule.Word(text)
		return s, nil
	case err != nil:
		return site{}, err
	}
	s.name = domain
	if user, ok := catalog.UserOf(domain); ok && !isService {
		s.service = &user
	}
	return s, nil
}

// has reports whether a name is one of the site's.
func (s site) has(name string) bool {
	switch {
	case s.service != nil:
		return s.service.Uses(name)
	case s.name != "":
		return dnsname.Site(name) == dnsname.Site(s.name)
	}
	return s.word != "" && hasWord(name, s.word)
}

// hasWord reports whether a label of a name holds a word, with or without hyphens. A short word must be the whole label.
func hasWord(name, word string) bool {
	for label := range strings.SplitSeq(strings.ReplaceAll(name, "-", ""), ".") {
		if label == word || len(word) >= rule.ShortestPart && strings.Contains(label, word) {
			return true
		}
	}
	return false
}
