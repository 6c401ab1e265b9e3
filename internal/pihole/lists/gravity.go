package lists

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/effect"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/instance"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
)

// Download names a gravity run in a result.
const Download = "download every enabled list"

// A GravityResult is what a run did to each list.
type GravityResult struct {
	Warning  string        `json:"warning,omitempty"`
	Changed  bool          `json:"changed"`
	Summary  string        `json:"summary"`
	Waited   bool          `json:"waited_for_another_run,omitempty"`
	Problems []string      `json:"problems,omitempty"`
	Lists    []gravityList `json:"lists"`
}

type gravityList struct {
	ID      int64  `json:"id"`
	URL     string `json:"url"`
	Status  string `json:"status"`
	Domains int64  `json:"domains"`
	Invalid int64  `json:"invalid_lines,omitempty"`
	Error   string `json:"error,omitempty"`
}

// NeedsDownload reports whether an edit puts to use a list whose domains gravity does not have.
func NeedsDownload(e change.Edit[rules.List]) bool {
	return e.After != nil && e.After.Enabled && (e.Before == nil || !e.Before.Enabled && !e.Before.Fetched())
}

// DownloadAfterwards ends the change with a gravity run, which fails if it leaves one of the needed lists empty.
func (tx *Tx) DownloadAfterwards(needed ...string) {
	tx.Afterwards(Download, func(ctx context.Context) error {
		outcome, err := RunGravity(ctx, tx.Box)
		if err != nil {
			return fmt.Errorf("%w. Run pihole_refresh_gravity", err)
		}
		if outcome.Waited {
			return errors.New("a gravity run that was begun elsewhere overlapped the change, and may have discarded part of it. Repeat the call")
		}
		for _, l := range outcome.Lists {
			if l.Domains == 0 && slices.Contains(needed, l.URL) {
				return fmt.Errorf("it could not download %s (%s), so that blocks nothing there. Mend the cause, "+
					"and run pihole_refresh_gravity", tool.Quote(l.URL), tool.Quote(cmp.Or(l.Error, l.Status)))
			}
		}
		if outcome.Warning != "" {
			tx.Warnf("%s", outcome.Warning)
		}
		tx.Notef("Gravity ran: %s", outcome.Summary)
		return nil
	})
}

// startGravity follows a run of ours, and returns the stamp of FTL's database from
// before it. It waits for a run that someone else began, if FTL tells of one.
func startGravity(ctx context.Context, b *instance.Pihole) (run *gravity.Output, stamp int64, waited bool, err error) {
	for deadline := time.Now().Add(instance.LockWait); ; waited = true {
		if stamp, err = gravity.AwaitStamp(ctx, b.API()); err != nil {
			return nil, 0, waited, err
		}
		b.State.Cache(instance.GravityFile, rest.JSON(instance.GravityMark{Started: time.Now(), Stamp: stamp}))
		run, err = gravity.Run(ctx, b.API(), func(step string) { tool.Progress(ctx, step) })
		if !gravity.Busy(err) {
			return run, stamp, waited, err
		} else if time.Now().After(deadline) {
			return nil, 0, true, errors.New("a gravity run that was begun elsewhere is still going, and list changes will wait for it. Try again when it is done")
		}
		// A run that fails swaps nothing, so only asking again shows that it is over.
		tool.Progress(ctx, "Waiting for a gravity run that was begun elsewhere")
		if _, err := gravity.AwaitSwap(ctx, b.API(), stamp, 2*time.Second); err != nil {
			return nil, 0, true, err
		}
	}
}

// RunGravity runs gravity to its end, and disables any list that turns out harmful. The caller holds the lists' lock.
func RunGravity(ctx context.Context, b *instance.Pihole) (*GravityResult, error) {
	trial, err := effect.BeforeDownload(ctx, b)
	if err != nil {
		return nil, err
	}
	run, stamp, waited, err := startGravity(ctx, b)
	if run == nil {
		return nil, err
	}
	var broken *rest.NetError
	if err != nil && (run.Started || errors.As(err, &broken) && broken.Sent) {
		b.State.Cache(instance.GravityFile, rest.JSON(instance.GravityMark{Started: time.Now(), Stamp: stamp}))
		return nil, fmt.Errorf("gravity may still be running, and list changes will wait for it: %w", err)
	}
	defer b.State.Cache(instance.GravityFile, rest.JSON(instance.GravityMark{}))
	if err != nil {
		return nil, err
	}
	if !run.Done {
		return nil, fmt.Errorf("gravity stopped early, and the lists are as they were: %s", cmp.Or(tool.Some(run.Problems[""]), "it gave no reason"))
	}
	if swapped, err := gravity.AwaitSwap(ctx, b.API(), stamp, 30*time.Second); err != nil {
		return nil, err
	} else if !swapped {
		return nil, errors.New("gravity finished, but FTL has not loaded the new lists. Run pihole_restart_ftl")
	}
	warnings, err := trial.DisableHarmful(ctx)
	if err := cmp.Or(err, endRechecks(b, stamp)); err != nil {
		return nil, fmt.Errorf("gravity finished, but %w", err)
	}
	after, err := b.API().GetSummary(ctx)
	if err != nil {
		return nil, err
	}
	lists, err := b.API().ListLists(ctx, pihole.ListListsParams{})
	if err != nil {
		return nil, err
	}
	report := gravityReport(run, lists.Lists, after.Gravity.DomainsBeingBlocked)
	report.Waited, report.Warning = waited, strings.Join(warnings, " ")
	return &report, nil
}

func gravityReport(run *gravity.Output, lists []pihole.List, domains int64) GravityResult {
	var loaded, failed []gravityList
	var empty []string
	for _, l := range lists {
		if !l.Enabled {
			continue
		}
		row := gravityList{ID: l.ID, URL: l.Address, Domains: l.Number, Invalid: l.InvalidDomains}
		var ok bool
		row.Status, ok = gravity.ListStatus(l.Status)
		switch why := gravity.WhyEmpty(l); {
		case why != "":
			row.Status, row.Error = "no domains", why
			failed, empty = append(failed, row), append(empty, l.Address)
		case ok:
			loaded = append(loaded, row)
		default:
			row.Error = strings.Join(run.Problems[l.Address], "; ")
			failed = append(failed, row)
		}
	}
	size := "FTL cannot count the blocked domains"
	if domains >= 0 {
		size = fmt.Sprintf("%d domains are on the block lists", domains)
	}
	summary := fmt.Sprintf("%d of %d enabled lists loaded, %d failed; %s.", len(loaded), len(loaded)+len(failed), len(failed), size)
	if empty != nil {
		summary += fmt.Sprintf(" Nothing in %s is in a format that Pi-hole reads.", tool.Some(empty))
	}
	return GravityResult{
		Changed:  true,
		Summary:  summary,
		Problems: run.Problems[""],
		Lists:    append(append([]gravityList{}, failed...), loaded...),
	}
}
