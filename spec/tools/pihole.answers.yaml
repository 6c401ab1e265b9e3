tools:
  - name: explain_domain
    proposed: true
    description: Whether a name is blocked for a device and why, with the deciding entry or list, group and CNAME, and the call that changes it. Sends no DNS query.
    handler: ExplainDomain
    uses: [explain]
    args:
      - {name: domain, required: true}
      - {name: client, description: "IP, MAC or host name. Default: a device in the Default group"}
      - {name: type, description: "Query type. Default A"}

  - name: audit
    description: Find failed, empty and stale lists, and entries that conflict, are redundant, can never match or are in no group. Worst first, each with its fixing call.
    keywords: useless unused redundant tidy cleanup
    handler: Audit
    uses: [policy, GET /stats/summary, GET /info/messages, "GET /search/{domain}"]
    args:
      - {name: skip, kind: int, description: "Findings to pass over, to see the next ones"}
      - {name: lookups, kind: int, description: "Entries to seek in the lists. Default 20"}
