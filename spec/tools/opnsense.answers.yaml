tools:
  - name: trace_flow
    description: Whether the firewall lets a new connection through, by which rule and after which NAT. Sends no packet. The verdict is pass, block, or uncertain with why.
    handler: TraceFlow
    uses: [ruleset, devices, POST /core/service/search]
    args:
      - {name: source, required: true, description: "IP, MAC or device name"}
      - {name: destination, required: true, description: Likewise}
      - {name: port, kind: int, description: "The destination's, for tcp and udp"}
      - {name: protocol, enum: [tcp, udp, icmp, esp, gre], description: Default tcp}
      - {name: interface, description: "Where it arrives, if not where the routes say"}
