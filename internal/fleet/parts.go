package fleet

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/instance"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/verdict"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A Part is one Pi-hole's share of a call.
type Part struct {
	Name    string
	Run     tool.Run
	Timeout time.Duration // for all of a read
}

// An outcome has a result or an error.
type outcome struct {
	name   string
	result tool.Result
	err    error
}

func runAll(parts []Part, run func(Part) (tool.Result, error)) (done, failed []outcome) {
	results, errs := gather.Each(parts, run)
	for i, err := range errs {
		if err != nil {
			failed = append(failed, outcome{name: parts[i].Name, err: err})
		} else {
			done = append(done, outcome{name: parts[i].Name, result: results[i]})
		}
	}
	return done, failed
}

// Read runs the parts at once, and names those that fail. It fails when all do.
func Read(ctx context.Context, parts []Part) (tool.Result, error) {
	done, failed := runAll(parts, func(p Part) (tool.Result, error) {
		limited, cancel := context.WithTimeout(ctx, p.Timeout)
		defer cancel()
		result, err := p.Run(limited)
		if err != nil && limited.Err() != nil && ctx.Err() == nil {
			err = fmt.Errorf("no answer within %s. Ask it alone, with instance=%s, to wait longer or learn why", p.Timeout, p.Name)
		}
		return result, err
	})
	if done == nil {
		return nil, failure(failed)
	}
	return labelled{heading{Summary: disagreement(done)}, done, failed}, nil
}

// disagreement says so when only some Pi-holes block a name.
func disagreement(done []outcome) string {
	where := map[bool][]string{}
	for _, o := range done {
		if e, ok := o.result.(verdict.Explanation); ok {
			where[e.Blocked] = append(where[e.Blocked], o.name)
		}
	}
	if len(where) < 2 {
		return ""
	}
	return fmt.Sprintf("Blocked by %s but not by %s, so it depends on which the device asks.", strings.Join(where[true], ", "), strings.Join(where[false], ", "))
}

// Write runs the parts at once, as one change. If a Pi-hole is down, the others are still changed,
// since devices then ask those. The call fails all the same, and says what was changed where.
func (f Fleet) Write(ctx context.Context, parts []Part) (tool.Result, error) {
	unlock, err := instance.LockTogether(ctx, false, slice.Each(f, func(b *pihole.Box) *instance.Pihole { return b.Pihole })...)
	if err != nil {
		return nil, err
	}
	defer unlock()
	ctx = change.Together(ctx)
	parts, err = rehearse(ctx, parts)
	if err != nil {
		return nil, err
	}
	done, failed := runAll(parts, func(p Part) (tool.Result, error) { return p.Run(ctx) })
	if done == nil {
		return nil, failure(failed)
	}
	head := heading{Changed: new(false), DryRun: !rest.PermitOf(ctx).Write}
	var report []string
	for i, o := range done {
		r, journalled := o.result.(change.Result)
		changed := r.Changed || !journalled
		*head.Changed = *head.Changed || changed
		if journalled {
			head.ID, r.ID, r.DryRun = cmp.Or(head.ID, r.ID), "", false
			done[i].result = r
		}
		switch {
		case !changed:
			report = append(report, o.name+" needed no change")
		case head.DryRun:
			report = append(report, o.name+" would be changed")
		case r.Ends != 0:
			report = append(report, fmt.Sprintf("%s was changed until %s", o.name, r.Ends))
		default:
			report = append(report, o.name+" was changed")
		}
	}
	if failed == nil {
		return labelled{heading: head, done: done}, nil
	}
	if head.ID != "" {
		report = append(report, "homenet_undo_change with change_id="+head.ID+" takes that back")
	}
	return nil, fmt.Errorf("only some Pi-holes took it: %s. Once the rest can, repeat the call. Failed %w", strings.Join(report, "; "), failure(failed))
}

// rehearse finds the risks of all the parts before any is written, where a person must accept them.
// In the parts that it returns, a Pi-hole that did not answer is not waited for a second time.
func rehearse(ctx context.Context, parts []Part) ([]Part, error) {
	if tool.ConsentOf(ctx) == nil || !rest.PermitOf(ctx).Write {
		return parts, nil
	}
	parts = slices.Clone(parts)
	_, failed := runAll(parts, func(p Part) (tool.Result, error) { return p.Run(change.Rehearsal(ctx)) })
	for _, o := range failed {
		switch tool.ClassOf(o.err) {
		case tool.NeedsConsent:
			return nil, o.err
		case tool.Unreachable:
			i := slices.IndexFunc(parts, func(p Part) bool { return p.Name == o.name })
			parts[i].Run = func(context.Context) (tool.Result, error) { return nil, o.err }
		}
	}
	return parts, nil
}

// failure joins the errors of several Pi-holes. Those with the same text are given once.
func failure(failed []outcome) error {
	first := failed[0].err
	var names []string
	others := slices.DeleteFunc(slices.Clone(failed), func(o outcome) bool {
		same := o.err.Error() == first.Error()
		if same {
			names = append(names, o.name)
		}
		return same
	})
	err := fmt.Errorf("on %s: %w", strings.Join(names, " and "), first)
	if len(others) > 0 {
		err = fmt.Errorf("%w. And %w", err, failure(others))
	}
	return err
}
