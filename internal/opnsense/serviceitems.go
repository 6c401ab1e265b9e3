package opnsense

import (
	"context"
	"fmt"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// oneOrBlank opens the one item that a search for name found, or else a new one. deleter is the tool that deletes such items.
func (w *work) oneOrBlank(ctx context.Context, m *model, uuids []string, name, deleter string) (itemTable, item, error) {
	blank, err := w.blank(ctx, m)
	if err != nil {
		return itemTable{}, blank, err
	}
	t, err := w.open(ctx, m, append(uuids, blank.UUID)...)
	switch found := t.All(); {
	case err != nil || len(found) == 0:
		return t, blank, err
	case len(found) == 1:
		return t, found[0], nil
	}
	return t, blank, fmt.Errorf("%s has more than one %s: %s. Delete them with %s, and repeat this", name, m.noun, tool.Some(uuids), deleter)
}

// removeAll deletes the items that a search for name found, and returns them.
func (w *work) removeAll(ctx context.Context, m *model, uuids []string, name string) ([]item, error) {
	t, err := w.open(ctx, m, append([]string{}, uuids...)...) // nil would be all of them
	if err != nil {
		return nil, err
	} else if len(t.All()) == 0 {
		w.Notef("There is no %s for %s.", m.noun, tool.Quote(name))
	}
	for _, it := range t.All() {
		t.Delete(it.UUID)
	}
	return t.All(), nil
}

// awaitService checks that a model's service survived its reconfigure, which answers "ok" regardless.
func (k itemKind) awaitService(ctx context.Context) error {
	if k.status == nil {
		return nil
	}
	up, err := eventually(ctx, func() (bool, error) {
		reply, err := rest.Call[opnsense.UnboundStatusReply](ctx, k.box.api.Do, &rest.Request{Op: k.status})
		return !opn.ServiceFailed(k.status, reply.Status), err
	})
	if err == nil && !up {
		err = fmt.Errorf("%s did not come back after the %s was saved. opnsense_get_system_log may say why", moduleOf(k.status), k.noun)
	}
	return err
}
