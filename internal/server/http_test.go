package server

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

func TestWhoMayCallOverHTTP(t *testing.T) {
	const ping, token = `{"jsonrpc":"2.0","id":1,"method":"ping"}`, "0123456789abcdef"
	s := (&Catalog{Redactor: redact.New()}).MCP(Info{})
	for name, tc := range map[string]struct {
		token, url, header, body string
		status                   int
	}{
		"loopback":               {"", "http://localhost:8000/mcp", "", ping, 200},
		"IPv6 loopback":          {"", "http://[::1]/mcp/", "", ping, 200},
		"a rebound name":         {"", "http://evil.example/mcp", "", ping, 403},
		"a web page":             {"", "http://localhost/mcp", "Origin: http://evil.example", ping, 403},
		"another path":           {"", "http://localhost/x", "", ping, 404},
		"a huge body":            {"", "http://localhost/mcp", "", ping + strings.Repeat(" ", MaxMessage), 413},
		"a proxy with a token":   {token, "http://mcp.example/mcp", "Authorization: bearer " + token, ping, 200},
		"a wrong token":          {token, "http://mcp.example/mcp", "Authorization: Bearer x", ping, 401},
		"a token in the path":    {token, "http://mcp.example/mcp/" + token, "", ping, 200},
		"and a slash after it":   {token, "http://localhost/mcp/" + token + "/", "", ping, 200},
		"a token with a slash":   {"a+b/" + token + "/", "http://localhost/mcp/a+b%2F" + token + "/", "", ping, 200},
		"part of it in the path": {token, "http://localhost/mcp/" + token[:15], "", ping, 401},
		"it below another path":  {token, "http://localhost/x/" + token, "", ping, 401},
		"it in the query":        {token, "http://localhost/mcp?token=" + token, "", ping, 401},
		"it and a web page":      {token, "http://localhost/mcp/" + token, "Origin: http://evil.example", ping, 403},
		"an empty bearer":        {token, "http://localhost/mcp/", "Authorization: Bearer ", ping, 401},
		"loopback and no token":  {token, "http://localhost/mcp", "", ping, 401},
	} {
		r := httptest.NewRequest(http.MethodPost, tc.url, strings.NewReader(tc.body))
		r.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
		if key, value, ok := strings.Cut(tc.header, ": "); ok {
			r.Header.Set(key, value)
		}
		w := httptest.NewRecorder()
		HTTP{Path: "/mcp", Token: tc.token, Sessions: true}.Handler(s).ServeHTTP(w, r)
		if w.Code != tc.status || strings.Contains(w.Body.String(), token[:15]) || w.Code == 200 && (w.Header().Get("Content-Type") != "application/json" || w.Header().Get("Mcp-Session-Id") != "") {
			t.Errorf("%s: %d %v %s", name, w.Code, w.Header(), w.Body)
		}
	}
}

func TestShutdownLetsACallFinish(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	c := catalogOf(tool.Read, map[string]tool.Run{"slow": func(call context.Context) (tool.Result, error) {
		stop()
		time.Sleep(50 * time.Millisecond)
		return tool.JSON("done"), call.Err()
	}})
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	served := make(chan error)
	go func() { served <- HTTP{Path: "/"}.Serve(ctx, listener, c.MCP(Info{})) }()

	req, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://"+listener.Addr().String(), strings.NewReader(callLine(1, "slow")))
	req.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	if body, _ := io.ReadAll(resp.Body); !strings.Contains(string(body), "done") || <-served != nil {
		t.Fatalf("%s", body)
	}
}

func TestALongBatchIsRefusedOverHTTP(t *testing.T) {
	body := "[" + strings.Repeat(callLine(1, "any")+",", maxBatch) + "7]"
	w := httptest.NewRecorder()
	handler := HTTP{Path: "/"}.Handler((&Catalog{Redactor: redact.New()}).MCP(Info{}))
	handler.ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), http.MethodPost, "http://localhost/", strings.NewReader(body)))
	if w.Code != http.StatusRequestEntityTooLarge || !strings.Contains(w.Body.String(), "at most 100") {
		t.Errorf("%d %s", w.Code, w.Body)
	}
}
