package ftl

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
)

const want = `
  /things/{name}:
    get:
      parameters:
        - in: path
          name: name
          required: true
          schema: {type: string}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  description: {nullable: true, type: string}
                  mode: {enum: [open, "1"], type: string}
                type: object
          description: ""
        "401": {description: ""}
`

func TestADirectoryAndARunningFTLGiveStructureAlone(t *testing.T) {
	srv := httptest.NewServer(http.StripPrefix("/proxy/api/docs", http.FileServer(http.Dir("testdata"))))
	defer srv.Close()
	for _, from := range []string{"testdata/specs", srv.URL + "/proxy", srv.URL + "/proxy/admin/login", srv.URL + "/proxy/api/docs/specs/"} {
		doc, sums, err := Import(from)
		if err != nil {
			t.Fatal(err)
		}
		got, err := contract.Marshal(doc)
		if err != nil || !strings.HasSuffix(string(got), want) || strings.Contains(string(got), "PROSE") || len(sums) != 2 {
			t.Errorf("from %s: %v, %d checksums\n%s", from, err, len(sums), got)
		}
	}
}

func TestAMissingFragmentIsAnError(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/specs")); err != nil {
		t.Fatal(err)
	}
	if err := os.Remove(filepath.Join(dir, "things.yaml")); err != nil {
		t.Fatal(err)
	}
	if _, _, err := Import(dir); err == nil || !strings.Contains(err.Error(), "things.yaml") {
		t.Fatal(err)
	}
}
