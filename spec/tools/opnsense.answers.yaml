tools:
  - name: trace_flow
    proposed: true
    description: Whether the firewall lets a new connection through, by which rule and after which NAT. Sends no packet. The verdict is pass, block, or uncertain with why.
    handler: TraceFlow
    uses: [ruleset, devices, POST /core/service/search]
    args:
      - {name: source, required: true, proposed: host, description: "IP, MAC, device name, or a network such as GUEST"}
      - {name: destination, required: true, proposed: host, description: Likewise}
      - {name: port, kind: int, description: "The destination's, for tcp and udp"}
      - {name: protocol, enum: [tcp, udp, icmp, esp, gre], description: Default tcp}
      - {name: interface, description: "Where it arrives, if not where the routes say"}

  - name: audit
    description: Audit the firewall for wide-open WAN rules, exposed management, shadowed, duplicate and unused rules, empty or unused aliases and forwards that nothing passes. Worst first, each with its fix.
    keywords: useless unused redundant secure security safe exposed
    handler: Audit
    uses: [ruleset, loaded rules]
    args:
      - name: kind
        enum: [open_wan, exposed_management, shadowed_rule, duplicate_rule, unused_rule, blocked_forward, empty_alias, unused_alias]
        description: Only these findings
      - {name: offset, kind: int, description: From next_offset}
