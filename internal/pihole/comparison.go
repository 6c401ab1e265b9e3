package pihole

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A comparison is a Pi-hole before and after a change, as this household would
// find it. It reads only what the edits can bear on, so that an ordinary block stays quick.
type comparison struct {
	*change.Tx
	box *Box
	edits
	goals []goal
	known *knownDevices // nil unless the change has read them

	book          groupBook
	before, after *policy
	subjects      []entry    // those that are edited or asked for
	touched       entryIndex // the same, by name
	blocking      pihole.BlockingReply
	cohorts       []*cohort
	own           []string // the names by which this server reaches its boxes
	// inUse and turnedAway are the names that were answered and blocked in the last day, the most asked first.
	inUse, turnedAway []string
	searched          []string        // the names that were looked for on the lists
	invented          map[string]bool // the names that only stand for others

	dryRun bool
	// structural is set when rules that the edits do not name start or stop applying to somebody.
	structural bool
	flips      map[*cohort][]flip
}

// A flip is a name whose outcome changes.
type flip struct {
	name     string
	from, to answer
}

// probes stand for the names that a household will ask for and has not yet.
var probes = []string{
	"www.wuvy.com", "www.kezt.org", "www.tafw.de", "www.zuhd.co.uk", "api.jixp.com", "api.v2.qerv.net", "api.hylc.io",
	"cdn.bokf-zeq.com", "cdn.vutz.net", "cdn.xelk.org", "img7.rywo.com", "pufk.com", "n.gaxo.net", "mail.dwiz.org",
}

// listProbes are those that are looked for on lists, which could have them only by blocking all of a top-level domain.
var listProbes = []string{"www.wuvy.com", "api.jixp.com", "pufk.com"}

// judge is the [change.Judge] of every scope on a Pi-hole.
func (b *Box) judge(ctx context.Context, tx *change.Tx, goals []goal, known *knownDevices) error {
	c := &comparison{Tx: tx, box: b, known: known, edits: editsOf(tx), dryRun: !rest.PermitOf(ctx).Write}
	c.goals = slices.Concat(goals, recordGoals(c.settings))
	if c.empty() && len(c.goals) == 0 {
		return nil
	}
	c.subjects = tool.Each(c.entries, change.Edit[entry].Subject)
	c.subjects = append(c.subjects, unedited(goals, c.subjects)...)
	for _, step := range []func(context.Context) error{c.readListeners, c.readRules, c.compare} {
		if err := step(ctx); err != nil {
			return fmt.Errorf("nothing was changed, since its effect could not be checked: %w", err)
		}
	}
	if err := c.keepAccess(ctx); err != nil {
		return err
	}
	c.weighRisks()
	c.checkGoals()
	c.tellDefeats()
	c.tellOutranked()
	if c.dryRun || c.structural {
		c.tellFlips()
	}
	return nil
}

// unedited returns the entries that goals rest on, and that are there already.
func unedited(goals []goal, edited []entry) (entries []entry) {
	keys := map[string]bool{}
	for _, e := range edited {
		keys[e.Key()] = true
	}
	for _, g := range goals {
		if g.by != nil && !keys[g.by.Key()] {
			entries = append(entries, *g.by)
		}
	}
	return entries
}

