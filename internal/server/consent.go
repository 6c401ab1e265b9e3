package server

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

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
