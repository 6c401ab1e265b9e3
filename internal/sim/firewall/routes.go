package firewall

func (s *Server) addRoutes() {
	s.addSystemRoutes()
	s.addNetworkRoutes()
	s.addFilterRoutes()
	s.addAliasRoutes()
	s.addDiagnosticRoutes()
	s.addDNSRoutes()
	s.addDHCPRoutes()
	s.addTableRoutes(isCore)
}

func (s *Server) addSystemRoutes() {
	for _, name := range []string{"system_information", "system_resources", "system_disk", "system_swap"} {
		s.handle("diagnostics/system/"+name, s.document(name))
	}
	s.handle("diagnostics/system/system_temperature", s.array("temperatures"))
	s.handle("diagnostics/system/system_time", s.systemTime)
	s.handle("core/system/status", s.document("system_status"))
	s.handle("core/firmware/status", s.document("firmware"))
	s.handle("core/menu/search", always(nothing())) // there are no pages to find
	s.handle("core/backup/backups/{host}", s.listRevisions)
	s.handle("core/service/search", s.recordSet("services"))
	for _, verb := range []string{"start", "stop", "restart"} {
		s.handle("core/service/"+verb+"/{name}", onlyPost(result("failed"), s.controlService(verb)))
	}
	for _, name := range []string{"unbound", "dnsmasq", "kea"} {
		s.handle(name+"/service/status", s.serviceStatus(name))
		s.handle(name+"/service/reconfigure", onlyPost(status("failed"), s.reconfigureService(name)))
	}
	s.handle("auth/user/search", s.modelGrid("users"))
	s.handle("trust/cert/search", s.modelGrid("certificates"))
}

func (s *Server) addNetworkRoutes() {
	s.handle("interfaces/overview/interfaces_info", s.recordSet("interfaces"))
	s.handle("diagnostics/interface/get_interface_names", s.document("interface_names"))
	s.handle("diagnostics/interface/get_interface_statistics", s.document("interface_statistics"))
	for _, name := range []string{"arp", "ndp"} {
		s.handle("diagnostics/interface/get_"+name, s.array(name))
		s.handle("diagnostics/interface/search_"+name, s.recordSet(name))
	}
	s.handle("diagnostics/interface/get_routes", s.array("routes"))
	s.handle("diagnostics/interface/get_vip_status", s.virtualAddresses)
	s.handle("routes/gateway/status", s.document("gateway_status"))
	s.handle("routing/settings/search_gateway", s.recordSet("gateways"))
	s.handle("firewall/group/search_item", s.modelGrid("groups"))
	for _, name := range []string{"pipes", "queues", "rules"} {
		s.handle("trafficshaper/settings/search_"+name, s.modelGrid("shaper_"+name))
	}

	s.handle("wireguard/service/show", s.showWireGuard)
	s.handle("wireguard/server/search_server", s.modelGrid("wireguard_servers"))
	s.handle("wireguard/client/search_client", s.modelGrid("wireguard_clients"))
	s.handle("openvpn/service/search_sessions", s.recordSet("openvpn"))
	s.handle("ipsec/sessions/search_phase1", s.recordSet("ipsec_phase1"))
	s.handle("ipsec/sessions/search_phase2", s.recordSet("ipsec_phase2"))
}