// readListeners finds out who is in which groups, before and after.
func (c *comparison) readListeners(ctx context.Context) error {
	api := c.box.api
	groups, err := change.Loaded(c.Tx, func() ([]group, error) { return groupStore{api}.Load(ctx, nil, nil) })
	if err != nil {
		return err
	}
	c.book = bookOf(groups)
	ctx, link := rest.WatchLink(ctx)
	var g tool.Gather
	blocking := tool.Get(ctx, &g, "blocking", api.GetBlocking)
	own := tool.Get(ctx, &g, "own names", c.box.ownNames)
	clients := tool.Go(&g, "clients", func() ([]client, error) {
		return change.Loaded(c.Tx, func() ([]client, error) { return clientStore{api}.Load(ctx, nil, c.book.names) })
	})
	if err := g.Wait(); err != nil {
		return err
	}
	c.blocking, c.own = *blocking, *own
	c.before = newPolicy(groups, *clients)
	c.after = c.before.regrouped(c.edits)

	var devices []device.Device
	rows := slices.Concat(c.before.clients, c.after.clients)
	if c.known != nil {
		devices = c.known.All
	} else if len(rows) > 0 || len(c.groups)+len(c.lists) > 0 || c.dryRun || c.sweeping() {
		seen, err := c.box.Sightings(ctx)
		if err != nil {
			return err
		}
		devices = device.Join(seen)
	}
	c.cohorts = cohortsOf(listeners(devices, rows, link().Local.Addr()), c.before, c.after)
	c.structural = len(c.lists) > 0 || slices.ContainsFunc(c.cohorts, c.meetsOtherRules)
	return nil
}

// meetsOtherRules reports whether a cohort gains or loses a group, other than one that the change creates.
func (c *comparison) meetsOtherRules(who *cohort) bool {
	known := slices.DeleteFunc(slices.Clone(who.after.groups), func(name string) bool { return !slices.Contains(c.book.all, name) })
	return !slices.Equal(union(who.before.groups), union(known))
}

// sweeping reports whether the edits to entries and settings could reach more than a few sites.
func (c *comparison) sweeping() bool {
	reach := slices.Concat(c.subjects, newTakeovers(c.settings))
	return len(reach) >= manyNamedSites || slices.ContainsFunc(reach, func(e entry) bool { return !e.forOneSite() })
}

// readRules reads the entries, the lists and the names in use.
func (c *comparison) readRules(ctx context.Context) error {
	const top = 2000
	api := c.box.api
	hasRegex := func(of pihole.DomainType) bool {
		return slices.ContainsFunc(c.subjects, func(e entry) bool { return e.Type == of && e.Kind == pihole.DomainKindRegex })
	}
	// A search finds the deny entries that a few exact names can meet.
	many := len(c.subjects) > ofEachSort
	needsAll := c.structural || hasRegex(pihole.DomainTypeAllow) || many && slices.ContainsFunc(c.goals, func(g goal) bool { return g.want != blocked })
	var g tool.Gather
	entries := tool.Go(&g, "entries", func() ([]entry, error) {
		return change.Loaded(c.Tx, func() ([]entry, error) {
			if needsAll {
				return entryStore{api: api}.Load(ctx, nil, c.book.names)
			}
			return c.box.entriesOfType(ctx, pihole.DomainTypeAllow, c.book.names)
		})
	})
	lists := tool.Go(&g, "lists", func() ([]list, error) {
		if !needsAll && !many {
			return nil, nil
		}
		return change.Loaded(c.Tx, func() ([]list, error) { return listStore{api}.Load(ctx, nil, c.book.names) })
	})
	logged := func(blocked, needed bool) *[]string {
		return tool.Go(&g, "top domains", func() ([]string, error) {
			if !needed {
				return nil, nil
			}
			return c.box.topNames(ctx, blocked, top)
		})
	}
	inUse := logged(false, c.structural || c.sweeping() || c.dryRun && hasRegex(pihole.DomainTypeDeny))
	turnedAway := logged(true, c.structural || hasRegex(pihole.DomainTypeAllow) || c.dryRun && hasRegex(pihole.DomainTypeDeny))
	if err := g.Wait(); err != nil {
		return err
	}
	c.inUse, c.turnedAway, c.touched = *inUse, *turnedAway, indexEntries(c.subjects)

	// The subjects may not be among the entries that were read.
	asTheyAre := tool.Each(c.entries, func(e change.Edit[entry]) change.Edit[entry] {
		return change.Edit[entry]{Before: new(e.Subject()), After: e.Before}
	})
	for _, e := range c.subjects[len(c.entries):] {
		asTheyAre = append(asTheyAre, change.Edit[entry]{After: &e})
	}
	known := applied(*entries, asTheyAre, edits{})
	c.before.fill(known, *lists)
	c.after.fillFrom(c.before, c.edits)
	return nil
}

