package server

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

func riskyCatalog(t *testing.T) *Catalog {
	return catalogOf(tool.Write, map[string]tool.Run{"risky": func(ctx context.Context) (tool.Result, error) {
		if tool.ConsentOf(ctx).Allows(tool.Risk{Reason: "it is risky"}) {
			t.Error("the risk was taken")
		}
		return nil, tool.Failure{Class: tool.NeedsConsent}
	}})
}

func TestALateYesIsANo(t *testing.T) {
	for revision, want := range map[string]string{"2025-06-18": "did not answer within", firstRetrying: "has expired"} {
		synctest.Test(t, func(t *testing.T) {
			near, far := mcp.NewInMemoryTransports()
			if _, err := riskyCatalog(t).MCP(Info{}).Connect(t.Context(), far, nil); err != nil {
				t.Fatal(err)
			}
			client := mcp.NewClient(&mcp.Implementation{Name: "test"}, &mcp.ClientOptions{
				ElicitationHandler: func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
					time.Sleep(answerLife + time.Second)
					return &mcp.ElicitResult{Action: "accept", Content: map[string]any{answerField: true}}, nil
				},
			})
			session, err := client.Connect(t.Context(), near, &mcp.ClientSessionOptions{ProtocolVersion: revision})
			if err != nil {
				t.Fatal(err)
			}
			defer session.Close()
			result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "risky"})
			if err != nil {
				t.Fatal(err)
			}
			if text := result.Content[0].(*mcp.TextContent).Text; !result.IsError || !strings.Contains(text, want) || !strings.Contains(text, "HOMENET_CONFIRM") {
				t.Error(text)
			}
		})
	}
}

func TestTheEndOfTheInputEndsAQuestion(t *testing.T) {
	const hello = `{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{"elicitation":{}},"clientInfo":{"name":"a","version":"1"}}}
{"jsonrpc":"2.0","method":"notifications/initialized"}
`
	var out strings.Builder
	err := riskyCatalog(t).MCP(Info{}).Run(t.Context(), Stdio{In: strings.NewReader(hello + callLine(1, "risky")), Out: &out})
	if err != nil || !strings.Contains(out.String(), "no valid answer") {
		t.Fatal(err, out.String())
	}
}
