package tool

import (
	"context"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// A Bound tool has been given its box.
type Bound struct {
	*Def
	bind     func(*Input) Run
	readOnly error
}

// BindAll gives tools their box. Unless readOnly is nil, it is the answer of
// every one that writes.
func BindAll[B any](box B, tools []*Tool[B], readOnly error) []Bound {
	bound := make([]Bound, len(tools))
	for i, t := range tools {
		bound[i] = Bound{&t.Def, func(in *Input) Run { return t.Bind(box, in) }, readOnly}
	}
	return bound
}

// Call is the one pipeline, for MCP and the command line: read and check the
// arguments, pass the write gate, run the handler under a permit, then redact
// and render what comes back, errors included.
func (t Bound) Call(ctx context.Context, arguments []byte, r *redact.Redactor) (text string, ok bool) {
	text, err := t.call(ctx, arguments, r)
	if err != nil {
		return Line(err.Error(), r), false
	}
	return text, true
}

func (t Bound) call(ctx context.Context, arguments []byte, r *redact.Redactor) (_ string, err error) {
	defer Recover(&err)
	in := NewInput(arguments)
	in.strict = t.Class != Read && t.Class != Raw
	run := t.bind(in)
	permit := rest.Permit{Tool: t.Name, Uses: t.Uses, Confirmed: in.confirmed}
	if t.Class != Read {
		permit.Write = !Optional(in, "dry_run", Bool)
	}
	if t.readOnly != nil && t.Class != Read && t.Class != Raw {
		return "", t.readOnly
	}
	if err := in.Err(); err != nil {
		return "", err
	}
	result, err := run(rest.WithPermit(ctx, permit))
	if err != nil {
		return "", err
	}
	return result.Render(r), nil
}

// Line returns a message as one short line without secrets. Parts of it
// come from the box, so it is as hostile as any result.
func Line(message string, r *redact.Redactor) string {
	const most = 2000
	text := visible(r.Text(message))
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…"
	}
	return text
}
