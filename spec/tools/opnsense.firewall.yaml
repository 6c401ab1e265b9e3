tools:
  - name: search_firewall_rules
    description: List filter rules in evaluation order, legacy and automatic ones included. The first matching quick rule decides, else the last match.
    handler: SearchRules
    uses: [rules, POST /firewall/group/search_item]
    args:
      - interface
      - {name: action, enum: [pass, block, reject]}
      - {name: origin, enum: [user, automatic], description: user leaves out the generated rules}
      - search
    limit: 100
    columns:
      - uuid
      - {name: enabled, kind: bool}
      - action
      - {name: quick, kind: bool}
      - interface
      - direction
      - protocol
      - source
      - destination
      - options
      - description
      - origin

  - name: get_firewall_rule
    description: Every field that is set on one filter rule.
    handler: GetRule
    uses: [rules, "GET /firewall/filter/get_rule/{uuid}"]
    args:
      - {name: uuid, required: true}

  - name: get_rule_statistics
    description: Packets, bytes and states of each loaded rule, busiest first. Counters restart at every apply.
    handler: RuleStatistics
    uses: [rules, GET /firewall/filter_util/rule_stats]
    args:
      - {name: unused_only, kind: bool, description: Only user rules that matched nothing}
    columns:
      - uuid
      - action
      - interface
      - description
      - {name: evaluations, kind: int}
      - {name: packets, kind: int}
      - {name: bytes, kind: int}
      - {name: states, kind: int}

  - name: search_nat_rules
    description: List port forwards, source NAT, one-to-one and NPT rules.
    handler: SearchNAT
    uses: [nat]
    args:
      - {name: type, enum: [port_forward, source_nat, one_to_one, npt]}
      - search
    columns: [type, uuid, {name: enabled, kind: bool}, interface, protocol, source, destination, target, options, description]

  - name: search_aliases
    description: List aliases as configured. For what a feed or host name resolved to, use opnsense_get_alias_contents.
    handler: SearchAliases
    resource: opnsense://aliases
    uses: [POST /firewall/alias/search_item]
    args:
      - search
      - {name: type, description: "Such as host, network, port or urltable"}
    columns: [name, type, {name: enabled, kind: bool}, {name: content, kind: texts}, loaded, description, uuid]

  - name: get_alias_contents
    description: List the addresses that an alias's live pf table holds, or a port alias's ports.
    handler: AliasContents
    uses: [POST /firewall/alias/search_item, GET /firewall/alias_util/aliases, "POST /firewall/alias_util/list/{alias}"]
    args:
      - &alias {name: alias, required: true, description: Its name}
      - {name: search, description: Part of an address}
    limit: 100
    columns: [entry]

  - name: find_alias_references
    description: Find the rules, NAT rules and aliases that use an alias. Given an IP, find the aliases that hold it.
    handler: AliasReferences
    uses: [rules, nat, POST /firewall/alias/search_item, POST /firewall/alias_util/find_references]
    args: [*alias]
    columns: [kind, uuid, {name: enabled, kind: bool}, field, description]

  - name: get_firewall_log
    description: Search recently passed and blocked packets, newest first. Only rules with logging on appear.
    handler: FirewallLog
    uses: [GET /diagnostics/firewall/log, GET /diagnostics/interface/get_interface_names, GET /firewall/filter/get_interface_list, devices]
    args:
      - {name: action, enum: [pass, block, rdr, nat, binat]}
      - interface
      - address
      - port
      - protocol
      - since
      - {name: window_size, kind: int, description: "How many of the newest entries to search; default 1000"}
    columns: [{name: time, kind: time}, action, interface, direction, protocol, source, destination, rule, rule_id]

  - name: query_firewall_states
    description: List the connections open now, or count them with group_by. A routed one has an in and an out row.
    handler: QueryStates
    uses: [POST /diagnostics/firewall/query_states, devices]
    args:
      - address
      - port
      - protocol
      - {name: rule, description: A rule's uuid}
      - {name: group_by, enum: [source, destination, port, rule]}
    columns:
      - {name: direction, optional: true}
      - {name: protocol, optional: true}
      - {name: source, optional: true}
      - {name: destination, optional: true}
      - {name: port, optional: true}
      - {name: nat, optional: true}
      - {name: state, optional: true}
      - {name: age, optional: true}
      - {name: rule, optional: true}
      - {name: count, kind: int, optional: true}
      - {name: bytes, kind: int}

  - name: kill_states
    description: Drop the open connections of a device or network. Live at once. They can be opened again unless a rule blocks them.
    class: action
    handler: KillStates
    uses: [drop states, devices]
    args:
      - {name: address, required: true, description: "IP, network, MAC or host name"}
      - {name: confirm, kind: bool}

  - name: get_pf_statistics
    description: How full the state table is, pf's memory limits, and its drop counters.
    handler: PFStatistics
    uses: ["GET /diagnostics/firewall/pf_statistics/{section}"]

  - name: search_ids_alerts
    description: Search intrusion detection alerts, newest first.
    handler: SearchAlerts
    uses: [POST /ids/service/query_alerts]
    args:
      - {name: search, description: Part of a signature or an address}
    columns: [{name: time, kind: time}, action, signature, signature_id, protocol, source, destination, device]
