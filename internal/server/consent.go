package server

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A risky call is attempted without approval, and stops before it writes. The person is asked, and
// it is attempted again. That plans it afresh, and writes only if the plan is the one that was approved.

const (
	// answerWait is how long a call waits for the person. Many clients give a call up after a minute.
	answerWait = 55 * time.Second
	// answerLife is how long a question stays open where the client asks between two calls.
	answerLife = 5 * time.Minute
	// maxQuestions is how often one call asks, when the box keeps changing meanwhile.
	maxQuestions = 3
	// firstRetrying is the first protocol revision in which a client answers by repeating its call.
	firstRetrying = "2026-07-28"
)

// An inquiry is a call that waits for a person's answer.
type inquiry struct {
	call    [sha256.Size]byte // its tool and arguments
	risks   []tool.Risk       // all that a yes approves
	reason  string            // of the latest question
	asked   int
	expires time.Time
}

// canAsk reports whether a client can show a form.
func canAsk(caps *mcp.ClientCapabilities) bool {
	return caps != nil && caps.Elicitation != nil && (caps.Elicitation.Form != nil || caps.Elicitation.URL == nil)
}

// callAsking runs a tool, and puts its risks to the person.
func (c *Catalog) callAsking(ctx context.Context, t tool.Bound, req *mcp.CallToolRequest) *mcp.CallToolResult {
	q := inquiry{call: callDigest(t.Name, req.Params.Arguments)}
	if state := req.Params.RequestState; state != "" {
		earlier, open := c.inquiries.take(state)
		if !open || earlier.call != q.call {
			return c.refuse(t, "the answer is to a question that has expired, was answered already or was about another call", "")
		}
		answer, _ := req.Params.InputResponses[answerField].(*mcp.ElicitResult)
		if why := whyNot(answer, nil); why != "" {
			return c.refuse(t, why, earlier.reason)
		}
		q = earlier
	}
	for {
		attempt, consent := tool.WithConsent(ctx, q.risks)
		result := c.call(attempt, t, req)
		open := consent.Open()
		if !result.IsError || len(open) == 0 {
			return result
		}
		q.risks, q.reason = slices.Concat(q.risks, open), reasons(open)
		if q.asked == maxQuestions {
			return c.refuse(t, "the box kept changing while the user was asked", q.reason)
		}
		question := c.question(open, consent.Body(), q.asked > 0)
		q.asked++
		if session := req.Session.InitializeParams(); session == nil || session.ProtocolVersion >= firstRetrying {
			return &mcp.CallToolResult{InputRequests: mcp.InputRequestMap{answerField: question}, RequestState: c.inquiries.put(q)}
		}
		waiting, cancel := context.WithTimeout(ctx, answerWait)
		why := whyNot(req.Session.Elicit(waiting, question))
		cancel()
		if why != "" {
			return c.refuse(t, why, q.reason)
		}
	}
}

// callDigest ignores the order of the arguments, which a client may encode again.
func callDigest(name string, arguments []byte) [sha256.Size]byte {
	return sha256.Sum256([]byte(name + " " + gjson.GetBytes(arguments, `@pretty:{"sortKeys":true}|@ugly`).Raw))
}

// whyNot says why an answer is not a yes, or returns "" for one.
func whyNot(answer *mcp.ElicitResult, err error) string {
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Sprintf("the user did not answer within %s", answerWait)
	case err != nil || answer == nil:
	case answer.Action == "cancel":
		return "the user dismissed the question"
	case answer.Action == "decline", answer.Action == "accept" && answer.Content[answerField] == false:
		return "the user declined"
	case answer.Action == "accept" && answer.Content[answerField] == true:
		return ""
	}
	return "the client gave no valid answer from the user"
}

// refuse ends a call that did not get its yes.
func (c *Catalog) refuse(t tool.Bound, why, reason string) *mcp.CallToolResult {
	if t.Audit != nil {
		t.Audit(tool.Event{Start: time.Now(), Tool: t.Name, Write: true, Failure: tool.Declined})
	}
	text := "nothing was changed, because " + why + ". confirm=true does not replace the user's yes. " +
		"If they want the change, repeat the call to ask again, or they can run it with `homenet-mcp call` and confirm=true. " +
		"If this client answers without showing the question, they can set HOMENET_CONFIRM=argument for the server."
	if reason != "" {
		text += " The risk: " + reason
	}
	return textResult(tool.Line(text, c.Redactor), false)
}

// inquiries holds the open questions. A client gets only a random name for one as its
// request state, so it can neither make one up nor change what one approves.
type inquiries struct {
	mu   sync.Mutex
	open []namedInquiry // oldest first
}

type namedInquiry struct {
	inquiry
	name [sha256.Size]byte // hashed, so that the time of a comparison tells nothing
}

func (s *inquiries) put(q inquiry) (name string) {
	const most = 100
	s.mu.Lock()
	defer s.mu.Unlock()
	name, q.expires = rand.Text(), time.Now().Add(answerLife).Round(0) // on the wall clock, which runs on during a suspend
	s.open = slices.DeleteFunc(s.open, namedInquiry.expired)
	s.open = append(slices.Delete(s.open, 0, max(0, len(s.open)+1-most)), namedInquiry{q, sha256.Sum256([]byte(name))})
	return name
}

// take returns a question once.
func (s *inquiries) take(name string) (q inquiry, open bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	hashed := sha256.Sum256([]byte(name))
	i := slices.IndexFunc(s.open, func(q namedInquiry) bool { return q.name == hashed })
	if i < 0 {
		return q, false
	}
	q = s.open[i].inquiry
	s.open = slices.Delete(s.open, i, i+1)
	return q, !q.expired()
}

func (q inquiry) expired() bool { return time.Now().After(q.expires) }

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
