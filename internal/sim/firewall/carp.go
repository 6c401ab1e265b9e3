package firewall

// SetCARP makes the firewall one of a redundant pair that shares 10.20.1.254 on
// the LAN. The status is MASTER, BACKUP, INIT or DISABLED.
func (s *Server) SetCARP(status string) {
	defer s.lock()()
	skew := "100"
	if status == "MASTER" {
		skew = "0"
	}
	s.rows["virtual_addresses"] = []object{{
		{"interface", "LAN"}, {"vhid", "1"}, {"advbase", "1"}, {"advskew", skew}, {"subnet", "10.20.1.254"},
		{"status", status}, {"mode", "carp"}, {"status_txt", status}, {"vhid_txt", "1 (freq. 1/" + skew + ")"},
	}}
}

func (s *Server) virtualAddresses(c *call) reply {
	rows, message := s.rows["virtual_addresses"], ""
	if rows == nil {
		message = "Could not locate any defined CARP interfaces."
	}
	carp := object{{"demotion", "0"}, {"allow", "1"}, {"maintenancemode", false}, {"status_msg", message}}
	return answer(recordSet(c).of(rows).with("carp", carp))
}
