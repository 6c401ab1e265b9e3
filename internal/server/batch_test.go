package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/redact"
)

func TestALongBatchIsRefusedOverHTTP(t *testing.T) {
	body := "[" + strings.Repeat(callLine(1, "any")+",", maxBatch) + "7]"
	w := httptest.NewRecorder()
	handler := HTTP{Path: "/"}.Handler((&Catalog{Redactor: redact.New()}).MCP(Info{}))
	handler.ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), http.MethodPost, "http://localhost/", strings.NewReader(body)))
	if w.Code != http.StatusRequestEntityTooLarge || !strings.Contains(w.Body.String(), "at most 100") {
		t.Errorf("%d %s", w.Code, w.Body)
	}
}
