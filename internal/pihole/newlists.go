package pihole

import (
	"context"
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// What is on a list is known only once gravity has put it in force, so adding one cannot be judged.
// A new list that turns out to be harmful is disabled at once, and enabling it is judged like any other write.

// A trialRun is what was known before a gravity run.
type trialRun struct {
	box        *Box
	book       groupBook
	unfetched  []list // the enabled block lists that had no domains
	own, inUse []string
}

func (b *Box) beforeGravity(ctx context.Context) (t trialRun, err error) {
	groups, err := groupStore{b.api}.Load(ctx, nil, nil)
	if err != nil {
		return t, err
	}
	t = trialRun{box: b, book: bookOf(groups)}
	lists, err := listStore{b.api}.Load(ctx, nil, t.book.names)
	t.unfetched = slices.DeleteFunc(lists, func(l list) bool { return !l.blocks() || !l.Enabled || l.fetched() })
	if err != nil || len(t.unfetched) == 0 {
		return t, err
	}
	if t.own, err = b.ownNames(ctx); err != nil {
		return t, err
	}
	t.inUse, err = b.topNames(ctx, false, ofEachSort)
	return t, err
}

// disableHarmful returns a sentence for each list that it disables. It sends one request at
// a time, since a second connection would need the box's name, which may be blocked by now.
func (t trialRun) disableHarmful(ctx context.Context) (warnings []string, err error) {
	if len(t.unfetched) == 0 {
		return nil, nil
	}
	listed := map[string][]string{}
	for _, name := range slices.DeleteFunc(tool.Distinct(slices.Concat(t.own, t.inUse, listProbes)), func(name string) bool { return !tool.IsName(name) }) {
		found, err := t.box.matches(ctx, name, t.book)
		if err != nil {
			return nil, err
		}
		for _, m := range found {
			listed[m.key] = tool.AppendNew(listed[m.key], name)
		}
	}
	for _, l := range t.unfetched {
		names := listed[l.Key()]
		if !shares(names, t.own) && !shares(names, listProbes) && len(tool.Distinct(tool.Each(names, tool.Site))) < manySites {
			continue
		}
		l.Enabled = false
		if err := (listStore{t.box.api}).Replace(ctx, l, l, idsOf(t.book.names)); err != nil {
			return nil, fmt.Errorf("%s blocks %s, and could not be disabled: %w", l, tool.Sample(names), err)
		}
		warnings = append(warnings, fmt.Sprintf("The new %s is disabled, since it blocks names that are needed, such as %s. pihole_update_list with enabled=true says what it would break.", l, tool.Sample(names)))
	}
	if warnings != nil {
		err = ftl.AwaitReload(ctx, t.box.api)
	}
	return warnings, err
}

// topNames returns the names that were answered, or blocked, most often in the last day.
func (b *Box) topNames(ctx context.Context, blocked bool, count int64) ([]string, error) {
	reply, err := b.api.GetTopDomains(ctx, pihole.GetTopDomainsParams{Blocked: blocked, Count: count})
	return tool.Each(reply.Domains, func(d pihole.TopDomain) string { return d.Domain }), err
}
