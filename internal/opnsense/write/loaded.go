package write

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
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
func (w *Work) loadedRules(ctx context.Context) (opnsense.RuleCountersReply, error) {
	if w.loaded == nil {
		reply, err := w.Firewall.API().GetRuleCounters(remote.Permitting(ctx, opnsense.OpGetRuleCounters))
		if err != nil {
			return reply, err
		}
		w.loaded = &reply
	}
	return *w.loaded, nil
}

// noteLoaded remembers which rules pf has. If it does not say, a reload goes unnoticed and the changes stay staged.
func (w *Work) noteLoaded(ctx context.Context) error {
	loaded, unread := w.loadedRules(ctx)
	err := w.Firewall.State.Remove(loadedFile)
	if err == nil && unread == nil {
		w.Firewall.State.Cache(loadedFile, []byte(digestOf(loaded)))
	}
	return err
}

// reloadedElsewhere reports whether it is certain that pf has loaded the staged edits.
func (w *Work) reloadedElsewhere(ctx context.Context, net []journal.Record) bool {
	earlier, err := w.Firewall.State.Read(loadedFile)
	if err != nil {
		return false
	}
	loaded, err := w.loadedRules(ctx)
	if err != nil || digestOf(loaded) == string(earlier) {
		return false
	}
	edits, err := store.EditsOf(net)
	if len(store.LoadedApart(edits)) > 0 {
		return false // a reload of the filter does not put these in force
	}
	c := CompareLoaded(edits, loaded)
	return err == nil && c.Left == nil && c.Missing == nil // a reload may have read the configuration just before our last save
}

// A LoadedDiff is how pf's rules differ from those that edits lead to.
type LoadedDiff struct {
	Left    []string // deleted or disabled, and still in pf
	Missing []string // enabled at all times, and not in pf
	Gained  bool     // pf has a rule that it could not have had before
}

// CompareLoaded compares the edited filter rules with those that pf has.
func CompareLoaded(edits []store.ItemEdit, loaded opnsense.RuleCountersReply) (c LoadedDiff) {
	enabled := func(rule *store.Item) bool { return rule != nil && rule.Fields[field.RuleEnabled] == "1" }
	for _, e := range edits {
		_, inPF := loaded.Stats[e.Subject().UUID]
		switch {
		case e.Model != store.RuleModel:
		case inPF && !enabled(e.After):
			c.Left = append(c.Left, e.Model.Describe(e.Edit).What)
		case inPF:
			c.Gained = c.Gained || !enabled(e.Before)
		case enabled(e.After) && e.After.Fields[field.RuleSched] == "":
			c.Missing = append(c.Missing, e.Model.Describe(e.Edit).What)
		}
	}
	return c
}
