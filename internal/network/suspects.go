package network

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A suspect is a question that a device was refused while something was broken.
type suspect struct {
	question
	status       string      // of its latest lookup, if that was blocked
	blocks       []time.Time // since the trouble began
	firstBlocked time.Time
	lastAnswered time.Time // before it was first blocked; zero if it never was
	score        int
	reasons      []string
}

// A question has a type and a Pi-hole, since a name can be blocked for one and answered for another.
type question struct{ domain, qtype, instance string }

// The weights of the evidence, and the scores from which a suspect is shown as likely or possible.
const (
	isWanted, newlyBlocked, blockedToday, sameSite, retried, nearWanted, newlyAsked = 8, 5, 3, 3, 2, 2, 1

	likely, possible = 5, 3
)

// suspects ranks the names whose latest lookup was blocked, likeliest first.
// The lookups reach back before since, to show what is normal. wanted may be empty.
func suspects(lookups []pihole.Lookup, since time.Time, wanted string) (ranked []*suspect) {
	asked := map[question]*suspect{}
	var visits []time.Time // answered lookups of the wanted site
	for _, l := range lookups {
		q := question{l.Domain, l.Type, l.Instance}
		if asked[q] == nil {
			asked[q] = &suspect{question: q}
		}
		asked[q].note(l, since)
		if !l.Blocked && belongs(l.Domain, wanted) && !l.Time.Before(since) {
			visits = append(visits, l.Time)
		}
	}
	all := slices.DeleteFunc(slices.Collect(maps.Values(asked)), func(s *suspect) bool { return s.blocks == nil || s.status == "" })
	for _, s := range all {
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
func (s *suspect) note(l pihole.Lookup, since time.Time) {
	if !l.Blocked {
		if s.status = ""; s.firstBlocked.IsZero() {
			s.lastAnswered = l.Time
		}
		return
	}
	if s.status = l.Status; s.firstBlocked.IsZero() {
		s.firstBlocked = l.Time
	}
	if !l.Time.Before(since) {
		s.blocks = append(s.blocks, l.Time)
	}
}

func (s *suspect) weigh(since time.Time, wanted string, visits []time.Time) {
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
		if i, _ := slices.BinarySearchFunc(visits, at.Add(-5*time.Second), time.Time.Compare); i < len(visits) && visits[i].Sub(at) <= 5*time.Second {
			near++
		}
	}
	answered, recent := !s.lastAnswered.IsZero(), !s.firstBlocked.Before(since)
	add(s.domain == wanted, isWanted, "it is the wanted name")
	add(answered && recent, newlyBlocked, "it is newly blocked")
	add(answered && !recent, blockedToday, "it became blocked in the day before")
	add(s.domain != wanted && belongs(s.domain, wanted), sameSite, "it belongs to the wanted site")
	add(burst, retried, "the device retries it")
	add(2*near >= len(s.blocks), nearWanted, "it is asked for together with the wanted site")
	add(!answered && recent, newlyAsked, "it was not asked for in the day before")
}

// belongs reports whether a name is of the wanted site, which may be a bare word such as netflix.
func belongs(name, wanted string) bool {
	if !strings.Contains(wanted, ".") {
		return wanted != "" && strings.Contains(name, wanted)
	}
	labels := strings.Split(wanted, ".")
	keep := 2
	if n := len(labels); n > 2 && len(labels[n-1]) == 2 && len(labels[n-2]) <= 3 { // such as co.uk
		keep = 3
	}
	return strings.HasSuffix("."+name, "."+strings.Join(labels[len(labels)-keep:], "."))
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
	text := fmt.Sprintf("%s was blocked (%s ×%d)", tool.Quote(s.domain), s.status, len(s.blocks))
	if !s.lastAnswered.IsZero() {
		text += fmt.Sprintf(" from %s, and still answered at %s", tool.At(s.firstBlocked), tool.At(s.lastAnswered))
	}
	return text + "."
}
