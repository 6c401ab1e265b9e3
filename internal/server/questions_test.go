package server

import (
	"os"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

func TestTheQuestionsFitTheSchemas(t *testing.T) {
	data, err := os.ReadFile("../../spec/questions.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, profile := range []string{"household", "full"} {
		settings, _ := config.Load(config.Env{"PIHOLE_URL": "box.invalid", "OPNSENSE_URL": "box.invalid", "HOMENET_PROFILE": profile})
		c, err := Open(settings)
		questions := gjson.GetBytes(data, `questions.#(profile=="`+profile+`")#`).Array()
		if err != nil || len(questions) < 10 {
			t.Fatalf("%d questions: %v", len(questions), err)
		}
		for _, q := range questions {
			if q.Get("answerable").Type == gjson.False && !q.Get("tool").Exists() {
				continue
			}
			def, err := c.Find(q.Get("tool").Str)
			if err != nil {
				t.Fatalf("%s: %v", q, err)
			}
			closed := strings.TrimSuffix(def.Schema, "}") + `,"additionalProperties":false}`
			if err := tool.Conforms(closed, []byte(q.Get("arguments").Raw)); err != nil {
				t.Errorf("%s: %v", q, err)
			}
		}
	}
}
