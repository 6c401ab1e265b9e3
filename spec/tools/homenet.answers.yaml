tools:
  - name: health
    description: Is everything healthy? Checks DNS upstreams, blocking, lists, gateways, services, disks, certificates, updates and unfinished changes. Gives a verdict, ranked findings with fixes, and what it could not check.
    handler: Health
    uses:
      - pihole_overview
      - pihole_list_lists
      - pihole_messages
      - pihole_system_info
      - pihole_query_log
      - pihole_get_config
      - opnsense_get_system_status
      - opnsense_get_firmware_status
      - opnsense_list_services
      - opnsense_list_certificates
      - opnsense_get_gateways
      - opnsense_get_pf_statistics
    args:
      - {name: offset, kind: int, description: From next_offset}
