package fleet

import (
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/jsontext"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A heading is what holds for the parts of a result together.
type heading struct {
	Summary string `json:"summary,omitempty"`
	Changed *bool  `json:"changed,omitempty"`
	ID      string `json:"change_id,omitempty"`
	DryRun  bool   `json:"dry_run,omitempty"`
}

// labelled is the results of several Pi-holes, each under its name.
type labelled struct {
	heading
	done, failed []outcome
}

// Render implements [tool.Result]. The parts share the size equally, and are all JSON or all Markdown.
func (l labelled) Render(r *redact.Redactor, size int) string {
	const label = 200 // room for a name and its share of the heading
	reasons := slice.Each(l.failed, func(o outcome) string { return tool.Line(o.err.Error(), r) })
	size -= len(strings.Join(reasons, "")) + label*(len(l.done)+len(l.failed))
	texts := slice.Each(l.done, func(o outcome) string { return o.result.Render(r, size/len(l.done)) })
	if !gjson.Valid(texts[0]) {
		var sections []string
		for i, o := range l.failed {
			sections = append(sections, "Unavailable: "+o.name+": "+reasons[i])
		}
		for i, o := range l.done {
			sections = append(sections, "## "+o.name+"\n"+texts[i])
		}
		return strings.Join(sections, "\n\n")
	}

	out := struct {
		heading
		Unavailable json.RawMessage `json:"unavailable,omitempty"`
		Instances   json.RawMessage `json:"instances"`
	}{heading: l.heading, Instances: byName(l.done, texts)}
	if l.failed != nil {
		out.Unavailable = byName(l.failed, slice.Each(reasons, func(reason string) string { return jsontext.Of(reason).Raw }))
	}
	return jsontext.Of(out).Raw
}

// byName returns a JSON object of values, in the order of the Pi-holes.
func byName(outcomes []outcome, values []string) json.RawMessage {
	members := make([]string, len(values))
	for i, o := range outcomes {
		members[i] = jsontext.Of(o.name).Raw + ":" + values[i]
	}
	return json.RawMessage("{" + strings.Join(members, ",") + "}")
}
