package firewall

import (
	"encoding/csv"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// exportColumns are the fields of an exported legacy rule, after its uuid.
var exportColumns = strings.Fields(`
	enabled statetype state-policy sequence action quick interfacenot interface direction ipprotocol protocol
	icmptype icmp6type gateway replyto disablereplyto log allowopts nosync nopfsync statetimeout
	max-src-nodes max-src-states max-src-conn max max-src-conn-rate max-src-conn-rates overload adaptivestart adaptiveend
	prio set-prio set-prio-low tag tagged tcpflags1 tcpflags2 categories sched tos shaper1 shaper2 description
	source_not source_net source_port destination_not destination_net destination_port`)

// downloadLegacyRules exports every legacy rule, disabled ones too, in the order of
// the configuration. It does not say which are floating. Without rules it has no heading.
func (s *Server) downloadLegacyRules(*call) reply {
	var out strings.Builder
	for i, rule := range s.legacy.items {
		if i == 0 {
			out.WriteString(csvLine(slices.Concat([]string{"@uuid"}, exportColumns)))
		}
		rule = rule.with("sequence", strconv.Itoa(1+10*i))
		out.WriteString(csvLine(slices.Concat([]string{rule.id()}, each(exportColumns, func(name string) string { return rule[name] }))))
	}
	return reply{status: http.StatusOK, contentType: "text/csv;charset=UTF-8", text: out.String()}
}

// csvLine writes a line as PHP does, which does not double a quote that follows a backslash.
func csvLine(values []string) string {
	return strings.Join(each(values, func(value string) string {
		if !strings.ContainsAny(value, ";\"\\ \t\r\n") {
			return value
		}
		return `"` + strings.NewReplacer(`\"`, `\"`, `"`, `""`).Replace(value) + `"`
	}), ";") + "\n"
}

func (s *Server) countLegacyRules(*call) reply {
	return status("ok", member{"count", len(s.legacy.items)})
}

// flushLegacyRules removes them from the configuration, and leaves pf as it is.
func (s *Server) flushLegacyRules(c *call) reply {
	s.legacy.items = nil
	s.save(c)
	return status("ok")
}

var version4UUID = regexp.MustCompile(`^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$`)

// uploadRules adds or updates a rule for each line of a CSV file. It saves the valid
// lines and skips the others, though it counts them all.
func (s *Server) uploadRules(c *call) reply {
	payload := c.posted("payload")
	if !payload.Exists() {
		return status("failed")
	}
	heading, records, err := readCSV(payload.String())
	if err != nil {
		return crash()
	}
	var validations []object
	var uuids object
	updated, valid := 0, 0
	for i, record := range records {
		complain := func(field, message string) {
			validations = append(validations, object{{"sequence", i}, {"message", message}, {"field", field}})
		}
		id := record["@uuid"]
		if id == "" {
			id = s.newUUID()
		}
		if !version4UUID.MatchString(id) {
			complain("@uuid", "Invalid UUID offered ("+id+")")
			continue
		}
		uuids = uuids.with(id, i)
		updated += bit(s.rules.editable(id) != nil)
		rule := s.importedRule(c, id, record)
		problems := s.rules.validate(rule)
		for _, p := range problems {
			complain(p.field, p.message)
		}
		if problems == nil {
			s.rules.put(rule)
			valid++
		}
	}
	if valid > 0 {
		s.save(c)
	}
	return answer(object{
		{"validations", validations}, {"inserted", len(uuids) - updated}, {"updated", updated}, {"uuids", uuids}, {"fieldnames", heading},
	})
}

// importedRule lays a line over a rule. The line names its categories and its
// overload table, and unknown categories are dropped.
func (s *Server) importedRule(c *call, id string, record item) item {
	rule := maps.Clone(s.rules.editable(id))
	if rule == nil {
		rule = s.rules.blank(id)
	}
	for name, value := range record {
		if f := s.rules.field(name); f != nil && f.isWritable() {
			rule[name] = value
		}
	}
	if names, given := record["categories"]; given {
		rule["categories"] = s.categoryIDs(names)
	}
	if table := s.aliases.find("name", record["overload"]); table != nil {
		rule["overload"] = table.id()
	}
	s.rules.prepare(c, rule)
	return rule
}

// readCSV takes whichever of a comma and a semicolon comes first as the separator.
func readCSV(text string) (heading []string, records []item, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.FieldsPerRecord, reader.LazyQuotes = -1, true
	if i := strings.IndexAny(text, ",;"); i >= 0 {
		reader.Comma = rune(text[i])
	}
	lines, err := reader.ReadAll()
	if err != nil || lines == nil {
		return nil, nil, err
	}
	for _, line := range lines[1:] {
		record := item{}
		for i, value := range line[:min(len(line), len(lines[0]))] {
			record[lines[0][i]] = value
		}
		records = append(records, record)
	}
	return lines[0], records, nil
}