func (s *Server) addFilterRoutes() {
	refused := status("error")
	models := map[string]*model{"filter": s.rules}
	if s.since(R261) {
		models["d_nat"] = s.forwards
	}
	for controller, m := range models {
		s.addItemRoutes("firewall/"+controller, "rule", m)
		s.handle("firewall/"+controller+"/move_rule_before/{uuid}/{target}", s.saving(refused, s.moveRule(m)))
		s.handle("firewall/"+controller+"/toggle_rule_log/{uuid}/{log}", s.saving(refused, s.toggleRuleLog(m)))
	}
	for _, controller := range []string{"filter", "source_nat", "one_to_one"} {
		s.handle("firewall/"+controller+"/apply", onlyPost(refused, s.apply))
	}
	s.handle("firewall/filter/search_rule", s.searchRules)
	s.handle("firewall/filter/toggle_rule/{uuid}", s.saving(result("failed"), s.toggleItems(s.rules)))
	s.handle("firewall/filter/get_interface_list", s.document("interface_list"))
	s.handle("firewall/filter/flush_inspect_cache", onlyPost(refused, s.flushInspectCache))
	s.handle("firewall/filter/get", onlyGet(nothing(), s.filterModel))
	s.handle("firewall/filter_util/rule_stats", s.ruleStats)
	s.addItemRoutes("firewall/category", "item", s.categories)
	s.handle("firewall/source_nat/search_rule", s.recordSet("source_nat"))
	s.handle("firewall/one_to_one/search_rule", s.modelGrid("one_to_one"))
	s.handle("firewall/npt/search_rule", s.modelGrid("npt"))

	if s.since(R261) {
		s.handle("firewall/d_nat/apply", onlyPost(refused, s.apply))
		s.handle("firewall/d_nat/search_rule", s.searchForwards)
		s.handle("firewall/d_nat/toggle_rule/{uuid}", s.saving(result("failed"), s.toggleForward))
		s.handle("firewall/filter/upload_rules", s.saving(status("failed"), s.uploadRules))
		s.handle("firewall/migration/download_rules", onlyGet(page(""), s.downloadLegacyRules))
		s.handle("firewall/migration/count_rules", s.countLegacyRules)
		s.handle("firewall/migration/flush", s.saving(status("failed"), s.flushLegacyRules))
	}
	if s.since(R267) {
		s.handle("firewall/source_nat/get", onlyGet(nothing(), s.document("source_nat_mode")))
		return
	}
	s.handle("firewall/filter/savepoint", onlyPost(refused, s.savepoint))
	s.handle("firewall/filter/cancel_rollback/{revision}", onlyPost(refused, s.cancelRollback))
	s.handle("firewall/filter/revert/{revision}", onlyPost(refused, s.revert))
}

func (s *Server) addAliasRoutes() {
	s.addItemRoutes("firewall/alias", "item", s.aliases)
	s.handle("firewall/alias/get_item", s.getAlias)
	s.handle("firewall/alias/search_item", s.searchAliases)
	s.handle("firewall/alias/toggle_item/{uuid}", s.saving(result("failed"), s.toggleItems(s.aliases)))
	s.handle("firewall/alias/get_alias_u_u_i_d/{name}", s.aliasUUID)
	s.handle("firewall/alias/export", s.exportAliases)
	s.handle("firewall/alias/get_table_size", s.tableSizes)
	s.handle("firewall/alias/reconfigure", onlyPost(status("failed"), s.reconfigureAliases))

	s.handle("firewall/alias_util/aliases", s.tableNames)
	s.handle("firewall/alias_util/list/{name}", s.listTable)
	s.handle("firewall/alias_util/add/{name}", s.saving(status("failed"), s.addEntry))
	s.handle("firewall/alias_util/delete/{name}", s.saving(status("failed"), s.deleteEntry))
	s.handle("firewall/alias_util/find_references", s.findReferences)
}

func (s *Server) addDiagnosticRoutes() {
	s.handle("diagnostics/firewall/log", onlyGet(page(""), s.filterLog))
	s.handle("diagnostics/firewall/log_filters", s.document("log_filters"))
	s.handle("diagnostics/firewall/list_rule_ids", s.ruleIDs)
	s.handle("diagnostics/firewall/pf_states", s.stateCount)
	s.handle("diagnostics/firewall/pf_statistics", s.pfStatistics)
	s.handle("diagnostics/firewall/query_states", onlyPost(answer(gridReply(nil, 0, 0)), s.queryStates))
	s.handle("diagnostics/firewall/kill_states", onlyPost(result("failed"), s.killStates))
	s.handle("diagnostics/firewall/del_state/{state}/{creator}", onlyPost(result(""), s.deleteState))

	s.handle("diagnostics/log/"+anyAction, onlyPost(nothing(), s.systemLog))
	s.handle("ids/service/query_alerts", onlyPost(nothing(), s.queryAlerts))

	s.handle("diagnostics/ping/set", s.saving(result("failed"), s.createPing))
	s.handle("diagnostics/ping/search_jobs", s.searchPings)
	for _, verb := range []string{"start", "stop", "remove"} {
		s.handle("diagnostics/ping/"+verb+"/{job}", onlyPost(status("failed"), s.controlPing(verb)))
	}
	s.handle("diagnostics/traceroute/set", s.saving(result("failed"), traceroute))
}

