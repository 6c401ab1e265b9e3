package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// The form has a field to tick, since some clients accept an empty form without showing it.
const (
	answerField = "confirm"
	answerForm  = `{"type":"object","properties":{"confirm":{"type":"boolean","title":"Yes, make this change"}},"required":["confirm"]}`
)

// question words the risks of a call as one sentence. Names and values are quoted, since they may come from the network.
func (c *Catalog) question(risks []tool.Risk, body json.RawMessage, again bool) *mcp.ElicitParams {
	var boxes, edits []string
	for _, r := range slices.SortedFunc(slices.Values(risks), func(a, b tool.Risk) int { return cmp.Compare(a.Box, b.Box) }) {
		boxes = slice.AppendNew(boxes, cmp.Or(c.boxNames[r.Box], r.Box))
		edits = append(edits, slice.Each(slice.First(r.Edits, shownEdits+1), c.showEdit)...)
	}
	distinct := slice.Distinct(edits)
	change := strings.Join(slice.First(distinct, shownEdits), ", ")
	if len(distinct) > shownEdits {
		total := 0
		for _, r := range risks {
			total += len(r.Edits)
		}
		change += fmt.Sprintf(" and more, %d edits in all", total)
	}
	if len(body) > 0 {
		change += " with " + c.showValue(body, 600)
	}
	if change != "" {
		change = " (" + change + ")"
	}
	opening := "Allow"
	if again {
		opening = "Your earlier yes does not cover this, so do you allow"
	}
	// Each part has its own limit, so that a long one cannot push another out.
	message := fmt.Sprintf("%s a change to %s%s, although %s?", opening, strings.Join(boxes, " and "), tool.Line(change, c.Redactor), tool.Line(reasons(risks), c.Redactor))
	return &mcp.ElicitParams{Mode: "form", Message: message, RequestedSchema: json.RawMessage(answerForm)}
}

const shownEdits = 3

func (c *Catalog) showEdit(e tool.RiskyEdit) string {
	what := tool.Quote(c.Redactor.Text(e.What))
	const most = 200
	switch {
	case e.After == nil:
		return what
	case string(e.After) == "null":
		return "remove " + what + ", which is " + c.showValue(e.Before, most)
	case string(e.Before) == "null":
		return "add " + what + " as " + c.showValue(e.After, most)
	}
	before, after := differing(e.Before, e.After), differing(e.After, e.Before)
	return "change " + what + " from " + c.showValue(before, most) + " to " + c.showValue(after, most)
}

// differing leaves out the fields that an object has in common with its other state.
func differing(state, other json.RawMessage) json.RawMessage {
	var fields, others map[string]json.RawMessage
	if json.Unmarshal(state, &fields) != nil || json.Unmarshal(other, &others) != nil {
		return state
	}
	maps.DeleteFunc(fields, func(name string, value json.RawMessage) bool { return bytes.Equal(value, others[name]) })
	return rest.JSON(fields)
}

// showValue returns JSON without its secrets. What is cut short is quoted whole, so that no quote is left open.
func (c *Catalog) showValue(value json.RawMessage, most int) string {
	text := string(c.Redactor.JSON(gjson.ParseBytes(value)))
	if len(text) > most {
		return fmt.Sprintf("%.*q…", most, text)
	}
	return text
}

func reasons(risks []tool.Risk) string {
	var all []string
	for _, r := range risks {
		all = slice.AppendNew(all, strings.TrimSuffix(r.Reason, "."))
	}
	slices.Sort(all)
	return strings.Join(all, "; ")
}
