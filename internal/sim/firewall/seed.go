package firewall

import (
	"embed"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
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
	documents := readData("documents.json")
	if s.opts.Release == R261 {
		documents = strings.NewReplacer(string(R267), string(R261), "26.7", "26.1").Replace(documents)
	}
	s.documents, s.rows = map[string]object{}, map[string][]object{}
	for name, document := range gjson.Parse(documents).ForEach {
		s.documents[name.Str] = parseObject(document)
	}
	for name, rows := range gjson.Parse(readData("rows.json")).ForEach {
		s.rows[name.Str] = each(rows.Array(), parseObject)
	}
	s.addPrivateKeys()
	s.seedModels()
	if s.opts.Release == R261 {
		s.downgrade()
	}
	s.seedLive()
}

func (s *Server) seedModels() {
	var saved map[string]struct {
		Fields []field
		Items  []item
	}
	decodeData("models.json", &saved)
	load := func(name, wrapper string) *model {
		m := &model{name: name, wrapper: wrapper, fields: saved[name].Fields, twinsInForm: s.opts.Release == R267}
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

// downgrade turns the data of 26.7 into that of 26.1.
func (s *Server) downgrade() {
	s.rules.fields = slices.DeleteFunc(s.rules.fields, func(f field) bool { return strings.HasPrefix(f.Name, "max-pkt-rate-") })
	s.editRows("interfaces", func(row object) object { return row.without("link_typev6") })
	s.editRows("kea_subnets", func(row object) object { return row.without("subnet_id") })
	s.editRows("legacy_rules", func(row object) object {
		if row.text("ref") == "ui/firewall/migration" {
			return row.with("ref", "firewall_rules_edit.php?if=lan&id=0")
		}
		return row
	})

	// Automatic source NAT has rules for each network, where 26.7 lists them all in one.
	var rows []object
	for _, network := range split(s.rows["source_nat"][0].text("source_net"), ",") {
		for _, row := range s.rows["source_nat"] {
			sequence := len(rows) + 1
			rows = append(rows, row.with("uuid", row.text("uuid")+"_"+network).
				with("sequence", strconv.Itoa(sequence)).with("sort_order", sortOrder(classGenerated, sequence)).
				with("source_net", network).with("alias_meta_source_net", s.describe(network)))
		}
	}
	s.rows["source_nat"] = rows
}
