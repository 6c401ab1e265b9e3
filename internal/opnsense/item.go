package opnsense

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// An item is one element of a model, with every field that can be written.
type item struct {
	UUID   string `json:"uuid"`
	Fields fields `json:"fields"`
}

// Key implements [change.Object].
func (it item) Key() string { return it.UUID }

// fields are flat: a nested one has a dot in its name, as in "source.network".
type fields map[string]string

// text sets a field unless its argument was omitted.
func (f fields) text(name string, value *string) {
	if value != nil {
		f[name] = *value
	}
}

// flag is text for a switch.
func (f fields) flag(name string, on *bool) {
	if on != nil {
		f[name] = bit(*on)
	}
}

// word is text for an argument that cannot be empty.
func (f fields) word(name, value string) {
	if value = strings.TrimSpace(value); value != "" {
		f[name] = value
	}
}

// withoutPlace returns the fields apart from the item's place in the order.
func (f fields) withoutPlace() fields {
	f = maps.Clone(f)
	delete(f, field.RuleSequence)
	delete(f, field.ForwardSequence)
	return f
}

func bit(on bool) string { return cmp.Or(when(on, "1"), "0") }

var uuidForm = regexp.MustCompile(`^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)

func asUUID(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

func newUUID() string { return uuidFor(rand.Text()) }

// uuidFor always gives a name the same uuid, in the form of a random one.
func uuidFor(name string) string {
	b := sha256.Sum256([]byte(name))
	b[6], b[8] = b[6]&0x0f|0x40, b[8]&0x3f|0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:16])
}

// itemKind is the [change.Kind] of any model's items.
type itemKind struct {
	*model
	*work
}

func (k itemKind) Name() string { return k.name }

func (k itemKind) Load(ctx context.Context, uuids []string) (items []item, err error) {
	ctx = k.permit(ctx)
	if uuids == nil {
		if uuids, err = k.uuids(ctx); err != nil {
			return nil, err
		}
	}
	for _, uuid := range slices.Compact(slices.Sorted(slices.Values(uuids))) {
		if uuidForm.MatchString(uuid) { // built-in items have other ids, and cannot be written
			items = append(items, item{UUID: uuid})
		}
	}
	read := k.readEach
	if k.batches(len(items)) {
		read = k.readBatch
	}
	if err := read(ctx, items); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(items, func(it item) bool { return it.Fields == nil }), nil
}

// readEach fills in the fields of those items that exist.
func (k itemKind) readEach(ctx context.Context, items []item) error {
	var g errgroup.Group
	g.SetLimit(opn.MaxConnections)
	for i := range items {
		g.Go(func() (err error) {
			items[i].Fields, err = k.read(ctx, items[i].UUID)
			return err
		})
	}
	return g.Wait()
}

func (k itemKind) uuids(ctx context.Context) ([]string, error) {
	type row struct {
		UUID string `json:"uuid"`
	}
	reply, err := rest.Call[struct {
		Rows []row `json:"rows"`
	}](ctx, k.box.api.Do, &rest.Request{Op: k.search})
	return tool.Each(reply.Rows, func(r row) string { return r.UUID }), err
}

// read returns nil for an item that is not there, and the defaults for no uuid.
func (k itemKind) read(ctx context.Context, uuid string) (fields, error) {
	reply, err := k.box.api.Do(ctx, &rest.Request{Op: k.get, Path: []string{uuid}})
	if uuid != "" && k.model == aliasModel && opn.IsStatus(err, http.StatusInternalServerError) {
		// Up to 26.1 an unknown alias is a crash.
		if known, listErr := k.uuids(ctx); listErr == nil && !slices.Contains(known, uuid) {
			return nil, nil
		}
	}
	if err != nil {
		return nil, err
	}
	return k.writable(opn.Flatten(reply.Body, k.wrapper)), nil
}

// writable removes the fields that the firewall only shows.
func (k itemKind) writable(f fields) fields {
	maps.DeleteFunc(f, func(name, _ string) bool { return k.isVolatile(name) })
	if k.form != nil {
		k.tidy(f)
	}
	k.box.redact.Hold(f[field.AliasPassword]) // an error may quote the whole item
	return f
}

// Check has nothing to refuse: the firewall validates an item, and the edits are judged together.
func (itemKind) Check(change.Edit[item]) error { return nil }

// Apply creates with set too, which takes an unknown uuid as a new item's. That
// is how a deleted item gets its uuid back.
func (k itemKind) Apply(ctx context.Context, edits []change.Edit[item]) error {
	ctx = k.permit(ctx)
	edits, err := k.writeBatches(ctx, edits)
	if err != nil {
		return err
	}
	var failed error
	for _, e := range edits {
		req := &rest.Request{Op: k.del, Path: []string{e.Subject().UUID}}
		if e.After != nil {
			req.Op, req.Body = k.set, opn.Nest(k.toSend(e), k.wrapper)
		}
		err := rest.Exec(ctx, k.box.api.Do, req)
		failed = errors.Join(failed, err)
		if !k.GoesOnAfter(err) {
			break
		}
	}
	if failed != nil {
		return failed
	}
	switch k.reconfigure {
	case nil:
		return nil
	case opnsense.OpReconfigureAliases:
		return k.reloadAliases(ctx)
	}
	if err := rest.Exec(ctx, k.box.api.Do, &rest.Request{Op: k.reconfigure}); err != nil {
		return err
	}
	return k.awaitService(ctx)
}

// toSend returns the fields that a request needs in order to make an edit.
func (m *model) toSend(e change.Edit[item]) fields {
	f := m.differing(e.After, e.Before)
	if name := opn.AlwaysSent(m.set); name != "" {
		f[name] = e.After.Fields[name]
	}
	return f
}

// differing returns the known fields in which an item differs from its other state, or all its fields if it has none.
func (m *model) differing(it, other *item) fields {
	f := maps.Clone(it.Fields)
	maps.DeleteFunc(f, func(name, value string) bool { return other != nil && (other.Fields[name] == value || !m.knows(name)) })
	return f
}

// Kept implements [change.Normaliser].
func (k itemKind) Kept(want, got item) bool { return k.has(got, want.Fields) }

// Describe implements [change.Kind] for an [itemKind].
func (m *model) Describe(e change.Edit[item]) change.Change {
	subject := e.Subject()
	title := cmp.Or(tool.Each(m.title, func(name string) string { return subject.Fields[name] })...)
	what := words(m.noun, subject.UUID, when(title != "", "("+title+")"))
	return change.Diff(what, m.summary(e.Before, e.After), m.summary(e.After, e.Before))
}

// summary returns what sets an item apart from its other state, or its main fields when it has none.
func (m *model) summary(it, other *item) fields {
	if it == nil {
		return nil
	}
	f := m.differing(it, other)
	for name, value := range f {
		unset := value == "" || value == "0" && name != field.RuleEnabled && name != field.RuleQuick
		switch {
		case other == nil && (unset || !slices.Contains(m.shown, name)):
			delete(f, name)
		case value != "" && m.hides(name):
			f[name] = redact.Marker
		case strings.Contains(value, "\n"):
			f[name] = tool.Some(strings.Split(value, "\n"))
		}
	}
	return f
}
