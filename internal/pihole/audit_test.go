package pihole_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

type audit struct {
	Summary  string
	Findings []struct {
		Problem, Subject string
		Fix              *report.Fix
	}
}

func (b bed) audit(a args) (report audit) {
	b.Helper()
	b.answer("audit", a, &report)
	return report
}

func TestAuditFindsTheHouseholdsFaultsAndItsFixesClearThem(t *testing.T) {
	b := demo(t)
	report := b.audit(nil)
	b.Equal(report.Summary, "Checked 6 lists and 12 entries: failed list (1), conflict (1), empty list (1), no group (1), redundant (2).")
	b.WroteNothing()
	for _, f := range report.Findings {
		b.apply(f.Fix)
	}
	b.OK("audit", nil, "nothing is wrong")
	b.Blocked(true, "10.20.1.201", "play.games.example")
	b.Blocked(true, "10.20.1.101", "doubleclick.example")
}

func TestAuditJudgesEntries(t *testing.T) {
	// Each case is entries as "type kind text", in Default unless they end in "kids".
	for entries, want := range map[string]string{
		`deny exact *.a.example`:          "never matches",
		`deny exact a.example.`:           "never matches",
		`deny regex ^https?://a\.example`: "never matches",
		`deny regex a$b`:                  "never matches",
		`deny regex a/b|c`:                "",
		`deny regex a/b;invert`:           "",
		`deny regex ^[^/]+x$`:             "",

		`deny exact a.example + allow regex ^a\.`:                    "conflict",
		`deny regex ^a\. + allow regex ^a\.`:                         "conflict",
		`deny exact a.example + allow exact a.example kids`:          "",
		`deny regex ^a\. + allow exact a.example`:                    "",
		`allow exact a.example + allow regex ^a\.`:                   "redundant",
		`deny regex (\.|^)a\.example$ + deny regex (\.|^)example$`:   "redundant",
		`deny exact a.example + deny regex ^a\. kids`:                "",
		`deny exact a.example + deny regex ^a\.;querytype=A`:         "",
		`deny exact rescued.example + deny regex (\.|^)example$`:     "",
		`deny exact not-rescued.example + deny regex (\.|^)example$`: "redundant",
	} {
		t.Run(entries, func(t *testing.T) {
			b := fresh(t)
			kids := b.Sim.AddGroup("kids", "")
			b.Sim.ServeList("https://lists.example/allow", "rescued.example")
			b.Sim.AddList("allow", "https://lists.example/allow", "")
			b.Sim.ServeList("https://lists.example/ads", "ads.example.com")
			b.Sim.AddList("block", "https://lists.example/ads", "")
			b.Sim.RunGravity()
			for text := range strings.SplitSeq(entries, " + ") {
				f := strings.Fields(text)
				b.Sim.AddDomain(f[0], f[1], f[2], "", []int{kids}[:len(f)-3]...)
			}
			got := ""
			for _, f := range b.audit(nil).Findings {
				got += f.Problem
			}
			b.Equal(got, want)
		})
	}
}

func TestAuditNoticesOldGravity(t *testing.T) {
	t.Parallel()
	monthAgo := func() time.Time { return time.Now().AddDate(0, 0, -30) }
	b := newBed(t, ftl.Household(ftl.Options{Release: testbed.FTLRelease, Password: testbed.Password, Now: monthAgo}), nil)
	b.OK("audit", nil, "old gravity (1)", "pihole_refresh_gravity")
}

func TestAuditPagesThroughManyFindings(t *testing.T) {
	b := fresh(t)
	for i := range 40 {
		b.Sim.AddDomain("deny", "exact", fmt.Sprintf("*.d%d.example", i), "")
	}
	b.OK("audit", nil, "never matches (40)", "call again with skip=")
	seen := map[string]bool{}
	for range 5 {
		for _, f := range b.audit(args{"skip": len(seen)}).Findings {
			seen[f.Subject] = true
		}
	}
	b.Equal(fmt.Sprint(len(seen)), "40")
}

func TestAuditFindsAListThatNoLongerChanges(t *testing.T) {
	b := fresh(t)
	const list = `{"id":%d,"address":"https://lists.example/%[1]d","type":"block","enabled":true,"groups":[0],"status":2,"number":9,"date_updated":%d}`
	stale, recent := fmt.Sprintf(list, 1, time.Now().AddDate(-3, 0, 0).Unix()), fmt.Sprintf(list, 2, time.Now().AddDate(0, 0, -9).Unix())
	b = b.behind(testbed.Answer("/api/lists", http.StatusOK, `{"lists":[`+stale+","+recent+`],"took":0}`))
	b.OK("audit", nil, "stale list (1)", "lists.example/1")
}

func TestAuditLooksUpTheNewestEntriesUnlessAskedForMore(t *testing.T) {
	b := fresh(t)
	b.Sim.AddDomain("deny", "regex", `^old\.`, "")
	b.Sim.AddDomain("deny", "exact", "old.example", "")
	b.Sim.AddDomain("deny", "exact", "listed.example", "")
	b.Sim.ServeList("https://lists.example/a", "listed.example")
	b.Sim.AddList("block", "https://lists.example/a", "")
	b.Sim.RunGravity()
	for i := range 20 {
		b.Sim.AddDomain("deny", "exact", fmt.Sprintf("d%d.example", i), "")
	}
	b.OK("audit", nil, "redundant (1)", "Of 22 exact deny entries, the newest 20")
	b.OK("audit", args{"lookups": 22}, "redundant (2)")
}