// compare finds the flips among the names that were asked for, that entries name, and that are in use.
func (c *comparison) compare(ctx context.Context) error {
	asked := tool.Distinct(slices.Concat(tool.Each(c.goals, func(g goal) string { return g.name }), examples(c.subjects)))
	named := examples(c.before.entries)
	if !c.structural {
		named = slices.DeleteFunc(named, c.untouched)
	}
	if err := c.search(ctx, asked, named); err != nil {
		return err
	}
	c.invented = map[string]bool{}
	for _, name := range slices.Concat(probes, examples(slices.Concat(c.before.index.patternEntries(), c.touched.patternEntries()))) {
		c.invented[name] = !slices.Contains(c.inUse, name) && !slices.Contains(c.turnedAway, name)
	}
	c.flips = map[*cohort][]flip{}
	for _, name := range tool.Distinct(slices.Concat(c.own, asked, c.inUse, c.searched, named, probes)) {
		was, will := c.before.answers(name), c.after.answers(name)
		for _, who := range c.cohorts {
			if from, to := was(who.before.groups), will(who.after.groups); from.outcome != to.outcome && name != "" {
				c.flips[who] = append(c.flips[who], flip{name, from, to})
			}
		}
	}
	return nil
}

func (c *comparison) untouched(name string) bool { return c.touched.matching(name) == nil }

// ofEachSort is how many names are searched of those that were asked for, in use, blocked lately, and so on.
const ofEachSort = 8

// search asks FTL which lists have the names that matter most. Each takes a request, so other names count as on none.
func (c *comparison) search(ctx context.Context, asked, named []string) error {
	const atOnce, againstAllowLists = 4, 200
	sample := func(all []string) []string {
		touched := slices.DeleteFunc(slices.Clone(all), c.untouched)
		if c.structural {
			touched = tool.Distinct(append(touched, all...))
		}
		return tool.Slice(touched, 0, ofEachSort)
	}
	most := ofEachSort
	if len(c.touched.below) > 0 && slices.ContainsFunc(c.after.lists, func(l list) bool { return !l.blocks() && l.Enabled }) {
		most = againstAllowLists // which beat every regex
	}
	names := slices.Concat(sample(c.own), tool.Slice(asked, 0, most), sample(c.turnedAway), sample(c.inUse), sample(named))
	if c.structural {
		names = append(names, listProbes...)
	}
	names = slices.DeleteFunc(tool.Distinct(names), func(name string) bool { return !tool.IsName(name) })

	found := make([][]Match, len(names))
	var g errgroup.Group
	g.SetLimit(atOnce)
	for i, name := range names {
		g.Go(func() (err error) {
			defer tool.Recover(&err)
			found[i], err = c.box.matches(ctx, name, c.book)
			return err
		})
	}
	err := g.Wait()
	for i, name := range names {
		c.before.searched[name] = found[i]
	}
	c.searched = names
	return err
}

// tellFlips shows which names change for which devices.
func (c *comparison) tellFlips() {
	for _, to := range []outcome{blocked, local, resolved} {
		var order []string
		names, who := map[string][]string{}, map[string][]*cohort{}
		for _, each := range c.cohorts {
			flipped := c.flipped(each, func(f flip) bool { return f.to.outcome == to && !c.invented[f.name] })
			if key := fmt.Sprintf("%q", flipped); flipped != nil && len(labels(each)) > 0 {
				order, names[key], who[key] = tool.AppendNew(order, key), flipped, append(who[key], each)
			}
		}
		slices.SortStableFunc(order, func(a, b string) int { return cmp.Compare(activeIn(who[b]...), activeIn(who[a]...)) })
		for _, key := range order {
			c.Flips(string(to), names[key], labels(who[key]...))
		}
	}
}

// flipped returns the names of those of a cohort's flips that match.
func (c *comparison) flipped(who *cohort, matches func(flip) bool) (names []string) {
	for _, f := range c.flips[who] {
		if matches(f) {
			names = append(names, f.name)
		}
	}
	return names
}
