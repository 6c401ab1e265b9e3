tools:
  - name: explain_domain
    description: Whether a name is blocked for a device and why, with the deciding entry or list, group and CNAME, and the call that changes it. Sends no DNS query.
    handler: ExplainDomain
    uses: [explain]
    args:
      - {name: domain, required: true}
      - {name: client, description: "IP, MAC or host name. Default: a device in the Default group"}
      - {name: type, description: "Query type. Default A"}
