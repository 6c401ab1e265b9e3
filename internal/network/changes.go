// Package network holds the tools that span the boxes.
package network

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/fleet"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A Box is one whose changes are journalled.
type Box struct {
	Name    string
	Journal *journal.Journal
	// Tools are the box's own. An undo may send whatever those that write may.
	Tools []tool.Bound
	// ReadOnly is the refusal of every write, or nil when writes are allowed.
	ReadOnly error
	Undo     func(context.Context, *change.Undo) (tool.Result, error)
}

// Permit returns a context in which the box's changes can be taken back.
func (b Box) Permit(ctx context.Context, p rest.Permit) context.Context {
	for _, t := range b.Tools {
		if t.Class != tool.Read {
			p.Uses = slices.Concat(p.Uses, t.Uses)
		}
	}
	return rest.WithPermit(ctx, p)
}

func (b Box) undo(ctx context.Context, p rest.Permit, id string, cause change.Cause) (tool.Result, error) {
	if b.ReadOnly != nil {
		return nil, b.ReadOnly
	}
	u, err := change.NewUndo(b.Journal, id, cause)
	if err != nil {
		return nil, err
	}
	return b.Undo(b.Permit(ctx, p), u)
}

// A Network is the configured boxes.
type Network struct {
	Boxes    []Box
	Piholes  fleet.Fleet
	Firewall *opnsense.Box // nil when not configured
	// Shared says that this process has several clients, so that "the latest change" is nobody's.
	Shared bool
	// Reachable is the tools that the compact toolset can call, with the redactor for their results.
	Reachable []tool.Bound
	Redactor  *redact.Redactor
}

// Tools returns the tools that work on n.
func (n *Network) Tools() []tool.Bound {
	return tool.BindAll[tools.Homenet](n, tools.HomenetTools, nil)
}

type located struct {
	journal.Entry
	box Box
	// instances names the Pi-holes, of several, on which it has come equally far.
	instances []string
}

// changes returns those that read gives for every box, newest first.
func (n *Network) changes(read func(*journal.Journal) ([]journal.Entry, error)) (changes []located, unreadable map[string]string) {
	unreadable = map[string]string{}
	at := map[string]int{}
	for _, b := range n.Boxes {
		entries, err := read(b.Journal)
		if err != nil {
			unreadable[b.Name] = err.Error()
		}
		for _, e := range slices.Backward(entries) {
			c := located{Entry: e, box: b}
			if n.Piholes.Several() && n.Piholes.Find(b.Name) != nil {
				c.instances = []string{b.Name}
			}
			key := fmt.Sprint(e.ID, e.Status, e.Pending(), e.Final, e.Problem)
			if i, joint := at[key]; joint {
				changes[i].instances = append(changes[i].instances, c.instances...)
			} else {
				at[key], changes = len(changes), append(changes, c)
			}
		}
	}
	slices.SortStableFunc(changes, func(a, b located) int { return b.Time.Compare(a.Time) })
	return changes, unreadable
}

// ListChanges implements homenet_list_changes.
func (n *Network) ListChanges(_ context.Context, args tools.HomenetListChangesArgs) (page tool.Page[tools.HomenetListChangesRow], err error) {
	changes, unreadable := n.changes((*journal.Journal).All)
	page.Paging, page.Unavailable = args.Paging, unreadable
	for _, c := range changes {
		row := tools.HomenetListChangesRow{
			ChangeID: c.ID, Time: tool.At(c.Time), Tool: c.Tool, Instances: c.instances, What: strings.Join(c.What, ", "), Status: string(c.Status),
			Undoable: c.Stands() && !c.Final, Note: c.Problem,
		}
		if more := c.Count - len(c.What); more > 0 {
			row.What += fmt.Sprintf(" and %d more", more)
		}
		if c.Undoes != "" {
			row.Note = strings.TrimSpace("Took back " + c.Undoes + ". " + row.Note)
		}
		if c.Staged && c.Status == journal.Done {
			row.Status = "staged"
		}
		if c.Pending() {
			if row.Ends = tool.At(c.Ends); overdue(c.Entry) {
				row.Status, row.Note = "overdue", "It has not been taken back yet. homenet_undo_change does that, or says why it cannot."
			}
		}
		if !args.Pending || c.Pending() || c.Staged {
			page.Add(row)
		}
	}
	return page, nil
}

// UndoChange implements homenet_undo_change.
func (n *Network) UndoChange(ctx context.Context, args tools.HomenetUndoChangeArgs) (tool.Result, error) {
	id := strings.ToLower(strings.TrimSpace(args.ChangeID))
	if id == "" && !n.Shared {
		changes, _ := n.changes((*journal.Journal).All)
		if i := slices.IndexFunc(changes, func(c located) bool { return c.box.Journal.Own(c.ID) && c.Stands() && c.Undoes == "" }); i >= 0 {
			id = changes[i].ID
		}
	}
	if id == "" {
		return nil, errors.New("give change_id, since no change is known to be your latest. homenet_list_changes shows them")
	}
	var parts []fleet.Part
	for _, b := range n.Boxes {
		if _, err := b.Journal.Get(id); !errors.Is(err, journal.ErrUnknown) {
			parts = append(parts, fleet.Part{Name: b.Name, Run: func(ctx context.Context) (tool.Result, error) {
				return b.undo(ctx, rest.PermitOf(ctx), id, change.Asked)
			}})
		}
	}
	switch len(parts) {
	case 0:
		return nil, fmt.Errorf("there is no change %s. homenet_list_changes shows those that are kept", tool.Quote(id))
	case 1:
		return parts[0].Run(ctx)
	}
	return n.Piholes.Write(ctx, parts)
}
