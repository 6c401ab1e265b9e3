package server

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/redact"
)

// Whatever comes first, stdout has only JSON-RPC, a later call is answered once, and the end of input ends the session.
func FuzzStdio(f *testing.F) {
	const ping = `{"jsonrpc":"2.0","id":1,"method":"ping"}`
	for _, seed := range []string{
		ping + "\r\n" + ping, "[" + ping + ",1," + ping + "]", "[]", "\ufeff{", "\xff\x00", callLine(2, "unknown"), handshake,
		`{"jsonrpc":"2.0","id":null,"method":"ping"}`, `{"jsonrpc":"2.0","id":1.5,"result":{}}`, `{"jsonrpc":"2.0","id":{},"error":1}`,
		`{"jsonrpc":"2.0","id":3,"method":"notifications/cancelled","params":{"requestId":3}}`, `{"jsonrpc":"2.0","method":"tools/call","params":null}`,
		`{"jsonrpc":"2.0","id":4,"method":"tools/call"}`, `{"jsonrpc":"2.0","id":5,"method":"subscriptions/listen","params":{}}`,
		`[{"jsonrpc":"2.0","id":6,"method":"tools/list","params":{"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}}]`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		const id = "the last call"
		if strings.Contains(input, id) {
			return
		}
		var out bytes.Buffer
		in := strings.NewReader(handshake + input + "\n" + strings.Replace(ping, "1", `"`+id+`"`, 1))
		if err := (&Catalog{Redactor: redact.New()}).MCP(Info{}).Run(t.Context(), Stdio{In: in, Out: &out}); err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(out.String()) {
			for _, message := range gjson.Parse(line).Array() {
				if !json.Valid([]byte(line)) || message.Get("jsonrpc").Str != "2.0" || message.Get("result").Exists() && message.Get("error").Exists() {
					t.Fatalf("stdout has %q", line)
				}
			}
		}
		if strings.Count(out.String(), id+`","result"`) != 1 {
			t.Fatalf("stdout is %s", &out)
		}
	})
}
