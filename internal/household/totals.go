package household

import (
	"context"
	"errors"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Boxes are the Pi-holes of a household, which its tools take as one.
type Boxes []*Box

// Tools returns the household tools, working on all of them.
func (all Boxes) Tools() []tool.Bound {
	return tool.BindAll[tools.Household](all, tools.HouseholdTools, nil)
}

// Status implements pihole_status. A device may ask any Pi-hole, so the answer is yes only if it is for each.
func (all Boxes) Status(ctx context.Context, _ tools.PiholeStatusArgs) (tool.Result, error) {
	each, err := askAll(all, func(b *Box) (*tools.PiholeStatusResult, error) { return b.status(ctx) })
	if err != nil {
		return nil, err
	}
	off := func(enabled *bool) bool { return enabled != nil && !*enabled }
	total := each[0]
	for _, s := range each[1:] {
		total.Reachable = total.Reachable && s.Reachable
		if off(s.BlockingEnabled) || s.BlockingEnabled == nil && !off(total.BlockingEnabled) {
			total.BlockingEnabled = s.BlockingEnabled
		}
	}
	return tool.JSON(total), nil
}

// Summary implements pihole_summary. Clients cannot be matched across Pi-holes without
// their addresses, so the number of clients is that of the Pi-hole with the most.
func (all Boxes) Summary(ctx context.Context, args tools.PiholeSummaryArgs) (tool.Result, error) {
	each, err := askAll(all, func(b *Box) (*tools.PiholeSummaryResult, error) { return b.summary(ctx, args) })
	if err != nil {
		return nil, err
	}
	total := each[0]
	for _, s := range each[1:] {
		total.QueriesTotal += s.QueriesTotal
		total.QueriesBlocked += s.QueriesBlocked
		total.BlocklistSize, total.UniqueClients = min(total.BlocklistSize, s.BlocklistSize), max(total.UniqueClients, s.UniqueClients)
	}
	total.BlockedPercentage = tool.Percent(total.QueriesBlocked, total.QueriesTotal)
	return tool.JSON(total), nil
}

// askAll asks all at once. A total without one of them would be wrong, so any failure is the result.
func askAll[T any](all Boxes, ask func(*Box) (T, error)) ([]T, error) {
	answers, errs := gather.Each(all, ask)
	for i, err := range errs {
		if failure, ok := errors.AsType[tool.Failure](err); ok && all[i].Name != "" {
			return nil, tool.Failure{Class: failure.Class, Text: all[i].Name + ": " + failure.Text}
		} else if err != nil {
			return nil, err
		}
	}
	return answers, nil
}
