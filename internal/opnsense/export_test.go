package opnsense

import (
	"context"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// reading lets a call outside any tool read.
func reading(ctx context.Context) context.Context {
	return rest.WithPermit(ctx, rest.Permit{Uses: opnsense.Operations})
}

// Edits are the fields of items, by uuid.
type Edits = map[string]map[string]string

// A Proposal is a proposal that a test can write.
type Proposal struct {
	Rules, Forwards, Aliases Edits
	Added, Removed           map[string][]string
}

func (p Proposal) inner() proposal {
	return proposal{rules: p.Rules, forwards: p.Forwards, aliases: p.Aliases, added: p.Added, removed: p.Removed}
}

func (b *Box) AccessAfter(ctx context.Context, p Proposal) (string, error) {
	return b.accessAfter(reading(ctx), p.inner())
}

func (b *Box) ShadowOf(ctx context.Context, p Proposal, uuid string) (string, error) {
	s, err := b.readRuleset(reading(ctx))
	if err != nil {
		return "", err
	}
	after := b.propose(reading(ctx), s, p.inner())
	if by := after.Survey().Shadow(after.RuleAt(uuid)); by != nil {
		return by.Description, nil
	}
	return "", nil
}
