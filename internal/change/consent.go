package change

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Confirm returns an error unless a risk is accepted: by the person where one can be asked, and by
// the confirm argument elsewhere. It is for a risk that is no part of a [Tx], which has [Tx.Riskf].
func Confirm(ctx context.Context, j *journal.Journal, reason string) error {
	permit := rest.PermitOf(ctx)
	if permit.Confirmed || !permit.Write && permit.ConfirmArgument {
		return nil
	}
	if !permit.Write {
		return needsConfirm(reason)
	}
	return ask(ctx, tool.Risk{Box: j.Dir().URL(), Reason: reason})
}

func needsConfirm(reason string) error {
	return fmt.Errorf("nothing was changed: %s. If the user accepts that, repeat with confirm=true", reason)
}

func ask(ctx context.Context, risk tool.Risk) error {
	switch consent := tool.ConsentOf(ctx); {
	case consent == nil:
		return needsConfirm(risk.Reason)
	case consent.Allows(risk):
		return nil
	}
	return tool.Failure{Class: tool.NeedsConsent, Text: "nothing was changed: " + risk.Reason + ". Repeat the call, and the user is asked about it"}
}

type rehearsalKey struct{}

// Rehearsal returns a context for a dry run that collects the risks that the real run would ask about.
// A change to several boxes uses it to ask the person once, before any box is written to.
func Rehearsal(ctx context.Context) context.Context {
	permit := rest.PermitOf(ctx)
	permit.Write = false
	return context.WithValue(rest.WithPermit(ctx, permit), rehearsalKey{}, true)
}

// consent lets the planned changes through if they have no risk, or if it is accepted.
// The context that it returns may then send what needs confirm. A dry run asks nobody.
func (tx *Tx) consent(ctx context.Context, changes []Change, reason string) (context.Context, error) {
	permit := rest.PermitOf(ctx)
	if reason == "" || len(changes) == 0 || !permit.Write && ctx.Value(rehearsalKey{}) == nil {
		return ctx, nil
	}
	risk := tool.Risk{Box: tx.journal.Dir().URL(), Reason: reason, Digest: tx.digest(changes)}
	for _, c := range changes {
		risk.Edits = append(risk.Edits, tool.RiskyEdit{What: c.What, Before: c.Before, After: c.After})
	}
	if err := ask(ctx, risk); err != nil {
		return ctx, err
	}
	permit.Confirmed = true
	return rest.WithPermit(ctx, permit), nil
}

// digest is the same for two plans that make the same edits to the same states.
func (tx *Tx) digest(changes []Change) string {
	var lines []string
	for _, c := range changes {
		if c.After != nil {
			lines = append(lines, tool.Steady(string(rest.JSON(c))))
		}
	}
	for _, r := range tx.records() {
		for _, e := range r.Edits {
			lines = append(lines, tool.Steady(fmt.Sprintf("%s %q %s %s", r.Kind, e.Key, e.Before, e.After)))
		}
	}
	slices.Sort(lines)
	sum := sha256.Sum256([]byte(strings.Join(lines, "\n")))
	return hex.EncodeToString(sum[:])
}
