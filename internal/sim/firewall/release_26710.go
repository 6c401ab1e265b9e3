package firewall

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
)

// auditNote is the only part of a rule's audit data that a client can write.
const auditNote = "audit.userdata.note"

func (s *Server) upgradeTo26710() {
	s.rules.addFields(
		field{Name: "received-on", Kind: kindChoices, Options: s.rules.field("interface").Options},
		field{Name: "received-on-not", Kind: kindFlag, Default: "0", Required: true},
	)
	s.rules.addFields(auditFields()...)
	s.forwards.addFields(auditFields()...)
	s.moveForwardStamps()
	s.rows["lockout"] = s.automaticForwards()

	s.editRows("wireguard_clients", func(row object) object { return row.with("privkey", "") })
	s.editRows("wireguard_servers", func(row object) object { return row.with("allowed_ips", "") })
	s.editRows("kea_subnets", func(row object) object { return row.with("ping_check", "0") })

	// Every filesystem is listed, and devfs is always full.
	disk := func(device, kind, mountpoint, size, used, available string, sizeBytes, usedBytes int64) object {
		return object{
			{"device", device}, {"type", kind}, {"blocks", size}, {"total", size}, {"total_bytes", sizeBytes},
			{"used", used}, {"used_bytes", usedBytes}, {"available", available}, {"available_bytes", sizeBytes - usedBytes},
			{"used_pct", (100*usedBytes + sizeBytes/2) / sizeBytes}, {"mountpoint", mountpoint},
		}
	}
	s.documents["system_disk"] = object{{"devices", []object{
		disk("zroot/ROOT/default", "zfs", "/", "107G", "2.1G", "105G", 107<<30, 2150<<20),
		disk("devfs", "devfs", "/dev", "1.0K", "1.0K", "0B", 1024, 1024),
		disk("devfs", "devfs", "/var/unbound/dev", "1.0K", "1.0K", "0B", 1024, 1024),
	}}}
}

func auditFields() []field {
	var fields []field
	for _, group := range []string{"audit.created.", "audit.updated."} {
		for _, part := range stampParts {
			fields = append(fields, field{Name: group + part, Kind: kindStamp})
		}
	}
	return append(fields, field{Name: auditNote})
}

// moveForwardStamps moves the forwards' own stamps into their audit data. The
// field "created" stays in the model, and is no longer stored.
func (s *Server) moveForwardStamps() {
	for _, forward := range s.forwards.items {
		for _, part := range stampParts {
			for _, name := range []string{"created." + part, "updated." + part} {
				forward = forward.with("audit."+name, forward[name]).with(name, "")
			}
		}
		s.forwards.put(forward)
	}
	s.forwards.dropFields("created.", "updated.")
	s.forwards.addFields(field{Name: "created", Kind: kindComputed})
}

func isAudit(name string) bool { return strings.HasPrefix(name, "audit.") }

// packAudit replaces a row's audit members with the one stored value, which is JSON in base64.
func packAudit(row object) object {
	var audit object
	for _, m := range where(row, func(m member) bool { return isAudit(m.key) }) {
		audit = audit.withPath(strings.Split(m.key, ".")[1:], m.value)
	}
	if audit == nil {
		return row
	}
	row = slices.DeleteFunc(row, func(m member) bool { return isAudit(m.key) })
	return append(row, member{"audit", base64.StdEncoding.EncodeToString(appendJSON(nil, audit))})
}

// automaticForwards are the anti-lockout rules, and the redirect of a captive
// portal on the guest network. They have neither a sequence nor a pass.
func (s *Server) automaticForwards() []object {
	rules := []item{
		{"provider": "pf", "interface": "lan", "nordr": "1", "destination.network": "lanip", "destination.port": "80", "descr": "Anti-Lockout Rule"},
		{"provider": "pf", "interface": "lan", "nordr": "1", "destination.network": "lanip", "destination.port": "443", "descr": "Anti-Lockout Rule"},
		{
			"provider": "captiveportal", "interface": "opt2", "ipprotocol": "inet",
			"source.network": "<__captiveportal_zone_0>", "source.not": "1", "destination.network": "any", "destination.port": "80",
			"target": "127.0.0.1", "local-port": "9000", "descr": "Redirect to Captive Portal (zone 0)",
		},
	}
	var rows []object
	for i, rule := range rules {
		forward := s.forwards.defaults(rule).with("protocol", "tcp")
		row := object{
			{"uuid", fmt.Sprintf("automatic_%s_%d", rule["provider"], i+1)},
			{"%protocol", "TCP"}, {"%interface", s.forwards.field("interface").label(rule["interface"])},
		}
		for _, name := range []string{
			"ipprotocol", "protocol", "disabled", "nordr", "interface", "source.network", "source.port", "source.not",
			"destination.network", "destination.port", "destination.not", "target", "local-port", "natreflection", "descr",
		} {
			row = append(row, member{name, forward[name]})
		}
		row = append(row, object{{"ref", ""}, {"is_automatic", true}, {"sort_order", sortOrder(100000, i+1)}, {"prio_group", "100000"}}...)
		rows = append(rows, append(row, s.ruleExtras(s.forwards, forward)...))
	}
	return rows
}
