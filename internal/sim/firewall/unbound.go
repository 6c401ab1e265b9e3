package firewall

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

func asOverrides(m *model) *model {
	m.check = func(it item, p *problems) {
		name, domain, server := it["hostname"], it["domain"], it["server"]
		p.addIf(name != "" && name != "*" && !isHostname(name), "hostname", "A valid hostname must be specified.")
		p.addIf(domain != "" && !isHostname(domain), "domain", "The domain is not valid.")
		address, err := netip.ParseAddr(server)
		p.addIf(server != "" && err != nil, "server", "Please specify a valid network segment or IP address.")
		p.addIf(it["rr"] == "A" && address.Is6() || it["rr"] == "AAAA" && address.Is4(), "server", "The address does not suit the record's type.")
		if needed, ok := map[string]string{"A": "server", "AAAA": "server", "MX": "mx", "TXT": "txtdata"}[it["rr"]]; ok {
			p.addIf(it[needed] == "", needed, "A record of this type needs this field.")
		}
	}
	return m
}

// unboundSettings has only the part of the model that is simulated.
func (s *Server) unboundSettings(*call) reply {
	hosts := each(s.overrides.items, func(it item) member { return member{it.id(), s.overrides.form(it)} })
	return answer(object{}.withPath([]string{"unbound", "hosts", "host"}, object(hosts)))
}

// searchQueries selects a client only if it is given as an address, along with
// both ends of a period as JSON integers. Otherwise it ignores all three.
func (s *Server) searchQueries(c *call) reply {
	rows := s.rows["queries"]
	client, start, end := c.posted("client").String(), c.posted("timeStart"), c.posted("timeEnd")
	isInteger := func(value gjson.Result) bool { return value.Type == gjson.Number && madeOf(value.Raw, digits) }
	if isAddress(client) && isInteger(start) && isInteger(end) {
		rows = where(rows, func(row object) bool {
			at := int64(number(row.text("time")))
			return s.addressOf(row.text("client")) == client && start.Int() <= at && at <= end.Int()
		})
	}
	return answer(recordSet(c).of(rows))
}

// addressOf undoes the query log's naming of the clients that have a lease.
func (s *Server) addressOf(client string) string {
	host, _, _ := strings.Cut(client, ".")
	return cmp.Or(s.find("dnsmasq_leases", "hostname", host).text("address"), client)
}

// unboundAccepts reports whether Unbound would start. A wildcard makes its domain a
// redirect zone, which cannot hold any name below it, the firewall's own included.
func (s *Server) unboundAccepts() bool {
	names := []string{s.documents["system_information"].text("name")}
	for _, override := range s.overrides.items {
		for _, record := range append(s.aliasesOf(override), override) {
			if override["enabled"] == "1" && record["enabled"] == "1" {
				names = append(names, fullName(record, override))
			}
		}
	}
	return every(names, func(name string) bool {
		zone, isWildcard := strings.CutPrefix(name, "*.")
		isBelow := func(other string) bool {
			hasOwnZone := strings.HasPrefix(other, "*.") || slices.Contains(names, "*."+other)
			return !hasOwnZone && strings.HasSuffix(other, "."+zone)
		}
		return !isWildcard || !slices.ContainsFunc(names, isBelow)
	})
}