func (s *Server) addDNSRoutes() {
	s.handle("unbound/diagnostics/stats", s.document("unbound_stats"))
	s.handle("unbound/overview/is_enabled", s.document("unbound_reporting"))
	s.handle("unbound/overview/is_block_list_enabled", s.document("unbound_blocking"))
	s.handle("unbound/overview/totals/{max}", s.document("unbound_totals"))
	s.handle("unbound/overview/search_queries", s.searchQueries)

	s.addItemRoutes("unbound/settings", "host_override", s.overrides)
	s.handle("unbound/settings/toggle_host_override/{uuid}", s.saving(result("failed"), s.toggleItems(s.overrides)))
	s.handle("unbound/settings/search_dnsbl", s.modelGrid("blocklists"))
	s.addItemRoutes("unbound/settings", "host_alias", s.hostAliases)
	s.handle("unbound/settings/search_host_alias", s.searchHostAliases)
	s.handle("unbound/settings/toggle_host_alias/{uuid}", s.saving(result("failed"), s.toggleItems(s.hostAliases)))
	s.handle("unbound/settings/get", onlyGet(nothing(), s.unboundSettings))
	s.handle("unbound/settings/"+anyAction, always(page("")))
}

func (s *Server) addDHCPRoutes() {
	s.addItemRoutes("dnsmasq/settings", "host", s.hosts)
	s.handle("dnsmasq/settings/search_range", s.modelGrid("dnsmasq_ranges"))
	s.handle("dnsmasq/leases/search", s.dnsmasqLeases)

	if !s.since(R261) { // ISC's server is built in, and switched off
		s.handle("dhcpv4/leases/search_lease", func(c *call) reply { return answer(leaseGrid(c, nil, "if")) })
	}

	s.addItemRoutes("kea/dhcpv4", "reservation", s.reservations)
	s.handle("kea/dhcpv4/search_subnet", s.modelGrid("kea_subnets"))
	s.handle("kea/leases4/search", s.keaLeases("kea_leases4"))
	s.handle("kea/leases6/search", s.keaLeases("kea_leases6"))
}

// addItemRoutes adds the actions that every model has. A later route replaces one of them.
func (s *Server) addItemRoutes(controller, noun string, m *model) {
	failed := result("failed")
	s.handle(controller+"/search_"+noun, m.search)
	s.handle(controller+"/get_"+noun, m.get)
	s.handle(controller+"/add_"+noun, s.saving(failed, s.addItem(m)))
	s.handle(controller+"/set_"+noun+"/{uuid}", s.saving(failed, s.setItem(m)))
	s.handle(controller+"/del_"+noun+"/{uuid}", s.saving(failed, s.deleteItems(m)))
}

// The four ways to serve recorded data. Rows that were not recorded make an empty grid.

func (s *Server) document(name string) handler {
	return func(*call) reply { return answer(s.documents[name]) }
}

func (s *Server) array(name string) handler {
	return func(*call) reply { return answer(s.rows[name]) }
}

func (s *Server) recordSet(name string) handler {
	return func(c *call) reply { return answer(recordSet(c).of(s.rows[name])) }
}

func (s *Server) modelGrid(name string) handler {
	return func(c *call) reply { return answer(modelGrid(c).of(s.rows[name])) }
}
