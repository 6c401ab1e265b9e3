# These tools list only the operations of their checks. Each call adds those of the one model that it names.
tools:
  - name: find_model
    description: Find a list of the firewall's configuration that no other tool edits, such as routes, outbound NAT, DHCP options or reverse-proxy sites, with its fields.
    keywords: plugin txt mx shaper wireguard caddy haproxy
    handler: FindModel
    args:
      - {name: query, required: true, description: Such as static route}
    limit: 5
    columns: [model, about, access, fields]

  - name: list_items
    description: List the items of a model from opnsense_find_model.
    handler: ListItems
    args:
      - {name: model, required: true}
      - search
    columns: [uuid, fields]

  - name: set_item
    description: Add or change an item of a model from opnsense_find_model. The result says whether it is live or staged.
    keywords: create edit
    class: destructive
    handler: SetItem
    uses: &checks
      - carp
      - lockout
      - history
      - devices
      - GET /diagnostics/system/system_information
      - GET /unbound/service/status
      - GET /unbound/diagnostics/listlocalzones
      - GET /unbound/diagnostics/listlocaldata
      - POST /unbound/settings/search_host_override
      - POST /unbound/settings/search_host_alias
    args:
      - {name: model, required: true}
      - {name: uuid, description: Omit to add}
      - {name: fields, kind: object, required: true, description: Only those to set. References and interfaces go by name}
      - confirm

  - name: delete_item
    description: Delete an item that opnsense_list_items shows.
    keywords: remove
    class: destructive
    handler: DeleteItem
    uses: *checks
    args:
      - {name: model, required: true}
      - {name: uuid, required: true}
      - confirm
