package firewall

// filterModel answers the bare get of the filter controller, which has every rule in the form of get_rule.
func (s *Server) filterModel(*call) reply {
	rules := each(s.rules.items, func(it item) member { return member{it.id(), s.rules.form(it)} })
	return answer(object{{"filter", object{{"rules", object{{"rule", object(rules)}}}}}})
}
