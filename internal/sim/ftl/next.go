package ftl

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/jsontext"
)

// A novelty is what the Next release stores with each group, client, domain and list.
type novelty struct {
	// Label is the owner's. Like a comment, it is cleared by a write that omits it.
	Label string `json:"label"`
	// Revision changes at every save, whatever the write says.
	Revision int `json:"revision"`
}

func (s *Server) stamp(r *row, body *node) {
	if s.since(Next) {
		s.revision++
		r.novelty = &novelty{body.member("label").text(), s.revision}
	}
}

// LabelRows gives every group, client, domain and list of the Next release a label, as their owner might.
func (s *Server) LabelRows(label string) {
	defer s.lock()()
	for _, t := range []*table{s.db.groups, s.db.clients, s.db.domains, s.db.lists} {
		for _, r := range t.rows {
			s.revision++
			r.novelty = &novelty{label, s.revision}
		}
	}
}

func newSettings(r Release) []setting {
	if r < Next {
		return nil
	}
	return []setting{
		{Key: "dns.quarantine.mode", Type: "enum (string)", Default: "WATCH", Choices: []any{"WATCH", "HOLD"}},
		{Key: "federation.token", Type: "string", Default: NextSecret},
	}
}

// NextSecret is the value of a config key that only the Next release has.
const NextSecret = "next-release-secret"

// AddUnknownRows makes each collection of the Next release end in rows with
// values that no enum has. They are in replies only, and cannot be written.
func (s *Server) AddUnknownRows() {
	defer s.lock()()
	s.novel = true
}

// unknownRows returns, for an array in a reply, the members by which each added row differs from the last real one.
func unknownRows(array string) []string {
	switch array {
	case "domains":
		return []string{`{"id":9001,"type":"redirect"}`, `{"id":9002,"kind":"wildcard"}`}
	case "lists", "gravity":
		return []string{`{"id":9003,"type":"policy","status":9}`}
	case "queries":
		return []string{`{"status":"QUARANTINED","type":"TYPE65535","dnssec":"DEFERRED","reply":{"type":"HELD","time":0}}`}
	case "messages":
		return []string{`{"id":9004,"type":"FEDERATION"}`}
	case "upstreams":
		return []string{`{"ip":"quarantine","name":"quarantine","port":-1}`}
	case "devices":
		return []string{`{"id":9005,"hwaddr":"tunnel-7","ips":[]}`}
	case "log":
		return []string{`{"prio":"AUDIT"}`}
	}
	return nil
}

// withNovelties adds an unknown member to each object of a JSON reply, and any unknown rows.
func (s *Server) withNovelties(c *call, answer *reply) *reply {
	if !strings.HasPrefix(answer.contentType, "application/json") {
		return answer
	}
	// A request for certain rows gets no others.
	rows := s.novel && (c.item == "" || strings.HasPrefix(c.path, "/api/search/"))
	answer.body = appendNovel(nil, "", gjson.ParseBytes(answer.body), rows)
	return answer
}

func appendNovel(out []byte, name string, v gjson.Result, rows bool) []byte {
	// The keys of these objects are data, such as addresses or the names of settings.
	keyed := v.IsObject() && slices.Contains([]string{"config", "types", "data", "clients", "domains", "endpoints"}, name)
	if v.Type != gjson.JSON || keyed {
		return append(out, v.Raw...)
	}
	start := len(out)
	out = jsontext.AppendEach(out, v, nil, func(out []byte, key string, member gjson.Result) []byte {
		return appendNovel(out, key, member, rows)
	})
	if v.IsObject() && len(out)-start > len("{}") {
		return slices.Insert(out, start+len("{"), []byte(`"provenance":{"node":"next","hops":[1,2]},`)...)
	}
	if items := v.Array(); rows && v.IsArray() && len(items) > 0 && items[0].IsObject() {
		for _, changes := range unknownRows(name) {
			out = slices.Concat(bytes.TrimSuffix(out, []byte("]")), []byte(","), patched(items[len(items)-1], changes), []byte("]"))
		}
	}
	return out
}

// patched returns an object in which the members that changes has too are replaced.
func patched(object gjson.Result, changes string) json.RawMessage {
	return jsontext.AppendEach(nil, object, nil, func(out []byte, key string, member gjson.Result) []byte {
		if changed := gjson.Get(changes, key); changed.Exists() {
			member = changed
		}
		return append(out, member.Raw...)
	})
}
