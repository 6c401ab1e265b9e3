# All that the household profile serves. It may send only what these use, and return only what they declare.
owner: household

tools:
  - name: status
    description: Whether Pi-hole is up and whether it is blocking right now. blocking_enabled is null when that is not known. Changes nothing.
    handler: Status
    uses: [GET /dns/blocking, GET /info/ftl]
    result:
      - {name: reachable, kind: bool}
      - {name: blocking_enabled, kind: bool, nullable: true}
      - {name: checked_at, kind: time}

  - name: summary
    description: Totals for the whole network, today or in the last 24 hours, up to 90 s behind. Gives queries, how many were blocked, the blocklist's size, and the number of clients active in the last 24 hours. Nothing about any site, device or person, or any other period.
    handler: Summary
    uses: [GET /stats/database/summary, GET /stats/summary, GET /info/ftl]
    args:
      - {name: period, required: true, enum: &periods [today, last_24h], description: today starts at local midnight}
    result:
      - {name: period, enum: *periods}
      - {name: queries_total, kind: int}
      - {name: queries_blocked, kind: int}
      - {name: blocked_percentage, kind: number}
      - {name: blocklist_size, kind: int}
      - {name: unique_clients, kind: int}
      - {name: checked_at, kind: time}
