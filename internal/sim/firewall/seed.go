package firewall

import (
	"embed"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// The start state, taken from the recorded replies of 26.7.2:
//
//   - documents.json has whole replies, and rows.json the rows of grids;
//   - models.json has the fields of each model, and its items without their default values;
//   - live.json has what pf holds, and log lines, which are invented.
//
//go:embed data
var data embed.FS

func readData(name string) string {
	text, err := data.ReadFile("data/" + name)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func decodeData(name string, into any) {
	if err := json.Unmarshal([]byte(readData(name)), into); err != nil {
		panic(fmt.Errorf("%s: %w", name, err))
	}
}

func (s *Server) seed() {
	release := s.opts.Release
	documents := strings.NewReplacer(string(R267), string(release), R267.series(), release.series()).Replace(readData("documents.json"))
	s.documents, s.rows = map[string]object{}, map[string][]object{}
	for name, document := range gjson.Parse(documents).ForEach {
		s.documents[name.Str] = parseObject(document)
	}
	for name, rows := range gjson.Parse(readData("rows.json")).ForEach {
		s.rows[name.Str] = each(rows.Array(), parseObject)
	}
	s.addPrivateKeys()
	s.seedModels()
	s.adaptToRelease()
	s.seedLive()
}

func (s *Server) seedModels() {
	var saved map[string]struct {
		Fields []field
		Items  []item
	}
	decodeData("models.json", &saved)
	load := func(name, wrapper string) *model {
		m := &model{name: name, wrapper: wrapper, fields: saved[name].Fields, twinsInForm: s.since(R267)}
		m.items = each(saved[name].Items, m.defaults)
		for i, f := range m.fields {
			if f.Kind == kindNetwork {
				m.fields[i].Options = s.specialNetworks()
			}
		}
		return m
	}
	s.rules = s.asRules(load("rules", "rule"))
	s.aliases = s.asAliases(load("aliases", "alias"))
	s.forwards = s.asForwards(load("forwards", "rule"))
	s.overrides = asOverrides(load("overrides", "host"))
	s.hosts = asHosts(load("hosts", "host"))
	s.reservations = asReservations(load("reservations", "reservation"))
	s.seedCategories()
	s.seedHostAliases()
	s.seedLegacy()
}

func (s *Server) seedLive() {
	var live struct {
		States   []State
		Counters map[string]counters
		Tables   map[string][]string
		Logs     []logLine
	}
	decodeData("live.json", &live)
	s.logs = live.Logs
	s.pf = packetFilter{counters: live.Counters, tables: map[string]table{}}
	for name, entries := range live.Tables {
		s.pf.tables[name] = s.newTable(entries)
	}
	for _, state := range live.States {
		s.pf.addState(state)
	}
	s.reload()
	s.refreshTables()
}

// editRows replaces each row of a recorded grid.
func (s *Server) editRows(name string, edit func(object) object) {
	s.rows[name] = each(s.rows[name], edit)
}
