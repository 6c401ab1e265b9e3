package opnsense

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// pf says only which rules it has. That a rule is absent proves little: it may be
// outside its schedule, or on an interface that is down. But the set of rules
// changes only in a reload, and every reload loads all that is saved.

// loadedFile holds a digest of the rules that pf had when we last staged a change.
const loadedFile = "loaded-rules"

func digestOf(loaded opnsense.RuleCountersReply) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(slices.Sorted(maps.Keys(loaded.Stats)), " "))))
}

// loadedRules asks pf once for each work.
func (w *work) loadedRules(ctx context.Context) (opnsense.RuleCountersReply, error) {
	if w.loaded == nil {
		reply, err := w.box.api.GetRuleCounters(permitting(ctx, opnsense.OpGetRuleCounters))
		if err != nil {
			return reply, err
		}
		w.loaded = &reply
	}
	return *w.loaded, nil
}

// noteLoaded remembers which rules pf has. If it does not say, a reload goes unnoticed and the changes stay staged.
func (w *work) noteLoaded(ctx context.Context) error {
	loaded, unread := w.loadedRules(ctx)
	err := w.box.state.Remove(loadedFile)
	if err == nil && unread == nil {
		w.box.state.Cache(loadedFile, []byte(digestOf(loaded)))
	}
	return err
}

// reloadedElsewhere reports whether it is certain that pf has loaded the staged edits.
func (w *work) reloadedElsewhere(ctx context.Context, net []journal.Record) bool {
	earlier, err := w.box.state.Read(loadedFile)
	if err != nil {
		return false
	}
	loaded, err := w.loadedRules(ctx)
	if err != nil || digestOf(loaded) == string(earlier) {
		return false
	}
	edits, err := editsOf(net)
	if len(loadedApart(edits)) > 0 {
		return false // a reload of the filter does not put these in force
	}
	c := compareLoaded(edits, loaded)
	return err == nil && c.left == nil && c.missing == nil // a reload may have read the configuration just before our last save
}

// A comparison is how pf's rules differ from those that edits lead to.
type comparison struct {
	left    []string // deleted or disabled, and still in pf
	missing []string // enabled at all times, and not in pf
	gained  bool     // pf has a rule that it could not have had before
}

func compareLoaded(edits []itemEdit, loaded opnsense.RuleCountersReply) (c comparison) {
	enabled := func(rule *item) bool { return rule != nil && rule.Fields[field.RuleEnabled] == "1" }
	for _, e := range edits {
		_, inPF := loaded.Stats[e.Subject().UUID]
		switch {
		case e.model != ruleModel:
		case inPF && !enabled(e.After):
			c.left = append(c.left, e.model.Describe(e.Edit).What)
		case inPF:
			c.gained = c.gained || !enabled(e.Before)
		case enabled(e.After) && e.After.Fields[field.RuleSched] == "":
			c.missing = append(c.missing, e.model.Describe(e.Edit).What)
		}
	}
	return c
}

// load reloads the filter, and checks that pf took the rules and that they let us in.
func (w *work) load(ctx context.Context, timer string, edits []itemEdit) error {
	b := w.box
	watch := opn.WatchRejection(ctx, b.api)
	if err := b.api.ApplyRules(ctx, timer); err != nil {
		return fmt.Errorf("the apply failed: %w", err)
	}
	if err := w.loadServices(ctx, edits); err != nil {
		return fmt.Errorf("the apply failed: %w", err)
	}
	if err := b.client.Probe(ctx); err != nil {
		return fmt.Errorf("with the new rules, a new connection to the firewall failed (%w)", err)
	}

	var g tool.Gather
	loaded := tool.Get(ctx, &g, "rules", b.api.GetRuleCounters)
	unchecked, unread := watch.Check(ctx), g.Wait()
	if _, rejected := errors.AsType[opn.Rejection](unchecked); rejected {
		return unchecked
	}
	if err := errors.Join(unchecked, unread); err != nil {
		w.Notef("Whether pf loaded the rules could not be checked in full: %v.", err)
	}
	if unread != nil {
		return nil //nolint:nilerr // the result says so, and the trial goes on
	}
	c := compareLoaded(edits, *loaded)
	if c.left != nil {
		return fmt.Errorf("pf still has %s, so it did not load the new rules", tool.Some(c.left))
	}
	if c.missing != nil && !c.gained {
		// Leaving a rule out is no reason to roll back, unless a rejection could have gone unseen.
		if sees, err := b.client.SeesRejections(ctx); !sees || unchecked != nil {
			return errors.Join(err, fmt.Errorf("pf did not load %s. It rejected the ruleset, or the rule names something that is not there. "+
				"With the privilege \"Diagnostics: Log: Firewall: General\" this server could tell which", tool.Some(c.missing)))
		}
	}
	if c.missing != nil {
		w.Notef("No effect for now: %s. The firewall leaves out a rule whose interface, gateway or alias is missing or down.", tool.Some(c.missing))
	}
	return nil
}
