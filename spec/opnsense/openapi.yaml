# Written by `make regen`. Do not edit: corrections go in overrides/.
components:
  schemas:
    AcmeClient.AcmeClient:
      properties:
        settings.TLSchallengePort: {type: string}
        settings.UpdateCron: {type: string}
        settings.autoRenewal: {type: boolean}
        settings.challengePort: {type: string}
        settings.enabled: {type: boolean}
        settings.environment: {enum: [prod, stg], type: string}
        settings.haproxyAclRef: {type: string}
        settings.haproxyActionRef: {type: string}
        settings.haproxyBackendRef: {type: string}
        settings.haproxyIntegration: {type: boolean}
        settings.haproxyServerRef: {type: string}
        settings.logLevel: {enum: [normal, extended, debug, debug2, debug3], type: string}
        settings.restartTimeout: {type: string}
        settings.showIntro: {type: boolean}
      type: object
    AcmeClient.AcmeClient.accounts.account:
      properties:
        ca: {enum: [buypass, buypass_test, google, google_test, letsencrypt, letsencrypt_test, sslcom, zerossl, custom], type: string}
        custom_ca: {type: string}
        description: {type: string}
        eab_hmac: {type: string}
        eab_kid: {type: string}
        email: {type: string}
        enabled: {type: boolean}
        id: {type: string}
        key: {type: string}
        name: {type: string}
        statusCode: {type: string}
        statusLastUpdate: {type: string}
      type: object
    AcmeClient.AcmeClient.actions.action:
      properties:
        acme_fritzbox_password: {type: string}
        acme_fritzbox_url: {type: string}
        acme_fritzbox_username: {type: string}
        acme_panos_host: {type: string}
        acme_panos_password: {type: string}
        acme_panos_username: {type: string}
        acme_proxmoxbs_nodename: {type: string}
        acme_proxmoxbs_port: {type: string}
        acme_proxmoxbs_realm: {type: string}
        acme_proxmoxbs_server: {type: string}
        acme_proxmoxbs_tokenid: {type: string}
        acme_proxmoxbs_tokenkey: {type: string}
        acme_proxmoxbs_user: {type: string}
        acme_proxmoxve_nodename: {type: string}
        acme_proxmoxve_port: {type: string}
        acme_proxmoxve_realm: {type: string}
        acme_proxmoxve_server: {type: string}
        acme_proxmoxve_tokenid: {type: string}
        acme_proxmoxve_tokenkey: {type: string}
        acme_proxmoxve_user: {type: string}
        acme_ruckus_host: {type: string}
        acme_ruckus_pass: {type: string}
        acme_ruckus_user: {type: string}
        acme_synology_dsm_create: {type: boolean}
        acme_synology_dsm_deviceid: {type: string}
        acme_synology_dsm_devicename: {type: string}
        acme_synology_dsm_hostname: {type: string}
        acme_synology_dsm_otpcode: {type: string}
        acme_synology_dsm_password: {type: string}
        acme_synology_dsm_port: {type: string}
        acme_synology_dsm_scheme: {enum: [http, https], type: string}
        acme_synology_dsm_username: {type: string}
        acme_truenas_apikey: {type: string}
        acme_truenas_hostname: {type: string}
        acme_truenas_scheme: {enum: [http, https], type: string}
        acme_truenas_ws_apikey: {type: string}
        acme_truenas_ws_hostname: {type: string}
        acme_truenas_ws_protocol: {enum: [ws, wss], type: string}
        acme_truenasws_apikey: {type: string}
        acme_truenasws_hostname: {type: string}
        acme_truenasws_protocol: {enum: [ws, wss], type: string}
        acme_unifi_keystore: {type: string}
        acme_vault_kvv2: {type: boolean}
        acme_vault_prefix: {type: string}
        acme_vault_token: {type: string}
        acme_vault_url: {type: string}
        acme_zyxel_gs1900_host: {type: string}
        acme_zyxel_gs1900_insecure: {type: boolean}
        acme_zyxel_gs1900_password: {type: string}
        acme_zyxel_gs1900_reboot: {type: boolean}
        acme_zyxel_gs1900_user: {type: string}
        configd: {type: string}
        configd_generic_command: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        id: {type: string}
        name: {type: string}
        remote_ssh_command: {type: string}
        remote_ssh_host: {type: string}
        remote_ssh_host_key: {type: string}
        remote_ssh_identity_type: {enum: [ecdsa, rsa, ed25519], type: string}
        remote_ssh_port: {type: string}
        remote_ssh_user: {type: string}
        sftp_chgrp: {type: string}
        sftp_chmod: {type: string}
        sftp_chmod_key: {type: string}
        sftp_filename_ca: {type: string}
        sftp_filename_cert: {type: string}
        sftp_filename_fullchain: {type: string}
        sftp_filename_key: {type: string}
        sftp_host: {type: string}
        sftp_host_key: {type: string}
        sftp_identity_type: {enum: [ecdsa, rsa, ed25519], type: string}
        sftp_modtime: {type: boolean}
        sftp_port: {type: string}
        sftp_remote_path: {type: string}
        sftp_user: {type: string}
        type: {enum: [configd_restart_gui, configd_restart_haproxy, configd_restart_nginx, configd_reload_caddy, configd_upload_sftp, configd_remote_ssh, acme_fritzbox, acme_panos, acme_proxmoxbs, acme_proxmoxve, acme_ruckus, acme_vault, acme_synology_dsm, acme_truenas, acme_truenas_ws, acme_zyxel_gs1900, acme_unifi, configd_generic], type: string}
      type: object
    AcmeClient.AcmeClient.certificates.certificate:
      properties:
        account: {type: string}
        aliasmode: {enum: [none, automatic, domain, challenge], type: string}
        altNames: {type: string}
        autoRenewal: {type: boolean}
        certRefId: {type: string}
        challengealias: {type: string}
        description: {type: string}
        domainalias: {type: string}
        enabled: {type: boolean}
        id: {type: string}
        keyLength: {enum: [key_2048, key_3072, key_4096, key_ec256, key_ec384], type: string}
        lastUpdate: {type: string}
        name: {type: string}
        ocsp: {type: boolean}
        profile: {type: string}
        renewInterval: {type: string}
        restartActions: {type: string}
        statusCode: {type: string}
        statusLastUpdate: {type: string}
        validationMethod: {type: string}
      type: object
    AcmeClient.AcmeClient.validations.validation:
      properties:
        description: {type: string}
        dns_1984hosting_password: {type: string}
        dns_1984hosting_user: {type: string}
        dns_acmedns_baseurl: {type: string}
        dns_acmedns_password: {type: string}
        dns_acmedns_subdomain: {type: string}
        dns_acmedns_updateurl: {type: string}
        dns_acmedns_user: {type: string}
        dns_acmeproxy_endpoint: {type: string}
        dns_acmeproxy_password: {type: string}
        dns_acmeproxy_username: {type: string}
        dns_active24_api_key: {type: string}
        dns_active24_api_secret: {type: string}
        dns_ad_key: {type: string}
        dns_ali_key: {type: string}
        dns_ali_secret: {type: string}
        dns_artfiles_password: {type: string}
        dns_artfiles_username: {type: string}
        dns_arvan_token: {type: string}
        dns_aurora_key: {type: string}
        dns_aurora_secret: {type: string}
        dns_autodns_context: {type: string}
        dns_autodns_password: {type: string}
        dns_autodns_user: {type: string}
        dns_aws_id: {type: string}
        dns_aws_secret: {type: string}
        dns_azuredns_appid: {type: string}
        dns_azuredns_clientsecret: {type: string}
        dns_azuredns_managedidentity: {type: boolean}
        dns_azuredns_subscriptionid: {type: string}
        dns_azuredns_tenantid: {type: string}
        dns_bunny_api_key: {type: string}
        dns_cf_account_id: {type: string}
        dns_cf_email: {type: string}
        dns_cf_key: {type: string}
        dns_cf_token: {type: string}
        dns_cf_zone_id: {type: string}
        dns_cloudns_auth_id: {type: string}
        dns_cloudns_auth_password: {type: string}
        dns_cloudns_sub_auth_id: {type: string}
        dns_cn_password: {type: string}
        dns_cn_user: {type: string}
        dns_conoha_idapi: {type: string}
        dns_conoha_password: {type: string}
        dns_conoha_tenantid: {type: string}
        dns_conoha_user: {type: string}
        dns_constellix_key: {type: string}
        dns_constellix_secret: {type: string}
        dns_cpanel_hostname: {type: string}
        dns_cpanel_token: {type: string}
        dns_cpanel_user: {type: string}
        dns_cx_key: {type: string}
        dns_cx_secret: {type: string}
        dns_cyon_password: {type: string}
        dns_cyon_user: {type: string}
        dns_da_insecure: {type: boolean}
        dns_da_key: {type: string}
        dns_ddnss_token: {type: string}
        dns_desec_name: {type: string}
        dns_desec_token: {type: string}
        dns_dgon_key: {type: string}
        dns_dh_key: {type: string}
        dns_dnsexit_api: {type: string}
        dns_dnsexit_auth_pass: {type: string}
        dns_dnsexit_auth_user: {type: string}
        dns_dnshome_password: {type: string}
        dns_dnshome_subdomain: {type: string}
        dns_dnsimple_token: {type: string}
        dns_dnsservices_password: {type: string}
        dns_dnsservices_user: {type: string}
        dns_do_password: {type: string}
        dns_do_pid: {type: string}
        dns_doapi_token: {type: string}
        dns_domeneshop_secret: {type: string}
        dns_domeneshop_token: {type: string}
        dns_dp_id: {type: string}
        dns_dp_key: {type: string}
        dns_duckdns_token: {type: string}
        dns_dyn_customer: {type: string}
        dns_dyn_password: {type: string}
        dns_dyn_user: {type: string}
        dns_dynu_clientid: {type: string}
        dns_dynu_secret: {type: string}
        dns_dynv6_token: {type: string}
        dns_easydns_apikey: {type: string}
        dns_easydns_apitoken: {type: string}
        dns_euserv_password: {type: string}
        dns_euserv_user: {type: string}
        dns_exoscale_key: {type: string}
        dns_exoscale_secret: {type: string}
        dns_fornex_api_key: {type: string}
        dns_freedns_password: {type: string}
        dns_freedns_user: {type: string}
        dns_gandi_livedns_key: {type: string}
        dns_gandi_livedns_token: {type: string}
        dns_gcloud_key: {type: string}
        dns_gd_key: {type: string}
        dns_gd_secret: {type: string}
        dns_gdnsdk_password: {type: string}
        dns_gdnsdk_user: {type: string}
        dns_googledomains_access_token: {type: string}
        dns_googledomains_zone: {type: string}
        dns_he_ddns_key: {type: string}
        dns_he_password: {type: string}
        dns_he_user: {type: string}
        dns_hetzner_token: {type: string}
        dns_hetznercloud_token: {type: string}
        dns_hexonet_login: {type: string}
        dns_hexonet_password: {type: string}
        dns_hostingde_apiKey: {type: string}
        dns_hostingde_server: {type: string}
        dns_infoblox_credentials: {type: string}
        dns_infoblox_server: {type: string}
        dns_infomaniak_token: {type: string}
        dns_internetbs_key: {type: string}
        dns_internetbs_password: {type: string}
        dns_inws_password: {type: string}
        dns_inwx_password: {type: string}
        dns_inwx_shared_secret: {type: string}
        dns_inwx_user: {type: string}
        dns_ionos_prefix: {type: string}
        dns_ionos_secret: {type: string}
        dns_ipv64_token: {type: string}
        dns_ispconfig_api: {type: string}
        dns_ispconfig_insecure: {type: boolean}
        dns_ispconfig_password: {type: string}
        dns_ispconfig_user: {type: string}
        dns_jd_id: {type: string}
        dns_jd_region: {type: string}
        dns_jd_secret: {type: string}
        dns_joker_password: {type: string}
        dns_joker_username: {type: string}
        dns_kas_authdata: {type: string}
        dns_kas_authtype: {enum: [plain, sha1], type: string}
        dns_kas_login: {type: string}
        dns_kinghost_password: {type: string}
        dns_kinghost_username: {type: string}
        dns_knot_key: {type: string}
        dns_knot_server: {type: string}
        dns_leaseweb_key: {type: string}
        dns_lexicon_provider: {enum: [aliyun, aurora, auto, azure, cloudflare, cloudns, cloudxns, conoha, constellix, digitalocean, dinahosting, directadmin, dnsimple, dnsmadeeasy, dnspark, dnspod, dreamhost, easydns, easyname, exoscale, gandi, gehirn, glesys, godaddy, googleclouddns, gratisdns, henet, hetzner, hover, infoblox, internetbs, inwx, linode, linode4, localzone, luadns, memset, namecheap, namesilo, netcup, nfsn, nsone, onapp, online, ovh, plesk, pointhq, powerdns, rackspace, rage4, route53, safedns, sakuracloud, softlayer, subreg, transip, vultr, yandex, zeit, zilore, zonomi], type: string}
        dns_lexicon_token: {type: string}
        dns_lexicon_user: {type: string}
        dns_limacity_apikey: {type: string}
        dns_linode_key: {type: string}
        dns_linode_v4_key: {type: string}
        dns_loopia_api: {type: string}
        dns_loopia_password: {type: string}
        dns_loopia_user: {type: string}
        dns_lua_email: {type: string}
        dns_lua_key: {type: string}
        dns_me_key: {type: string}
        dns_me_secret: {type: string}
        dns_miab_password: {type: string}
        dns_miab_server: {type: string}
        dns_miab_user: {type: string}
        dns_mijnhost_api_key: {type: string}
        dns_mydnsjp_masterid: {type: string}
        dns_mydnsjp_password: {type: string}
        dns_mythic_beasts_key: {type: string}
        dns_mythic_beasts_secret: {type: string}
        dns_namecheap_api: {type: string}
        dns_namecheap_sourceip: {type: string}
        dns_namecheap_user: {type: string}
        dns_namecom_token: {type: string}
        dns_namecom_user: {type: string}
        dns_namesilo_key: {type: string}
        dns_nederhost_key: {type: string}
        dns_netcup_cid: {type: string}
        dns_netcup_key: {type: string}
        dns_netcup_pw: {type: string}
        dns_nic_client: {type: string}
        dns_nic_password: {type: string}
        dns_nic_secret: {type: string}
        dns_nic_username: {type: string}
        dns_njalla_token: {type: string}
        dns_nsone_key: {type: string}
        dns_nsupdate_key: {type: string}
        dns_nsupdate_server: {type: string}
        dns_nsupdate_zone: {type: string}
        dns_oci_cli_key: {type: string}
        dns_oci_cli_region: {type: string}
        dns_oci_cli_tenancy: {type: string}
        dns_oci_cli_user: {type: string}
        dns_online_key: {type: string}
        dns_opnsense_host: {type: string}
        dns_opnsense_insecure: {type: boolean}
        dns_opnsense_key: {type: string}
        dns_opnsense_port: {type: string}
        dns_opnsense_token: {type: string}
        dns_ovh_app_key: {type: string}
        dns_ovh_app_secret: {type: string}
        dns_ovh_consumer_key: {type: string}
        dns_ovh_endpoint: {type: string}
        dns_pdns_serverid: {type: string}
        dns_pdns_token: {type: string}
        dns_pdns_url: {type: string}
        dns_pleskxml_pass: {type: string}
        dns_pleskxml_uri: {type: string}
        dns_pleskxml_user: {type: string}
        dns_pointhq_email: {type: string}
        dns_pointhq_key: {type: string}
        dns_porkbun_key: {type: string}
        dns_porkbun_secret: {type: string}
        dns_rackspace_key: {type: string}
        dns_rackspace_user: {type: string}
        dns_rage4_token: {type: string}
        dns_rage4_user: {type: string}
        dns_regru_password: {type: string}
        dns_regru_username: {type: string}
        dns_scaleway_token: {type: string}
        dns_schlundtech_password: {type: string}
        dns_schlundtech_user: {type: string}
        dns_selfhost_map: {type: string}
        dns_selfhost_password: {type: string}
        dns_selfhost_user: {type: string}
        dns_servercow_password: {type: string}
        dns_servercow_username: {type: string}
        dns_service: {enum: [dns_1984hosting, dns_acmedns, dns_acmeproxy, dns_active24, dns_ad, dns_ali, dns_kas, dns_arvan, dns_artfiles, dns_aurora, dns_autodns, dns_aws, dns_azure, dns_bunny, dns_cloudns, dns_cf, dns_cx, dns_cn, dns_conoha, dns_constellix, dns_cpanel, dns_cyon, dns_ddnss, dns_desec, dns_dgon, dns_da, dns_dnsexit, dns_dnshome, dns_dnsimple, dns_dnsservices, dns_domeneshop, dns_me, dns_dp, dns_doapi, dns_do, dns_dreamhost, dns_duckdns, dns_dyn, dns_dynu, dns_dynv6, dns_easydns, dns_euserv, dns_exoscale, dns_fornex, dns_freedns, dns_gandi_livedns, dns_gd, dns_gcloud, dns_googledomains, dns_gdnsdk, dns_hetzner, dns_hetznercloud, dns_hexonet, dns_hostingde, dns_he, dns_he_ddns, dns_infoblox, dns_infomaniak, dns_internetbs, dns_inwx, dns_ionos, dns_ipv64, dns_ispconfig, dns_jd, dns_joker, dns_kinghost, dns_knot, dns_leaseweb, dns_lexicon, dns_limacity, dns_linode, dns_linode_v4, dns_loopia, dns_lua, dns_miab, dns_mijnhost, dns_mydnsjp, dns_mythic_beasts, dns_namecom, dns_namecheap, dns_namesilo, dns_nederhost, dns_netcup, dns_nic, dns_njalla, dns_nsone, dns_nsupdate, dns_online, dns_opnsense, dns_oci, dns_ovh, dns_pdns, dns_pleskxml, dns_pointhq, dns_porkbun, dns_rackspace, dns_rage4, dns_regru, dns_scaleway, dns_schlundtech, dns_selectel, dns_selfhost, dns_servercow, dns_simply, dns_spaceship, dns_technitium, dns_timeweb, dns_transip, dns_udr, dns_unoeuro, dns_variomedia, dns_vscale, dns_vultr, dns_websupport, dns_world4you, dns_yandex, dns_zilore, dns_zone, dns_zoneedit, dns_zonomi], type: string}
        dns_simply_account_name: {type: string}
        dns_simply_api_key: {type: string}
        dns_sl_account_id: {type: string}
        dns_sl_apiver: {enum: [v1, v2], type: string}
        dns_sl_key: {type: string}
        dns_sl_login_name: {type: string}
        dns_sl_password: {type: string}
        dns_sl_project_name: {type: string}
        dns_sl_token_lifetime: {type: string}
        dns_sleep: {type: string}
        dns_spaceship_api_key: {type: string}
        dns_spaceship_api_secret: {type: string}
        dns_spaceship_root_domain: {type: string}
        dns_technitium_hostname: {type: string}
        dns_technitium_token: {type: string}
        dns_timeweb_token: {type: string}
        dns_transip_key: {type: string}
        dns_transip_token_global_key: {type: boolean}
        dns_transip_username: {type: string}
        dns_udr_password: {type: string}
        dns_udr_user: {type: string}
        dns_uno_key: {type: string}
        dns_uno_user: {type: string}
        dns_variomedia_key: {type: string}
        dns_vscale_key: {type: string}
        dns_vultr_key: {type: string}
        dns_websupport_api_key: {type: string}
        dns_websupport_api_secret: {type: string}
        dns_world4you_password: {type: string}
        dns_world4you_username: {type: string}
        dns_yandex_token: {type: string}
        dns_zilore_key: {type: string}
        dns_zm_key: {type: string}
        dns_zone_key: {type: string}
        dns_zone_username: {type: string}
        dns_zoneedit_id: {type: string}
        dns_zoneedit_token: {type: string}
        enabled: {type: boolean}
        http_haproxyFrontends: {type: string}
        http_haproxyInject: {type: boolean}
        http_opn_autodiscovery: {type: boolean}
        http_opn_interface: {type: string}
        http_opn_ipaddresses: {type: string}
        http_service: {enum: [opnsense, haproxy], type: string}
        id: {type: string}
        method: {enum: [http01, dns01, tlsalpn01], type: string}
        name: {type: string}
        tlsalpn_acme_autodiscovery: {type: boolean}
        tlsalpn_acme_interface: {type: string}
        tlsalpn_acme_ipaddresses: {type: string}
        tlsalpn_service: {enum: [acme], type: string}
      type: object
    Apcupsd.Apcupsd:
      properties:
        general.Annoy: {type: string}
        general.AnnoyDelay: {type: string}
        general.BatteryLevel: {type: string}
        general.Device: {type: string}
        general.Enabled: {type: boolean}
        general.KillDelay: {type: string}
        general.Minutes: {type: string}
        general.Netserver: {type: boolean}
        general.NetserverAddress: {type: string}
        general.NetserverPort: {type: string}
        general.NoLogon: {enum: [disable, timeout, percent, minutes, always], type: string}
        general.OnBatteryDelay: {type: string}
        general.Polltime: {type: string}
        general.Timeout: {type: string}
        general.UPSCable: {enum: [simple, smart, ether, usb, 940-0020B, 940-0020C, 940-0023A, 940-0024B, 940-0024C, 940-0024G, 940-0095A, 940-0095B, 940-0095C, 940-0119A, 940-0127A, 940-0128A, 940-0625A, 940-1524C, MAM-04-02-2000], type: string}
        general.UPSClass: {enum: [standalone, shareslave, sharemaster], type: string}
        general.UPSMode: {enum: [disable, share], type: string}
        general.UPSName: {type: string}
        general.UPSType: {enum: [apcsmart, usb, net, snmp, netsnmp, dumb, pcnet, modbus], type: string}
      type: object
    Auth.Group.group:
      properties:
        description: {type: string}
        gid: {type: string}
        member: {type: string}
        name: {type: string}
        priv: {type: string}
        scope: {type: string}
        source_networks: {type: string}
      type: object
    Auth.Priv:
      properties:
        groups: {type: string}
        users: {type: string}
      type: object
    Auth.User.user:
      properties:
        apikeys: {type: string}
        authorizedkeys: {type: string}
        comment: {type: string}
        dashboard: {type: string}
        descr: {type: string}
        disabled: {type: boolean}
        email: {type: string}
        expires: {type: string}
        group_memberships: {type: string}
        landing_page: {type: string}
        language: {type: string}
        name: {type: string}
        otp_seed: {type: string}
        password: {type: string}
        priv: {type: string}
        pwd_changed_at: {type: string}
        scope: {type: string}
        scrambled_password: {type: boolean}
        shell: {type: string}
        uid: {type: string}
      type: object
    Beats.Filebeat:
      properties:
        enabled: {type: boolean}
        inputs.enabled: {enum: [audit, configd, boot, system, lighttpd], type: string}
        modules.enabled: {enum: [suricata], type: string}
        output.elasticsearch.api_key: {type: string}
        output.elasticsearch.hosts: {type: string}
        output.elasticsearch.ssl.ca_trusted_fingerprint: {type: string}
        output.elasticsearch.ssl.verification_mode: {enum: [strict, full, certificate], type: string}
      type: object
    Bind.Acl.acls.acl:
      properties:
        enabled: {type: boolean}
        name: {type: string}
        networks: {type: string}
      type: object
    Bind.Dnsbl:
      properties:
        enabled: {type: boolean}
        forcesafeduckduckgo: {type: boolean}
        forcesafegoogle: {type: boolean}
        forcesafeyoutube: {type: boolean}
        forcestrictbing: {type: boolean}
        type: {enum: [aa, ag, bla, blf, blp, ca, el, emd, ep, hpa, hpf, hpp, hup, mw, nc, pt, rw, sa, st, sb, ws, wsu, wse, yy], type: string}
        whitelists: {type: string}
      type: object
    Bind.Domain.domains.domain:
      properties:
        allownotifysecondary: {type: string}
        allowquery: {type: string}
        allowrndctransfer: {type: boolean}
        allowrndcupdate: {type: boolean}
        allowtransfer: {type: string}
        dnsserver: {type: string}
        domainname: {type: string}
        enabled: {type: boolean}
        expire: {type: string}
        forwardserver: {type: string}
        mailadmin: {type: string}
        negative: {type: string}
        primaryip: {type: string}
        refresh: {type: string}
        retry: {type: string}
        serial: {type: string}
        transferkey: {type: string}
        transferkeyalgo: {enum: [hmac-sha512, hmac-sha384, hmac-sha256, hmac-sha224, hmac-sha1, hmac-md5], type: string}
        transferkeyname: {type: string}
        ttl: {type: string}
        type: {enum: [primary, secondary, forward], type: string}
      type: object
    Bind.General:
      properties:
        allowquery: {type: string}
        allowtransfer: {type: string}
        disableprefetch: {type: boolean}
        disablev6: {type: boolean}
        dnssecvalidation: {enum: [no, auto], type: string}
        enabled: {type: boolean}
        enableratelimiting: {type: boolean}
        enablerpz: {type: boolean}
        filteraaaaacl: {type: string}
        filteraaaav4: {type: boolean}
        filteraaaav6: {type: boolean}
        forwarders: {type: string}
        general_log_level: {enum: [critical, error, warning, notice, info, debug, dynamic], type: string}
        hidehostname: {type: boolean}
        hideversion: {type: boolean}
        listenv4: {type: string}
        listenv6: {type: string}
        logsize: {type: string}
        maxcachesize: {type: string}
        port: {type: string}
        querysource: {type: string}
        querysourcev6: {type: string}
        ratelimitcount: {type: string}
        ratelimitexcept: {type: string}
        recursion: {type: string}
        rndcalgo: {enum: [hmac-sha512, hmac-sha384, hmac-sha256, hmac-sha224, hmac-sha1, hmac-md5], type: string}
        rndcsecret: {type: string}
        transfersource: {type: string}
        transfersourcev6: {type: string}
      type: object
    Bind.Record.records.record:
      properties:
        domain: {type: string}
        enabled: {type: boolean}
        name: {type: string}
        type: {enum: [A, AAAA, CAA, CNAME, DNAME, DNSKEY, DS, HTTPS, MX, NAPTR, NS, PTR, RP, RRSIG, SRV, SSHFP, SVCB, TLSA, TXT], type: string}
        value: {type: string}
      type: object
    CICAP.Antivirus:
      properties:
        allow204responses: {type: boolean}
        enable_clamav: {type: boolean}
        maxobjectsize: {type: string}
        passonerror: {type: boolean}
        scanfiletypes: {enum: [TEXT, DATA, EXECUTABLE, ARCHIVE, GIF, JPEG, MSOFFICE], type: string}
        sendpercentdata: {type: string}
        startsendpercentdataafter: {type: string}
      type: object
    CICAP.General:
      properties:
        enable_accesslog: {type: boolean}
        enabled: {type: boolean}
        keepalivetimeout: {type: string}
        listenaddress: {type: string}
        localSquid: {type: boolean}
        maxkeepaliverequests: {type: string}
        maxrequestsperchild: {type: string}
        maxservers: {type: string}
        maxsparethreads: {type: string}
        minsparethreads: {type: string}
        serveradmin: {type: string}
        servername: {type: string}
        startservers: {type: string}
        threadsperchild: {type: string}
        timeout: {type: string}
      type: object
    Caddy.Caddy:
      properties:
        general.AuthProvider: {enum: [authelia, authentik], type: string}
        general.AuthToDomain: {type: string}
        general.AuthToPort: {type: string}
        general.AuthToTls: {enum: ["0", "1"], type: string}
        general.AuthToUri: {type: string}
        general.ClientIpHeaders: {type: string}
        general.CopyHeaders: {type: string}
        general.DisableSuperuser: {enum: ["0", "1"], type: string}
        general.DynDnsInterface: {type: string}
        general.DynDnsInterval: {type: string}
        general.DynDnsIpVersions: {enum: [ipv4, ipv6], type: string}
        general.DynDnsSimpleHttp: {type: string}
        general.DynDnsTtl: {type: string}
        general.DynDnsUpdateOnly: {type: boolean}
        general.EnableLayer4: {type: boolean}
        general.GracePeriod: {type: string}
        general.HttpPort: {type: string}
        general.HttpVersions: {enum: [h1, h2, h3], type: string}
        general.HttpsPort: {type: string}
        general.LogAccessPlain: {type: boolean}
        general.LogAccessPlainKeep: {type: string}
        general.LogCredentials: {type: boolean}
        general.LogLevel: {enum: [DEBUG, WARN, ERROR, PANIC, FATAL], type: string}
        general.ProxyProtocolAllow: {type: string}
        general.TlsAutoHttps: {enum: [off, disable_redirects, disable_certs, ignore_loaded_certs], type: string}
        general.TlsDnsApiKey: {type: string}
        general.TlsDnsEchDomain: {type: string}
        general.TlsDnsPropagationDelay: {type: string}
        general.TlsDnsPropagationResolvers: {type: string}
        general.TlsDnsPropagationTimeout: {type: boolean}
        general.TlsDnsPropagationTimeoutPeriod: {type: string}
        general.TlsDnsProvider: {enum: [cloudflare], type: string}
        general.TlsEmail: {type: string}
        general.accesslist: {type: string}
        general.enabled: {type: boolean}
        general.timeout_idle: {type: string}
        general.timeout_read_body: {type: string}
        general.timeout_read_header: {type: string}
        general.timeout_write: {type: string}
      type: object
    Caddy.Caddy.reverseproxy.accesslist:
      properties:
        HttpResponseCode: {type: string}
        HttpResponseMessage: {type: string}
        RequestMatcher: {enum: [client_ip, remote_ip], type: string}
        accesslistInvert: {type: boolean}
        accesslistName: {type: string}
        clientIps: {type: string}
        description: {type: string}
      type: object
    Caddy.Caddy.reverseproxy.basicauth:
      properties:
        basicauthpass: {type: string}
        basicauthuser: {type: string}
        description: {type: string}
      type: object
    Caddy.Caddy.reverseproxy.handle:
      properties:
        ForwardAuth: {type: boolean}
        HandleDirective: {enum: [reverse_proxy, redir], type: string}
        HandlePath: {type: string}
        HandleType: {enum: [handle, handle_path], type: string}
        HttpKeepalive: {type: string}
        HttpTls: {enum: ["0", "1", "2"], type: string}
        HttpTlsInsecureSkipVerify: {type: boolean}
        HttpTlsServerName: {type: string}
        HttpTlsTrustedCaCerts: {type: string}
        HttpVersion: {enum: [http1, http2, http3], type: string}
        PassiveHealthFailDuration: {type: string}
        PassiveHealthMaxFails: {type: string}
        PassiveHealthUnhealthyLatency: {type: string}
        PassiveHealthUnhealthyRequestCount: {type: string}
        PassiveHealthUnhealthyStatus: {type: string}
        ToDomain: {type: string}
        ToPath: {type: string}
        ToPort: {type: string}
        accesslist: {type: string}
        basicauth: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        header: {type: string}
        health_body: {type: string}
        health_fails: {type: string}
        health_follow_redirects: {type: boolean}
        health_interval: {type: string}
        health_passes: {type: string}
        health_port: {type: string}
        health_status: {type: string}
        health_timeout: {type: string}
        health_upstream: {type: string}
        health_uri: {type: string}
        lb_policy: {enum: [first, round_robin, least_conn, ip_hash, client_ip_hash, uri_hash], type: string}
        lb_retries: {type: string}
        lb_try_duration: {type: string}
        lb_try_interval: {type: string}
        reverse: {type: string}
        subdomain: {type: string}
      type: object
    Caddy.Caddy.reverseproxy.header:
      properties:
        HeaderReplace: {type: string}
        HeaderType: {type: string}
        HeaderUpDown: {enum: [header_up, header_down], type: string}
        HeaderValue: {type: string}
        description: {type: string}
      type: object
    Caddy.Caddy.reverseproxy.layer4:
      properties:
        ActiveHealthInterval: {type: string}
        ActiveHealthPort: {type: string}
        ActiveHealthTimeout: {type: string}
        FromDomain: {type: string}
        FromOpenvpnModes: {enum: [auth_sha256_normal, auth_sha256_inverse, auth_sha512_normal, auth_sha512_inverse, crypt, crypt2_client, crypt2_server], type: string}
        FromOpenvpnStaticKey: {type: string}
        FromPort: {type: string}
        InvertMatchers: {type: boolean}
        Matchers: {enum: [any, dns, http, httphost, openvpn, postgres, proxy_protocol, quic, quicsni, rdp, socks4, socks5, ssh, tls, tlssni, winbox, wireguard, xmpp], type: string}
        OriginateTls: {enum: [tls, tls_insecure_skip_verify], type: string}
        PassiveHealthFailDuration: {type: string}
        PassiveHealthMaxFails: {type: string}
        PassiveHealthUnhealthyConnectionCount: {type: string}
        Protocol: {enum: [tcp, udp], type: string}
        ProxyProtocol: {enum: [v1, v2], type: string}
        RemoteIp: {type: string}
        Sequence: {type: string}
        TerminateTls: {type: boolean}
        ToDomain: {type: string}
        ToPort: {type: string}
        Type: {enum: [listener_wrappers, global], type: string}
        description: {type: string}
        enabled: {type: boolean}
        lb_policy: {enum: [first, ip_hash, least_conn, random_choose, round_robin], type: string}
        lb_try_duration: {type: string}
        lb_try_interval: {type: string}
      type: object
    Caddy.Caddy.reverseproxy.layer4openvpn:
      properties:
        StaticKey: {type: string}
        description: {type: string}
      type: object
    Caddy.Caddy.reverseproxy.reverse:
      properties:
        AccessLog: {type: boolean}
        AcmePassthrough: {type: string}
        ClientAuthMode: {enum: [request, require, verify_if_given], type: string}
        ClientAuthTrustPool: {type: string}
        CustomCertificate: {type: string}
        DisableTls: {enum: ["0", "1"], type: string}
        DnsChallenge: {type: boolean}
        DnsChallengeOverrideDomain: {type: string}
        DynDns: {type: boolean}
        FromDomain: {type: string}
        FromPort: {type: string}
        accesslist: {type: string}
        basicauth: {type: string}
        description: {type: string}
        enabled: {type: boolean}
      type: object
    Caddy.Caddy.reverseproxy.subdomain:
      properties:
        AcmePassthrough: {type: string}
        ClientAuthMode: {enum: [request, require, verify_if_given], type: string}
        ClientAuthTrustPool: {type: string}
        DynDns: {type: boolean}
        FromDomain: {type: string}
        accesslist: {type: string}
        basicauth: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        reverse: {type: string}
      type: object
    CaptivePortal.CaptivePortal.templates.template:
      properties:
        content: {type: string}
        fileid: {type: string}
        name: {type: string}
      type: object
    CaptivePortal.CaptivePortal.zones.zone:
      properties:
        allowedAddresses: {type: string}
        allowedMACAddresses: {type: string}
        alwaysSendAccountingReqs: {type: boolean}
        authEnforceGroup: {type: string}
        authservers: {type: string}
        certificate: {type: string}
        concurrentlogins: {type: boolean}
        description: {type: string}
        disableRules: {type: boolean}
        enabled: {type: boolean}
        extendedPreAuthData: {type: boolean}
        hardtimeout: {type: string}
        idletimeout: {type: string}
        interfaces: {type: string}
        roaming: {type: boolean}
        servername: {type: string}
        template: {type: string}
        zoneid: {type: string}
      type: object
    Chrony.General:
      properties:
        allowednetworks: {type: string}
        enabled: {type: boolean}
        fallbackpeers: {type: string}
        ntsclient: {type: boolean}
        ntsnocert: {type: boolean}
        peers: {type: string}
        port: {type: string}
      type: object
    ClamAV.General:
      properties:
        arcblockenc: {type: boolean}
        detectbroken: {type: boolean}
        disablecache: {type: string}
        enabled: {type: boolean}
        enabletcp: {type: boolean}
        fc_blurl: {type: boolean}
        fc_bofhland: {type: boolean}
        fc_databasemirror: {type: string}
        fc_enabled: {type: boolean}
        fc_jurlbla: {type: boolean}
        fc_logverbose: {type: boolean}
        fc_malwareexpert: {type: boolean}
        fc_timeout: {type: string}
        followdirsym: {type: boolean}
        followfilesym: {type: boolean}
        idletimeout: {type: string}
        logverbose: {type: boolean}
        maxdirrecursion: {type: string}
        maxfiles: {type: string}
        maxfilesize: {type: string}
        maxqueue: {type: string}
        maxrecursion: {type: string}
        maxscansize: {type: string}
        maxthreads: {type: string}
        ole2blockmarcros: {type: boolean}
        scanarchive: {type: boolean}
        scanelf: {type: boolean}
        scanhtml: {type: boolean}
        scanhwp3: {type: boolean}
        scanmailfiles: {type: boolean}
        scanole2: {type: boolean}
        scanpdf: {type: boolean}
        scanpe: {type: boolean}
        scanswf: {type: boolean}
        scanxmldocs: {type: boolean}
      type: object
    ClamAV.Url.lists.list:
      properties:
        enabled: {type: boolean}
        link: {type: string}
        name: {type: string}
      type: object
    Core.Hasync:
      properties:
        disablepreempt: {type: boolean}
        disconnectppps: {type: boolean}
        password: {type: string}
        pfsyncdefer: {type: boolean}
        pfsyncinterface: {type: string}
        pfsyncpeerip: {type: string}
        pfsyncversion: {enum: ["1301", "1400"], type: string}
        synchronizetoip: {type: string}
        syncitems: {type: string}
        username: {type: string}
        verifypeer: {type: boolean}
      type: object
    Core.InitialSetup:
      properties:
        deployment_type.dhcp_dns_registration: {type: boolean}
        deployment_type.maxthreads: {type: boolean}
        deployment_type.multiwan: {type: boolean}
        dns_servers: {type: string}
        dnsallowoverride: {type: boolean}
        domain: {type: string}
        hostname: {type: string}
        interfaces.lan.configure_dhcp: {type: boolean}
        interfaces.lan.disable: {type: boolean}
        interfaces.lan.ipaddr: {type: string}
        interfaces.wan.blockbogons: {type: boolean}
        interfaces.wan.blockpriv: {type: boolean}
        interfaces.wan.dhcphostname: {type: string}
        interfaces.wan.disable: {type: boolean}
        interfaces.wan.gateway: {type: string}
        interfaces.wan.ipaddr: {type: string}
        interfaces.wan.ipv4_type: {enum: [dhcp, static, pppoe], type: string}
        interfaces.wan.mss: {type: string}
        interfaces.wan.mtu: {type: string}
        interfaces.wan.pppoe_password: {type: string}
        interfaces.wan.pppoe_provider: {type: string}
        interfaces.wan.pppoe_username: {type: string}
        interfaces.wan.spoofmac: {type: string}
        language: {type: string}
        password: {type: string}
        password_confirm: {type: string}
        timezone: {type: string}
        unbound.dnssec: {type: boolean}
        unbound.dnssecstripped: {type: boolean}
        unbound.enabled: {type: boolean}
      type: object
    Core.Tunables.item:
      properties:
        default_value: {type: string}
        descr: {type: string}
        tunable: {type: string}
        type: {type: string}
        value: {type: string}
      type: object
    Cron.Cron.jobs.job:
      properties:
        command: {type: string}
        days: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        hours: {type: string}
        minutes: {type: string}
        months: {type: string}
        origin: {type: string}
        parameters: {type: string}
        weekdays: {type: string}
        who: {type: string}
      type: object
    CrowdSec.General:
      properties:
        agent_enabled: {type: boolean}
        crowdsec_firewall_verbose: {type: boolean}
        enroll_key: {type: string}
        firewall_bouncer_enabled: {type: boolean}
        lapi_enabled: {type: boolean}
        lapi_listen_address: {type: string}
        lapi_listen_port: {type: string}
        lapi_manual_configuration: {type: boolean}
        rules_enabled: {type: boolean}
        rules_log: {type: boolean}
        rules_tag: {type: string}
      type: object
    DHCRelay.DHCRelay.destinations:
      properties:
        name: {type: string}
        server: {type: string}
      type: object
    DHCRelay.DHCRelay.relays:
      properties:
        agent_info: {type: boolean}
        carp_depend_on: {type: string}
        destination: {type: string}
        enabled: {type: boolean}
        interface: {type: string}
      type: object
    Diagnostics.DnsDiagnostics:
      properties:
        settings.hostname: {type: string}
        settings.server: {type: string}
      type: object
    Diagnostics.Lvtemplate.templates.template:
      properties:
        filters: {type: string}
        name: {type: string}
        or: {type: boolean}
      type: object
    Diagnostics.PacketCapture:
      properties:
        settings.count: {type: string}
        settings.description: {type: string}
        settings.fam: {enum: [any, ip, ip6, arp], type: string}
        settings.host: {type: string}
        settings.interface: {type: string}
        settings.port: {type: string}
        settings.port_not: {type: boolean}
        settings.promiscuous: {type: boolean}
        settings.protocol: {type: string}
        settings.protocol_not: {type: boolean}
        settings.snaplen: {type: string}
      type: object
    Diagnostics.Ping:
      properties:
        settings.description: {type: string}
        settings.disable_frag: {type: boolean}
        settings.fam: {enum: [ip, ip6], type: string}
        settings.hostname: {type: string}
        settings.interval: {type: string}
        settings.packetsize: {type: string}
        settings.source_address: {type: string}
      type: object
    Diagnostics.Portprobe:
      properties:
        settings.hostname: {type: string}
        settings.ipproto: {enum: [inet, inet6], type: string}
        settings.port: {type: string}
        settings.showtext: {type: boolean}
        settings.source_address: {type: string}
        settings.source_port: {type: string}
      type: object
    Diagnostics.Traceroute:
      properties:
        settings.hostname: {type: string}
        settings.ipproto: {enum: [inet, inet6], type: string}
        settings.protocol: {enum: [udp, icmp], type: string}
        settings.source_address: {type: string}
      type: object
    Dnscryptproxy.Cloak.cloaks.cloak:
      properties:
        destination: {type: string}
        enabled: {type: boolean}
        name: {type: string}
      type: object
    Dnscryptproxy.Dnsbl:
      properties:
        enabled: {type: boolean}
        type: {enum: [aa, ag, bla, blf, blp, el, ep, nc, pt, ob, os, on, ons, qf, sa, st, sb, ws, wsu, wse, yy], type: string}
      type: object
    Dnscryptproxy.Forward.forwards.forward:
      properties:
        dnsserver: {type: string}
        domain: {type: string}
        enabled: {type: boolean}
      type: object
    Dnscryptproxy.General:
      properties:
        allowprivileged: {type: boolean}
        block_ipv6: {type: boolean}
        cache: {type: boolean}
        cache_max_ttl: {type: string}
        cache_min_ttl: {type: string}
        cache_neg_max_ttl: {type: string}
        cache_neg_min_ttl: {type: string}
        cache_size: {type: string}
        cert_refresh_delay: {type: string}
        disabled_serverlist: {type: string}
        dnscrypt_ephemeral_keys: {type: boolean}
        dnscrypt_servers: {type: boolean}
        doh_servers: {type: boolean}
        enabled: {type: boolean}
        fallback_resolver: {type: string}
        force_tcp: {type: boolean}
        ipv4_servers: {type: boolean}
        ipv6_servers: {type: boolean}
        keepalive: {type: string}
        listen_addresses: {type: string}
        max_clients: {type: string}
        odoh_servers: {type: boolean}
        proxy: {type: string}
        query_logs: {type: boolean}
        relaylist: {type: string}
        require_dnssec: {type: boolean}
        require_nofilter: {type: boolean}
        require_nolog: {type: boolean}
        serverlist: {type: string}
        timeout: {type: string}
        tls_disable_session_tickets: {type: boolean}
      type: object
    Dnscryptproxy.Server.servers.server:
      properties:
        enabled: {type: boolean}
        name: {type: string}
        stamp: {type: string}
      type: object
    Dnscryptproxy.Whitelist.whitelists.whitelist:
      properties:
        description: {type: string}
        enabled: {type: boolean}
        name: {type: string}
      type: object
    Dnsmasq.Dnsmasq:
      properties:
        add_mac: {enum: [standard, base64, text], type: string}
        add_subnet: {type: boolean}
        cache_size: {type: string}
        dhcp.authoritative: {type: boolean}
        dhcp.default_fw_rules: {type: boolean}
        dhcp.domain: {type: string}
        dhcp.enable_ra: {type: boolean}
        dhcp.fqdn: {type: boolean}
        dhcp.host_ping: {type: boolean}
        dhcp.lease_max: {type: string}
        dhcp.local: {type: boolean}
        dhcp.log_dhcp: {type: boolean}
        dhcp.log_quiet: {type: boolean}
        dhcp.no_interface: {type: string}
        dhcp.nosync: {type: boolean}
        dhcp.reply_delay: {type: string}
        dhcpfirst: {type: boolean}
        dns_forward_max: {type: string}
        dns_port: {type: string}
        dnssec: {type: boolean}
        domain_needed: {type: boolean}
        enable: {type: boolean}
        interface: {type: string}
        local_ttl: {type: string}
        log_queries: {type: boolean}
        no_hosts: {type: boolean}
        no_ident: {type: boolean}
        no_private_reverse: {type: boolean}
        no_resolv: {type: boolean}
        port: {type: string}
        regdhcp: {type: boolean}
        regdhcpdomain: {type: string}
        regdhcpstatic: {type: boolean}
        strict_order: {type: boolean}
        strictbind: {type: boolean}
        strip_subnet: {type: boolean}
      type: object
    Dnsmasq.Dnsmasq.dhcp_boot:
      properties:
        address: {type: string}
        description: {type: string}
        filename: {type: string}
        interface: {type: string}
        servername: {type: string}
        tag: {type: string}
      type: object
    Dnsmasq.Dnsmasq.dhcp_options:
      properties:
        description: {type: string}
        force: {type: boolean}
        interface: {type: string}
        option: {type: string}
        option6: {type: string}
        set_tag: {type: string}
        tag: {type: string}
        type: {enum: [set, match], type: string}
        value: {type: string}
      type: object
    Dnsmasq.Dnsmasq.dhcp_ranges:
      properties:
        constructor: {type: string}
        description: {type: string}
        domain: {type: string}
        domain_type: {enum: [interface, range], type: string}
        end_addr: {type: string}
        interface: {type: string}
        lease_time: {type: string}
        mode: {enum: [static], type: string}
        nosync: {type: boolean}
        prefix_len: {type: string}
        ra_interval: {type: string}
        ra_mode: {enum: [ra-only, slaac, ra-names, ra-stateless, ra-advrouter, off-link], type: string}
        ra_mtu: {type: string}
        ra_priority: {enum: [high, low], type: string}
        ra_router_lifetime: {type: string}
        set_tag: {type: string}
        start_addr: {type: string}
        subnet_mask: {type: string}
      type: object
    Dnsmasq.Dnsmasq.dhcp_tags:
      properties:
        tag: {type: string}
      type: object
    Dnsmasq.Dnsmasq.domainoverrides:
      properties:
        descr: {type: string}
        domain: {type: string}
        ip: {type: string}
        ipset: {type: string}
        port: {type: string}
        sequence: {type: string}
        srcip: {type: string}
      type: object
    Dnsmasq.Dnsmasq.hosts:
      properties:
        aliases: {type: string}
        client_id: {type: string}
        cnames: {type: string}
        comments: {type: string}
        descr: {type: string}
        domain: {type: string}
        host: {type: string}
        hwaddr: {type: string}
        ignore: {type: boolean}
        ip: {type: string}
        lease_time: {type: string}
        local: {type: boolean}
        set_tag: {type: string}
      type: object
    DynDNS.DynDNS:
      properties:
        general.allowipv6: {type: boolean}
        general.backend: {enum: [ddclient, opnsense], type: string}
        general.daemon_delay: {type: string}
        general.enabled: {type: boolean}
        general.verbose: {type: boolean}
      type: object
    DynDNS.DynDNS.accounts.account:
      properties:
        checkip: {type: string}
        checkip_timeout: {type: string}
        current_ip: {type: string}
        current_mtime: {type: string}
        description: {type: string}
        dynipv6host: {type: string}
        enabled: {type: boolean}
        force_ssl: {type: boolean}
        hostnames: {type: string}
        interface: {type: string}
        password: {type: string}
        protocol: {enum: [dyndns1, dyndns2, get, post, put], type: string}
        resourceId: {type: string}
        server: {type: string}
        service: {type: string}
        ttl: {type: string}
        username: {type: string}
        wildcard: {type: boolean}
        zone: {type: string}
      type: object
    Firewall.Alias:
      properties:
        geoip.url: {type: string}
      type: object
    Firewall.Alias.aliases.alias:
      properties:
        authtype: {enum: [Basic, Bearer, Header], type: string}
        categories: {type: string}
        content: {type: string}
        counters: {type: boolean}
        current_items: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        eval_match: {type: string}
        eval_nomatch: {type: string}
        expire: {type: string}
        in_block_b: {type: string}
        in_block_p: {type: string}
        in_pass_b: {type: string}
        in_pass_p: {type: string}
        interface: {type: string}
        last_updated: {type: string}
        name: {type: string}
        out_block_b: {type: string}
        out_block_p: {type: string}
        out_pass_b: {type: string}
        out_pass_p: {type: string}
        password: {type: string}
        path_expression: {type: string}
        proto: {enum: [IPv4, IPv6], type: string}
        type: {enum: [host, network, port, url, urltable, urljson, geoip, networkgroup, mac, asn, dynipv6host, authgroup, internal, external], type: string}
        updatefreq: {type: string}
        username: {type: string}
      type: object
    Firewall.Category.categories.category:
      properties:
        auto: {type: boolean}
        color: {type: string}
        name: {type: string}
      type: object
    Firewall.DNat.rule:
      properties:
        associated-rule-id: {type: string}
        categories: {type: string}
        category: {type: string}
        created.description: {type: string}
        created.time: {type: string}
        created.username: {type: string}
        descr: {type: string}
        destination.address: {type: string}
        destination.network: {type: string}
        destination.not: {type: boolean}
        destination.port: {type: string}
        disabled: {type: boolean}
        interface: {type: string}
        ipprotocol: {enum: [inet, inet6, inet46], type: string}
        local-port: {type: string}
        log: {type: boolean}
        natreflection: {enum: [purenat, disable], type: string}
        nordr: {type: boolean}
        nosync: {type: boolean}
        pass: {enum: [pass, rule], type: string}
        poolopts: {enum: [round-robin, round-robin sticky-address, random, random sticky-address, source-hash, bitmask], type: string}
        protocol: {type: string}
        sequence: {type: string}
        source.address: {type: string}
        source.network: {type: string}
        source.not: {type: boolean}
        source.port: {type: string}
        tag: {type: string}
        tagged: {type: string}
        target: {type: string}
        updated.description: {type: string}
        updated.time: {type: string}
        updated.username: {type: string}
      type: object
    Firewall.Filter:
      properties:
        general.snat_mode: {type: string}
      type: object
    Firewall.Filter.npt.rule:
      properties:
        categories: {type: string}
        description: {type: string}
        destination_net: {type: string}
        enabled: {type: boolean}
        interface: {type: string}
        log: {type: boolean}
        prio_group: {type: string}
        sequence: {type: string}
        sort_order: {type: string}
        source_net: {type: string}
        trackif: {type: string}
      type: object
    Firewall.Filter.onetoone.rule:
      properties:
        categories: {type: string}
        description: {type: string}
        destination_net: {type: string}
        destination_not: {type: boolean}
        enabled: {type: boolean}
        external: {type: string}
        interface: {type: string}
        log: {type: boolean}
        natreflection: {enum: [default, enable, disable], type: string}
        prio_group: {type: string}
        sequence: {type: string}
        sort_order: {type: string}
        source_net: {type: string}
        source_not: {type: boolean}
        type: {enum: [binat, nat], type: string}
      type: object
    Firewall.Filter.rules.rule:
      properties:
        action: {enum: [pass, block, reject], type: string}
        adaptiveend: {type: string}
        adaptivestart: {type: string}
        allowopts: {type: boolean}
        categories: {type: string}
        description: {type: string}
        destination_net: {type: string}
        destination_not: {type: boolean}
        destination_port: {type: string}
        direction: {enum: [in, out, any], type: string}
        disablereplyto: {type: boolean}
        divert-to: {type: string}
        enabled: {type: boolean}
        gateway: {type: string}
        icmp6type: {enum: ["1", "2", "3", "4", "128", "129", "130", "131", "132", "133", "134", "135", "136", "137", "138", "139", "140", "200", "201"], type: string}
        icmptype: {enum: [echoreq, echorep, unreach, redir, routeradv, routersol, timex, paramprob, timereq, timerep, photuris, squench, althost, inforeq, inforep, maskreq, maskrep, trace, dataconv, mobredir, ipv6-where, ipv6-here, mobregreq, mobregrep, skip], type: string}
        interface: {type: string}
        interfacenot: {type: boolean}
        ipprotocol: {enum: [inet, inet6, inet46], type: string}
        log: {type: boolean}
        max: {type: string}
        max-pkt-rate-number: {type: string}
        max-pkt-rate-seconds: {type: string}
        max-src-conn: {type: string}
        max-src-conn-rate: {type: string}
        max-src-conn-rates: {type: string}
        max-src-nodes: {type: string}
        max-src-states: {type: string}
        nopfsync: {type: boolean}
        nosync: {type: boolean}
        overload: {type: string}
        prio: {enum: ["1", "0", "2", "3", "4", "5", "6", "7"], type: string}
        prio_group: {type: string}
        protocol: {type: string}
        quick: {type: boolean}
        replyto: {type: string}
        sched: {type: string}
        sequence: {type: string}
        set-prio: {enum: ["1", "0", "2", "3", "4", "5", "6", "7"], type: string}
        set-prio-low: {enum: ["1", "0", "2", "3", "4", "5", "6", "7"], type: string}
        shaper1: {type: string}
        shaper2: {type: string}
        sort_order: {type: string}
        source_net: {type: string}
        source_not: {type: boolean}
        source_port: {type: string}
        state-policy: {enum: [if-bound, floating], type: string}
        statetimeout: {type: string}
        statetype: {enum: [keep, sloppy, modulate, synproxy, none], type: string}
        tag: {type: string}
        tagged: {type: string}
        tcpflags1: {enum: [syn, ack, fin, rst, psh, urg, ece, cwr], type: string}
        tcpflags2: {enum: [syn, ack, fin, rst, psh, urg, ece, cwr], type: string}
        tcpflags_any: {type: boolean}
        tos: {type: string}
        udp-first: {type: string}
        udp-multiple: {type: string}
        udp-single: {type: string}
      type: object
    Firewall.Filter.snatrules.rule:
      properties:
        categories: {type: string}
        description: {type: string}
        destination_net: {type: string}
        destination_not: {type: boolean}
        destination_port: {type: string}
        enabled: {type: boolean}
        endpoint-independent: {type: boolean}
        interface: {type: string}
        ipprotocol: {enum: [inet, inet6], type: string}
        log: {type: boolean}
        nonat: {type: boolean}
        nosync: {type: boolean}
        prio_group: {type: string}
        protocol: {type: string}
        sequence: {type: string}
        sort_order: {type: string}
        source_net: {type: string}
        source_not: {type: boolean}
        source_port: {type: string}
        staticnatport: {type: boolean}
        tag: {type: string}
        tagged: {type: string}
        target: {type: string}
        target_port: {type: string}
      type: object
    Firewall.Group.ifgroupentry:
      properties:
        descr: {type: string}
        ifname: {type: string}
        members: {type: string}
        nogroup: {type: boolean}
        sequence: {type: string}
      type: object
    Freeradius.Avpair.avpairs.avpair:
      properties:
        enabled: {type: boolean}
        name: {type: string}
        operator: {type: string}
        value: {type: string}
      type: object
    Freeradius.Client.clients.client:
      properties:
        enabled: {type: boolean}
        ip: {type: string}
        name: {type: string}
        require_ma: {type: boolean}
        secret: {type: string}
      type: object
    Freeradius.Dhcp.dhcps.dhcp:
      properties:
        dns: {type: string}
        enabled: {type: boolean}
        gatewayip: {type: string}
        netmask: {type: string}
      type: object
    Freeradius.Ldap:
      properties:
        base_dn: {type: string}
        group_filter: {type: string}
        group_membership_mode: {enum: [attribute, filter], type: string}
        identity: {type: string}
        innertunnel: {type: boolean}
        ldapcert: {type: string}
        ldapstarttls: {type: boolean}
        password: {type: string}
        protocol: {enum: [LDAP, LDAPS], type: string}
        server: {type: string}
        serverport: {type: string}
        user_filter: {type: string}
      type: object
    Freeradius.Ldapgroup.ldapgroups.ldapgroup:
      properties:
        enabled: {type: boolean}
        ldapgroupname: {type: string}
        vlan: {type: string}
      type: object
    Freeradius.Lease.leases.lease:
      properties:
        enabled: {type: boolean}
        ip: {type: string}
        mac: {type: string}
      type: object
    Freeradius.Proxy.homeserverpools.homeserverpool:
      properties:
        enabled: {type: boolean}
        fallback: {type: string}
        homeservers: {type: string}
        name: {type: string}
        type: {enum: [fail-over, load-balance, client-balance, client-port-balance, keyed-balance], type: string}
        virtualserver: {type: string}
      type: object
    Freeradius.Proxy.homeservers.homeserver:
      properties:
        addresstype: {enum: [ipv4, ipv6, virtual_server], type: string}
        checkinterval: {type: string}
        enabled: {type: boolean}
        ipaddr: {type: string}
        ipaddr6: {type: string}
        limit_idletimeout: {type: string}
        limit_lifetime: {type: string}
        limit_maxconnections: {type: string}
        limit_maxrequests: {type: string}
        max_outstanding: {type: string}
        name: {type: string}
        no_response_fail: {type: boolean}
        numanswersalive: {type: string}
        port: {type: string}
        proto: {enum: [udp, tcp], type: string}
        response_window: {type: string}
        reviveinterval: {type: string}
        secret: {type: string}
        sourceip: {type: string}
        statuscheck: {enum: [none, status-server, request], type: string}
        type: {enum: [auth, acct, authacct, coa], type: string}
        virtualserver: {type: string}
        zombieperiod: {type: string}
      type: object
    Freeradius.Proxy.realms.realm:
      properties:
        acct_pool: {type: string}
        auth_pool: {type: string}
        enabled: {type: boolean}
        name: {type: string}
        nostrip: {type: boolean}
      type: object
    Freeradius.User.users.user:
      properties:
        chillispot_bw_max_down: {type: string}
        chillispot_bw_max_up: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        exos_policy: {type: string}
        exos_vlan_tagged: {type: string}
        exos_vlan_untagged: {type: string}
        ip: {type: string}
        ip6: {type: string}
        linkedAVPair: {type: string}
        logintime: {type: string}
        mikrotik_vlan_id_number: {type: string}
        mikrotik_vlan_id_type: {type: string}
        password: {type: string}
        passwordencryption: {enum: [Cleartext-Password, NT-Password], type: string}
        route: {type: string}
        servicetype: {enum: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17", "18", "19"], type: string}
        sessionlimit_max_session_limit: {type: string}
        simuse: {type: string}
        subnet: {type: string}
        tunnel_password: {type: string}
        username: {type: string}
        vlan: {type: string}
        wispr_bw_max_down: {type: string}
        wispr_bw_max_up: {type: string}
        wispr_bw_min_down: {type: string}
        wispr_bw_min_up: {type: string}
      type: object
    Grid:
      properties:
        current: {type: integer}
        rowCount: {type: integer}
        searchPhrase: {type: string}
      type: object
    GridExample.GridExample.addresses.address:
      properties:
        description: {type: string}
        email: {type: string}
        enabled: {type: boolean}
        schedule: {enum: [dly, wly, mly], type: string}
      type: object
    HAProxy.HAProxy:
      properties:
        general.cache.enabled: {type: boolean}
        general.cache.maxAge: {type: string}
        general.cache.maxObjectSize: {type: string}
        general.cache.maxSecondaryEntries: {type: string}
        general.cache.processVary: {type: boolean}
        general.cache.totalMaxSize: {type: string}
        general.closeSpreadTime: {type: string}
        general.defaults.customOptions: {type: string}
        general.defaults.init_addr: {enum: [last, libc, none], type: string}
        general.defaults.maxConnections: {type: string}
        general.defaults.maxConnectionsServers: {type: string}
        general.defaults.redispatch: {enum: [x3, x2, x1, x0, x-1, x-2, x-3], type: string}
        general.defaults.retries: {type: string}
        general.defaults.timeoutCheck: {type: string}
        general.defaults.timeoutClient: {type: string}
        general.defaults.timeoutConnect: {type: string}
        general.defaults.timeoutServer: {type: string}
        general.enabled: {type: boolean}
        general.gracefulStop: {type: boolean}
        general.hardStopAfter: {type: string}
        general.logging.facility: {enum: [alert, audit, auth2, auth, cron2, cron, daemon, ftp, kern, local0, local1, local2, local3, local4, local5, local6, local7, lpr, mail, news, ntp, syslog, user, uucp], type: string}
        general.logging.host: {type: string}
        general.logging.length: {type: string}
        general.logging.level: {enum: [alert, crit, debug, emerg, err, info, notice, warning], type: string}
        general.peers.enabled: {type: boolean}
        general.peers.listen1: {type: string}
        general.peers.listen2: {type: string}
        general.peers.name1: {type: string}
        general.peers.name2: {type: string}
        general.peers.port1: {type: string}
        general.peers.port2: {type: string}
        general.seamlessReload: {type: boolean}
        general.showIntro: {type: boolean}
        general.stats.allowedGroups: {type: string}
        general.stats.allowedUsers: {type: string}
        general.stats.authEnabled: {type: boolean}
        general.stats.customOptions: {type: string}
        general.stats.enabled: {type: boolean}
        general.stats.port: {type: string}
        general.stats.prometheus_bind: {type: string}
        general.stats.prometheus_enabled: {type: boolean}
        general.stats.prometheus_path: {type: string}
        general.stats.remoteBind: {type: string}
        general.stats.remoteEnabled: {type: boolean}
        general.stats.users: {type: string}
        general.storeOcsp: {type: boolean}
        general.tuning.bogusProxyEnabled: {type: boolean}
        general.tuning.bufferSize: {type: string}
        general.tuning.customOptions: {type: string}
        general.tuning.h2_initialWindowSize: {type: string}
        general.tuning.h2_initialWindowSizeIncoming: {type: string}
        general.tuning.h2_initialWindowSizeOutgoing: {type: string}
        general.tuning.h2_maxConcurrentStreams: {type: string}
        general.tuning.h2_maxConcurrentStreamsIncoming: {type: string}
        general.tuning.h2_maxConcurrentStreamsOutgoing: {type: string}
        general.tuning.luaMaxMem: {type: string}
        general.tuning.maxConnections: {type: string}
        general.tuning.maxDHSize: {type: string}
        general.tuning.nbthread: {type: string}
        general.tuning.ocspUpdateEnabled: {type: boolean}
        general.tuning.ocspUpdateMaxDelay: {type: string}
        general.tuning.ocspUpdateMinDelay: {type: string}
        general.tuning.resolversPrefer: {enum: [ipv4, ipv6], type: string}
        general.tuning.root: {type: boolean}
        general.tuning.spreadChecks: {type: string}
        general.tuning.sslServerVerify: {enum: [ignore, required, none], type: string}
        general.tuning.ssl_bindOptions: {enum: [no-sslv3, no-tlsv10, no-tlsv11, no-tlsv12, no-tlsv13, no-tls-tickets, force-sslv3, force-tlsv10, force-tlsv11, force-tlsv12, force-tlsv13, prefer-client-ciphers, strict-sni], type: string}
        general.tuning.ssl_cipherList: {type: string}
        general.tuning.ssl_cipherSuites: {type: string}
        general.tuning.ssl_defaultsEnabled: {type: boolean}
        general.tuning.ssl_maxVersion: {enum: [SSLv3, TLSv1.0, TLSv1.1, TLSv1.2, TLSv1.3], type: string}
        general.tuning.ssl_minVersion: {enum: [SSLv3, TLSv1.0, TLSv1.1, TLSv1.2, TLSv1.3], type: string}
        maintenance.cronjobs.reloadService: {type: boolean}
        maintenance.cronjobs.reloadServiceCron: {type: string}
        maintenance.cronjobs.restartService: {type: boolean}
        maintenance.cronjobs.restartServiceCron: {type: string}
        maintenance.cronjobs.syncCerts: {type: boolean}
        maintenance.cronjobs.syncCertsCron: {type: string}
        maintenance.cronjobs.updateOcsp: {type: boolean}
        maintenance.cronjobs.updateOcspCron: {type: string}
      type: object
    HAProxy.HAProxy.acls.acl:
      properties:
        allowedGroups: {type: string}
        allowedUsers: {type: string}
        caseSensitive: {type: boolean}
        converter: {type: string}
        cust_hdr: {type: string}
        cust_hdr_beg: {type: string}
        cust_hdr_beg_name: {type: string}
        cust_hdr_end: {type: string}
        cust_hdr_end_name: {type: string}
        cust_hdr_name: {type: string}
        cust_hdr_reg: {type: string}
        cust_hdr_reg_name: {type: string}
        cust_hdr_sub: {type: string}
        cust_hdr_sub_name: {type: string}
        custom_acl: {type: string}
        description: {type: string}
        expression: {enum: [cust_hdr_beg, cust_hdr_end, cust_hdr, cust_hdr_reg, cust_hdr_sub, hdr_beg, hdr_end, hdr, hdr_reg, hdr_sub, http_auth, http_method, nbsrv, path_beg, path_dir, path_end, path, path_reg, path_sub, quic_enabled, traffic_is_http, traffic_is_ssl, sc_bytes_in_rate, sc_bytes_out_rate, sc_clr_gpc, sc_clr_gpc0, sc_clr_gpc1, sc0_clr_gpc0, sc0_clr_gpc1, sc1_clr_gpc, sc1_clr_gpc0, sc1_clr_gpc1, sc2_clr_gpc, sc2_clr_gpc0, sc2_clr_gpc1, sc_conn_cnt, sc_conn_cur, sc_conn_rate, sc_get_gpc, sc_get_gpc0, sc_get_gpc1, sc0_get_gpc0, sc0_get_gpc1, sc1_get_gpc0, sc1_get_gpc1, sc2_get_gpc0, sc2_get_gpc1, sc_get_gpt, sc_get_gpt0, sc0_get_gpt0, sc1_get_gpt0, sc2_get_gpt0, sc_glitch_cnt, sc_glitch_rate, sc_gpc_rate, sc_gpc0_rate, sc_gpc1_rate, sc0_gpc0_rate, sc0_gpc1_rate, sc1_gpc0_rate, sc1_gpc1_rate, sc2_gpc0_rate, sc2_gpc1_rate, sc_http_err_cnt, sc_http_err_rate, sc_http_fail_cnt, sc_http_fail_rate, sc_http_req_cnt, sc_http_req_rate, sc_inc_gpc, sc_inc_gpc0, sc_inc_gpc1, sc0_inc_gpc0, sc0_inc_gpc1, sc1_inc_gpc0, sc1_inc_gpc1, sc2_inc_gpc0, sc2_inc_gpc1, sc_sess_cnt, sc_sess_rate, src, src_bytes_in_rate, src_bytes_out_rate, src_clr_gpc, src_clr_gpc0, src_clr_gpc1, src_conn_cnt, src_conn_cur, src_conn_rate, src_get_gpc, src_get_gpc0, src_get_gpc1, src_get_gpt, src_glitch_cnt, src_glitch_rate, src_gpc_rate, src_gpc0_rate, src_gpc1_rate, src_http_err_cnt, src_http_err_rate, src_http_fail_cnt, src_http_fail_rate, src_http_req_cnt, src_http_req_rate, src_inc_gpc, src_inc_gpc0, src_inc_gpc1, src_is_local, src_kbytes_in, src_kbytes_out, src_port, src_sess_cnt, src_sess_rate, ssl_c_ca_commonname, ssl_c_verify_code, ssl_c_verify, ssl_fc_sni, ssl_fc, ssl_hello_type, ssl_sni_beg, ssl_sni_end, ssl_sni_reg, ssl_sni, ssl_sni_sub, stopping, url_param, var, wait_end, custom_acl], type: string}
        gpc_number: {type: string}
        gpt_number: {type: string}
        hdr: {type: string}
        hdr_beg: {type: string}
        hdr_end: {type: string}
        hdr_reg: {type: string}
        hdr_sub: {type: string}
        http_method: {enum: [CONNECT, DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT, TRACE], type: string}
        id: {type: string}
        mapfile: {type: string}
        name: {type: string}
        nbsrv: {type: string}
        nbsrv_backend: {type: string}
        negate: {type: boolean}
        path: {type: string}
        path_beg: {type: string}
        path_dir: {type: string}
        path_end: {type: string}
        path_reg: {type: string}
        path_sub: {type: string}
        queryBackend: {type: string}
        sc0_clr_gpc0: {type: string}
        sc0_clr_gpc0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc0_clr_gpc1: {type: string}
        sc0_clr_gpc1_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc0_get_gpc0: {type: string}
        sc0_get_gpc0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc0_get_gpc1: {type: string}
        sc0_get_gpc1_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc0_get_gpt0: {type: string}
        sc0_get_gpt0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc0_gpc0_rate: {type: string}
        sc0_gpc0_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc0_gpc1_rate: {type: string}
        sc0_gpc1_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc0_inc_gpc0: {type: string}
        sc0_inc_gpc0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc0_inc_gpc1: {type: string}
        sc0_inc_gpc1_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc1_clr_gpc: {type: string}
        sc1_clr_gpc0: {type: string}
        sc1_clr_gpc0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc1_clr_gpc1: {type: string}
        sc1_clr_gpc1_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc1_clr_gpc_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc1_get_gpc0: {type: string}
        sc1_get_gpc0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc1_get_gpc1: {type: string}
        sc1_get_gpc1_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc1_get_gpt0: {type: string}
        sc1_get_gpt0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc1_gpc0_rate: {type: string}
        sc1_gpc0_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc1_gpc1_rate: {type: string}
        sc1_gpc1_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc1_inc_gpc0: {type: string}
        sc1_inc_gpc0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc1_inc_gpc1: {type: string}
        sc1_inc_gpc1_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc2_clr_gpc: {type: string}
        sc2_clr_gpc0: {type: string}
        sc2_clr_gpc0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc2_clr_gpc1: {type: string}
        sc2_clr_gpc1_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc2_clr_gpc_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc2_get_gpc0: {type: string}
        sc2_get_gpc0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc2_get_gpc1: {type: string}
        sc2_get_gpc1_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc2_get_gpt0: {type: string}
        sc2_get_gpt0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc2_gpc0_rate: {type: string}
        sc2_gpc0_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc2_gpc1_rate: {type: string}
        sc2_gpc1_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc2_inc_gpc0: {type: string}
        sc2_inc_gpc0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc2_inc_gpc1: {type: string}
        sc2_inc_gpc1_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_bytes_in_rate: {type: string}
        sc_bytes_in_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_bytes_out_rate: {type: string}
        sc_bytes_out_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_clr_gpc: {type: string}
        sc_clr_gpc0: {type: string}
        sc_clr_gpc0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_clr_gpc1: {type: string}
        sc_clr_gpc1_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_clr_gpc_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_conn_cnt: {type: string}
        sc_conn_cnt_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_conn_cur: {type: string}
        sc_conn_cur_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_conn_rate: {type: string}
        sc_conn_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_get_gpc: {type: string}
        sc_get_gpc0: {type: string}
        sc_get_gpc0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_get_gpc1: {type: string}
        sc_get_gpc1_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_get_gpc_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_get_gpt: {type: string}
        sc_get_gpt0: {type: string}
        sc_get_gpt0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_get_gpt_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_glitch_cnt: {type: string}
        sc_glitch_cnt_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_glitch_rate: {type: string}
        sc_glitch_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_gpc0_rate: {type: string}
        sc_gpc0_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_gpc1_rate: {type: string}
        sc_gpc1_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_gpc_rate: {type: string}
        sc_gpc_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_http_err_cnt: {type: string}
        sc_http_err_cnt_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_http_err_rate: {type: string}
        sc_http_err_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_http_fail_cnt: {type: string}
        sc_http_fail_cnt_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_http_fail_rate: {type: string}
        sc_http_fail_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_http_req_cnt: {type: string}
        sc_http_req_cnt_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_http_req_rate: {type: string}
        sc_http_req_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_inc_gpc: {type: string}
        sc_inc_gpc0: {type: string}
        sc_inc_gpc0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_inc_gpc1: {type: string}
        sc_inc_gpc1_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_inc_gpc_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_number: {type: string}
        sc_sess_cnt: {type: string}
        sc_sess_cnt_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        sc_sess_rate: {type: string}
        sc_sess_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src: {type: string}
        src_bytes_in_rate: {type: string}
        src_bytes_in_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_bytes_out_rate: {type: string}
        src_bytes_out_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_clr_gpc0: {type: string}
        src_clr_gpc0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_clr_gpc1: {type: string}
        src_clr_gpc1_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_conn_cnt: {type: string}
        src_conn_cnt_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_conn_cur: {type: string}
        src_conn_cur_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_conn_rate: {type: string}
        src_conn_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_get_gpc: {type: string}
        src_get_gpc0: {type: string}
        src_get_gpc0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_get_gpc1: {type: string}
        src_get_gpc1_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_get_gpc_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_get_gpt: {type: string}
        src_get_gpt_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_glitch_cnt: {type: string}
        src_glitch_cnt_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_glitch_rate: {type: string}
        src_glitch_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_gpc0_rate: {type: string}
        src_gpc0_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_gpc1_rate: {type: string}
        src_gpc1_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_gpc_rate: {type: string}
        src_gpc_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_http_err_cnt: {type: string}
        src_http_err_cnt_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_http_err_rate: {type: string}
        src_http_err_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_http_fail_cnt: {type: string}
        src_http_fail_cnt_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_http_fail_rate: {type: string}
        src_http_fail_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_http_req_cnt: {type: string}
        src_http_req_cnt_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_http_req_rate: {type: string}
        src_http_req_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_inc_gpc: {type: string}
        src_inc_gpc0: {type: string}
        src_inc_gpc0_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_inc_gpc1: {type: string}
        src_inc_gpc1_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_inc_gpc_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_kbytes_in: {type: string}
        src_kbytes_in_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_kbytes_out: {type: string}
        src_kbytes_out_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_port: {type: string}
        src_port_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_sess_cnt: {type: string}
        src_sess_cnt_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        src_sess_rate: {type: string}
        src_sess_rate_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        ssl_c_ca_commonname: {type: string}
        ssl_c_verify_code: {type: string}
        ssl_fc_sni: {type: string}
        ssl_hello_type: {enum: [x0, x1, x2], type: string}
        ssl_sni: {type: string}
        ssl_sni_beg: {type: string}
        ssl_sni_end: {type: string}
        ssl_sni_reg: {type: string}
        ssl_sni_sub: {type: string}
        table_name: {type: string}
        url_param: {type: string}
        url_param_value: {type: string}
        urlparam: {type: string}
        value: {type: string}
        var: {type: string}
        var_comparison: {enum: [gt, ge, eq, lt, le], type: string}
        var_value: {type: string}
      type: object
    HAProxy.HAProxy.actions.action:
      properties:
        compression_algo_req: {enum: [gzip, deflate, raw-deflate], type: string}
        compression_algo_res: {enum: [gzip, deflate, raw-deflate], type: string}
        compression_direction: {enum: [response, request, both], type: string}
        compression_mime_req: {type: string}
        compression_mime_res: {type: string}
        compression_minsize_req: {type: string}
        compression_minsize_res: {type: string}
        compression_offloading: {type: boolean}
        custom: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        fcgi_pass_header: {type: string}
        fcgi_set_param: {type: string}
        gpc_number: {type: string}
        gpt_number: {type: string}
        http_after_response_action: {enum: [add-header, allow, capture, del-header, del-map, do-log, replace-header, replace-value, sc-add-gpc, sc-inc-gpc, sc-inc-gpc0, sc-inc-gpc1, sc-set-gpt, sc-set-gpt0, set-header, set-log-level, set-map, set-status, set-var, set-var-fmt, strict-mode, unset-var], type: string}
        http_after_response_option: {type: string}
        http_request_action: {enum: [add-acl, add-header, allow, auth, cache-use, capture, del-acl, del-header, del-map, deny, disable-l7-retry, do-log, do-resolve, early-hint, lua, normalize-uri, redirect, reject, replace-header, replace-path, replace-pathq, replace-uri, replace-value, return, sc-add-gpc, sc-inc-gpc, sc-inc-gpc0, sc-inc-gpc1, sc-set-gpt, sc-set-gpt0, send-spoe-group, set-dst, set-dst-port, set-fc-mark, set-fc-tos, set-header, set-log-level, set-map, set-method, set-nice, set-path, set-pathq, set-priority-class, set-priority-offset, set-query, set-src, set-src-port, set-timeout, set-uri, set-var, set-var-fmt, silent-drop, strict-mode, tarpit, track-sc0, track-sc1, track-sc2, unset-var, use-service, wait-for-body, wait-for-handshake], type: string}
        http_request_add_header_content: {type: string}
        http_request_add_header_name: {type: string}
        http_request_auth: {type: string}
        http_request_del_header_name: {type: string}
        http_request_deny_status: {type: string}
        http_request_lua: {type: string}
        http_request_option: {type: string}
        http_request_redirect: {type: string}
        http_request_replace_header_name: {type: string}
        http_request_replace_header_regex: {type: string}
        http_request_replace_value_name: {type: string}
        http_request_replace_value_regex: {type: string}
        http_request_set_header_content: {type: string}
        http_request_set_header_name: {type: string}
        http_request_set_path: {type: string}
        http_request_set_var_expr: {type: string}
        http_request_set_var_name: {type: string}
        http_request_set_var_scope: {enum: [proc, sess, txn, req, res], type: string}
        http_request_use_service: {type: string}
        http_response_action: {enum: [add-acl, add-header, allow, cache-store, capture, del-acl, del-header, del-map, deny, do-log, lua, redirect, replace-header, replace-value, return, sc-add-gpc, sc-inc-gpc, sc-inc-gpc0, sc-inc-gpc1, sc-set-gpt, sc-set-gpt0, send-spoe-group, set-fc-mark, set-fc-tos, set-header, set-log-level, set-map, set-nice, set-status, set-timeout, set-var, set-var-fmt, silent-drop, strict-mode, track-sc0, track-sc1, track-sc2, unset-var, wait-for-body], type: string}
        http_response_add_header_content: {type: string}
        http_response_add_header_name: {type: string}
        http_response_del_header_name: {type: string}
        http_response_lua: {type: string}
        http_response_option: {type: string}
        http_response_replace_header_name: {type: string}
        http_response_replace_header_regex: {type: string}
        http_response_replace_value_name: {type: string}
        http_response_replace_value_regex: {type: string}
        http_response_set_header_content: {type: string}
        http_response_set_header_name: {type: string}
        http_response_set_status_code: {type: string}
        http_response_set_status_reason: {type: string}
        http_response_set_var_expr: {type: string}
        http_response_set_var_name: {type: string}
        http_response_set_var_scope: {enum: [proc, sess, txn, req, res], type: string}
        linkedAcls: {type: string}
        map_data_use_backend_default: {type: string}
        map_data_use_backend_file: {type: string}
        map_data_use_backend_input: {type: string}
        map_default: {type: string}
        map_use_backend_default: {type: string}
        map_use_backend_file: {type: string}
        mapfile: {type: string}
        monitor_fail_uri: {type: string}
        name: {type: string}
        operator: {enum: [and, or], type: string}
        sample_fetch: {type: string}
        sc_number: {type: string}
        tcp_request_action: {enum: [connection_accept, connection_expect-netscaler-cip, connection_expect-proxy, connection_fc-silent-drop, connection_reject, connection_sc-add-gpc, connection_sc-inc-gpc, connection_sc-inc-gpc0, connection_sc-inc-gpc1, connection_sc-set-gpt, connection_sc-set-gpt0, connection_send-spoe-group, connection_set-dst, connection_set-dst-port, connection_set-fc-mark, connection_set-fc-tos, connection_set-log-level, connection_set-src, connection_set-src-port, connection_set-var, connection_set-var-fmt, connection_silent-drop, connection_track-sc0, connection_track-sc1, connection_track-sc2, connection_unset-var, content_accept, content_capture, content_do-resolve, content_lua, content_reject, content_sc-add-gpc, content_sc-inc-gpc, content_sc-inc-gpc0, content_sc-inc-gpc1, content_sc-set-gpt, content_sc-set-gpt0, content_send-spoe-group, content_set-dst, content_set-dst-port, content_set-fc-mark, content_set-fc-tos, content_set-log-level, content_set-nice, content_set-priority-class, content_set-priority-offset, content_set-src, content_set-src-port, content_set-var, content_set-var-fmt, content_silent-drop, content_switch-mode, content_track-sc0, content_track-sc1, content_track-sc2, content_unset-var, content_use-service, inspect-delay, session_accept, session_attach-srv, session_reject, session_sc-add-gpc, session_sc-inc-gpc, session_sc-inc-gpc0, session_sc-inc-gpc1, session_sc-set-gpt, session_sc-set-gpt0, session_send-spoe-group, session_set-dst, session_set-dst-port, session_set-fc-mark, session_set-fc-tos, session_set-log-level, session_set-src, session_set-src-port, session_set-var, session_set-var-fmt, session_silent-drop, session_track-sc0, session_track-sc1, session_track-sc2, session_unset-var], type: string}
        tcp_request_content_lua: {type: string}
        tcp_request_content_use_service: {type: string}
        tcp_request_inspect_delay: {type: string}
        tcp_request_option: {type: string}
        tcp_response_action: {enum: [content_accept, content_close, content_lua, content_reject, content_sc-add-gpc, content_sc-inc-gpc, content_sc-inc-gpc0, content_sc-inc-gpc1, content_sc-set-gpt, content_sc-set-gpt0, content_send-spoe-group, content_set-fc-mark, content_set-fc-tos, content_set-log-level, content_set-nice, content_set-var, content_set-var-fmt, content_silent-drop, content_unset-var, inspect-delay], type: string}
        tcp_response_content_lua: {type: string}
        tcp_response_inspect_delay: {type: string}
        tcp_response_option: {type: string}
        testType: {enum: [if, unless], type: string}
        type: {enum: [compression, fcgi_pass_header, fcgi_set_param, http-after-response, http-request, http-response, map_data_use_backend, map_use_backend, monitor_fail, tcp-request, tcp-response, use_backend, use_server, custom], type: string}
        use_backend: {type: string}
        use_server: {type: string}
      type: object
    HAProxy.HAProxy.backends.backend:
      properties:
        algorithm: {enum: [source, roundrobin, static-rr, leastconn, uri, random], type: string}
        ba_advertised_protocols: {enum: [h2, http11, http10], type: string}
        basicAuthEnabled: {type: boolean}
        basicAuthGroups: {type: string}
        basicAuthUsers: {type: string}
        checkDownInterval: {type: string}
        checkInterval: {type: string}
        customOptions: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        forwardFor: {type: boolean}
        forwardedHeader: {type: boolean}
        forwardedHeaderParameters: {enum: [proto, host, by, by_port, for, for_port], type: string}
        healthCheck: {type: string}
        healthCheckEnabled: {type: boolean}
        healthCheckFall: {type: string}
        healthCheckLogStatus: {type: boolean}
        healthCheckProxyProto: {enum: [backend, enable, disable], type: string}
        healthCheckRise: {type: string}
        http2Enabled: {type: boolean}
        http2Enabled_nontls: {type: boolean}
        id: {type: string}
        linkedActions: {type: string}
        linkedErrorfiles: {type: string}
        linkedFcgi: {type: string}
        linkedMailer: {type: string}
        linkedResolver: {type: string}
        linkedServers: {type: string}
        mode: {enum: [http, tcp], type: string}
        name: {type: string}
        persistence: {enum: [sticktable, cookie], type: string}
        persistence_cookiemode: {enum: [piggyback, new], type: string}
        persistence_cookiename: {type: string}
        persistence_stripquotes: {type: boolean}
        proxyProtocol: {enum: [v1, v2], type: string}
        random_draws: {type: string}
        resolvePrefer: {enum: [ipv4, ipv6], type: string}
        resolverOpts: {enum: [allow-dup-ip, ignore-weight, prevent-dup-ip], type: string}
        source: {type: string}
        stickiness_bytesInRatePeriod: {type: string}
        stickiness_bytesOutRatePeriod: {type: string}
        stickiness_connRatePeriod: {type: string}
        stickiness_cookielength: {type: string}
        stickiness_cookiename: {type: string}
        stickiness_dataTypes: {enum: [bytes_in_cnt, bytes_in_rate, bytes_out_cnt, bytes_out_rate, conn_cnt, conn_cur, conn_rate, glitch_cnt, glitch_rate, gpc, gpc_rate, gpc0, gpc0_rate, gpc1, gpc1_rate, gpt, gpt0, http_err_cnt, http_err_rate, http_fail_cnt, http_fail_rate, http_req_cnt, http_req_rate, server_id, sess_cnt, sess_rate], type: string}
        stickiness_expire: {type: string}
        stickiness_glitchRatePeriod: {type: string}
        stickiness_gpcElements: {type: string}
        stickiness_gpcRatePeriod: {type: string}
        stickiness_gptElements: {type: string}
        stickiness_httpErrRatePeriod: {type: string}
        stickiness_httpFailRatePeriod: {type: string}
        stickiness_httpReqRatePeriod: {type: string}
        stickiness_length: {type: string}
        stickiness_pattern: {enum: [binary, cookievalue, integer, rdpcookie, sourceipv4, sourceipv6, string], type: string}
        stickiness_sessRatePeriod: {type: string}
        stickiness_size: {type: string}
        tuning_caching: {type: boolean}
        tuning_defaultserver: {type: string}
        tuning_httpreuse: {enum: [never, safe, aggressive, always], type: string}
        tuning_noport: {type: boolean}
        tuning_retries: {type: string}
        tuning_timeoutCheck: {type: string}
        tuning_timeoutConnect: {type: string}
        tuning_timeoutServer: {type: string}
      type: object
    HAProxy.HAProxy.cpus.cpu:
      properties:
        cpu_id: {enum: [all, odd, even, x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15, x16, x17, x18, x19, x20, x21, x22, x23, x24, x25, x26, x27, x28, x29, x30, x31, x32, x33, x34, x35, x36, x37, x38, x39, x40, x41, x42, x43, x44, x45, x46, x47, x48, x49, x50, x51, x52, x53, x54, x55, x56, x57, x58, x59, x60, x61, x62, x63], type: string}
        enabled: {type: boolean}
        id: {type: string}
        name: {type: string}
        thread_id: {enum: [all, odd, even, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15, x16, x17, x18, x19, x20, x21, x22, x23, x24, x25, x26, x27, x28, x29, x30, x31, x32, x33, x34, x35, x36, x37, x38, x39, x40, x41, x42, x43, x44, x45, x46, x47, x48, x49, x50, x51, x52, x53, x54, x55, x56, x57, x58, x59, x60, x61, x62, x63], type: string}
      type: object
    HAProxy.HAProxy.errorfiles.errorfile:
      properties:
        code: {enum: [x200, x400, x403, x405, x408, x429, x500, x502, x503, x504], type: string}
        content: {type: string}
        description: {type: string}
        id: {type: string}
        name: {type: string}
      type: object
    HAProxy.HAProxy.fcgis.fcgi:
      properties:
        description: {type: string}
        docroot: {type: string}
        enabled: {type: boolean}
        get_values: {type: boolean}
        id: {type: string}
        index: {type: string}
        keep_conn: {type: boolean}
        linkedActions: {type: string}
        log_stderr: {type: boolean}
        max_reqs: {type: string}
        mpxs_conns: {type: boolean}
        name: {type: string}
        path_info: {type: string}
      type: object
    HAProxy.HAProxy.frontends.frontend:
      properties:
        advertised_protocols: {enum: [h3, h2, http11, http10], type: string}
        basicAuthEnabled: {type: boolean}
        basicAuthGroups: {type: string}
        basicAuthUsers: {type: string}
        bind: {type: string}
        bindOptions: {type: string}
        connectionBehaviour: {enum: [http-keep-alive, httpclose, http-server-close], type: string}
        customOptions: {type: string}
        defaultBackend: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        forwardFor: {type: boolean}
        http2Enabled: {type: boolean}
        http2Enabled_nontls: {type: boolean}
        id: {type: string}
        linkedActions: {type: string}
        linkedCpuAffinityRules: {type: string}
        linkedErrorfiles: {type: string}
        logging_detailedLog: {type: boolean}
        logging_dontLogNormal: {type: boolean}
        logging_dontLogNull: {type: boolean}
        logging_logSeparateErrors: {type: boolean}
        logging_socketStats: {type: boolean}
        mode: {enum: [http, ssl, tcp], type: string}
        name: {type: string}
        prometheus_enabled: {type: boolean}
        prometheus_path: {type: string}
        ssl_advancedEnabled: {type: boolean}
        ssl_bindOptions: {enum: [no-sslv3, no-tlsv10, no-tlsv11, no-tlsv12, no-tlsv13, no-tls-tickets, force-sslv3, force-tlsv10, force-tlsv11, force-tlsv12, force-tlsv13, prefer-client-ciphers, strict-sni], type: string}
        ssl_certificates: {type: string}
        ssl_cipherList: {type: string}
        ssl_cipherSuites: {type: string}
        ssl_clientAuthCAs: {type: string}
        ssl_clientAuthCRLs: {type: string}
        ssl_clientAuthEnabled: {type: boolean}
        ssl_clientAuthVerify: {enum: [none, optional, required], type: string}
        ssl_customOptions: {type: string}
        ssl_default_certificate: {type: string}
        ssl_enabled: {type: boolean}
        ssl_hstsEnabled: {type: boolean}
        ssl_hstsIncludeSubDomains: {type: boolean}
        ssl_hstsMaxAge: {type: string}
        ssl_hstsPreload: {type: boolean}
        ssl_maxVersion: {enum: [SSLv3, TLSv1.0, TLSv1.1, TLSv1.2, TLSv1.3], type: string}
        ssl_minVersion: {enum: [SSLv3, TLSv1.0, TLSv1.1, TLSv1.2, TLSv1.3], type: string}
        stickiness_bytesInRatePeriod: {type: string}
        stickiness_bytesOutRatePeriod: {type: string}
        stickiness_connRatePeriod: {type: string}
        stickiness_counter: {type: boolean}
        stickiness_counter_key: {type: string}
        stickiness_dataTypes: {enum: [bytes_in_cnt, bytes_in_rate, bytes_out_cnt, bytes_out_rate, conn_cnt, conn_cur, conn_rate, glitch_cnt, glitch_rate, gpc, gpc_rate, gpc0, gpc0_rate, gpc1, gpc1_rate, gpt, gpt0, http_err_cnt, http_err_rate, http_fail_cnt, http_fail_rate, http_req_cnt, http_req_rate, server_id, sess_cnt, sess_rate], type: string}
        stickiness_expire: {type: string}
        stickiness_glitchRatePeriod: {type: string}
        stickiness_gpcElements: {type: string}
        stickiness_gpcRatePeriod: {type: string}
        stickiness_gptElements: {type: string}
        stickiness_httpErrRatePeriod: {type: string}
        stickiness_httpFailRatePeriod: {type: string}
        stickiness_httpReqRatePeriod: {type: string}
        stickiness_length: {type: string}
        stickiness_pattern: {enum: [binary, integer, ipv4, ipv6, string], type: string}
        stickiness_sessRatePeriod: {type: string}
        stickiness_size: {type: string}
        tuning_maxConnections: {type: string}
        tuning_shards: {type: string}
        tuning_timeoutClient: {type: string}
        tuning_timeoutHttpKeepAlive: {type: string}
        tuning_timeoutHttpReq: {type: string}
      type: object
    HAProxy.HAProxy.groups.group:
      properties:
        add_userlist: {type: boolean}
        description: {type: string}
        enabled: {type: boolean}
        id: {type: string}
        members: {type: string}
        name: {type: string}
      type: object
    HAProxy.HAProxy.healthchecks.healthcheck:
      properties:
        agentPort: {type: string}
        agent_port: {type: string}
        checkport: {type: string}
        dbUser: {type: string}
        description: {type: string}
        esmtp_domain: {type: string}
        force_ssl: {type: boolean}
        http_expression: {enum: [status, rstatus, string, rstring], type: string}
        http_expressionEnabled: {type: boolean}
        http_host: {type: string}
        http_method: {enum: [options, head, get, put, post, delete, trace], type: string}
        http_negate: {type: boolean}
        http_uri: {type: string}
        http_value: {type: string}
        http_version: {enum: [http10, http11, http2], type: string}
        interval: {type: string}
        mysql_post41: {type: boolean}
        mysql_user: {type: string}
        name: {type: string}
        pgsql_user: {type: string}
        smtpDomain: {type: string}
        smtp_domain: {type: string}
        ssl: {enum: [nopref, ssl, sslsni, nossl], type: string}
        sslSNI: {type: string}
        tcp_enabled: {type: boolean}
        tcp_matchType: {enum: [string, rstring, binary], type: string}
        tcp_matchValue: {type: string}
        tcp_negate: {type: boolean}
        tcp_sendValue: {type: string}
        type: {enum: [tcp, http, agent, ldap, mysql, pgsql, redis, smtp, esmtp, ssl], type: string}
      type: object
    HAProxy.HAProxy.luas.lua:
      properties:
        content: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        filename_scheme: {enum: [id, name], type: string}
        id: {type: string}
        name: {type: string}
        preload: {type: boolean}
      type: object
    HAProxy.HAProxy.mailers.mailer:
      properties:
        description: {type: string}
        enabled: {type: boolean}
        hostname: {type: string}
        id: {type: string}
        loglevel: {enum: [emerg, alert, crit, err, warning, notice, info, debug], type: string}
        mailservers: {type: string}
        name: {type: string}
        recipient: {type: string}
        sender: {type: string}
        timeout: {type: string}
      type: object
    HAProxy.HAProxy.mapfiles.mapfile:
      properties:
        content: {type: string}
        description: {type: string}
        id: {type: string}
        name: {type: string}
        type: {enum: [beg, dom, end, int, ip, reg, str, sub], type: string}
        url: {type: string}
      type: object
    HAProxy.HAProxy.resolvers.resolver:
      properties:
        accepted_payload_size: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        hold_nx: {type: string}
        hold_obsolete: {type: string}
        hold_other: {type: string}
        hold_refused: {type: string}
        hold_timeout: {type: string}
        hold_valid: {type: string}
        id: {type: string}
        name: {type: string}
        nameservers: {type: string}
        parse_resolv_conf: {type: boolean}
        resolve_retries: {type: string}
        timeout_resolve: {type: string}
        timeout_retry: {type: string}
      type: object
    HAProxy.HAProxy.servers.server:
      properties:
        address: {type: string}
        advanced: {type: string}
        checkDownInterval: {type: string}
        checkInterval: {type: string}
        checkport: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        id: {type: string}
        linkedResolver: {type: string}
        maxConnections: {type: string}
        mode: {enum: [active, backup, disabled], type: string}
        multiplexer_protocol: {enum: [unspecified, fcgi, h2, h1], type: string}
        name: {type: string}
        number: {type: string}
        port: {type: string}
        resolvePrefer: {enum: [ipv4, ipv6], type: string}
        resolverOpts: {enum: [allow-dup-ip, ignore-weight, prevent-dup-ip], type: string}
        serviceName: {type: string}
        source: {type: string}
        ssl: {type: boolean}
        sslCA: {type: string}
        sslCRL: {type: string}
        sslClientCertificate: {type: string}
        sslSNI: {type: string}
        sslSNIExpr: {type: string}
        sslVerify: {type: boolean}
        type: {enum: [static, template, unix], type: string}
        unix_socket: {type: string}
        weight: {type: string}
      type: object
    HAProxy.HAProxy.users.user:
      properties:
        description: {type: string}
        enabled: {type: boolean}
        id: {type: string}
        name: {type: string}
        password: {type: string}
      type: object
    HelloWorld.HelloWorld:
      properties:
        general.Description: {type: string}
        general.Enabled: {type: boolean}
        general.FromEmail: {type: string}
        general.SMTPHost: {type: string}
        general.ToEmail: {type: string}
      type: object
    Hostdiscovery.Hostwatch:
      properties:
        general.enabled: {type: boolean}
        general.expire4_interval: {type: string}
        general.expire6_interval: {type: string}
        general.interface: {type: string}
        general.promisc: {type: boolean}
        general.skip_nets: {type: string}
        general.verbose: {type: boolean}
      type: object
    Hwprobe.General:
      properties:
        enabled: {type: boolean}
      type: object
    IDS.IDS:
      properties:
        general.AlertLogrotate: {enum: [W0D23, D0], type: string}
        general.AlertSaveLogs: {type: string}
        general.LogPayload: {type: boolean}
        general.MPMAlgo: {enum: [ac, ac-ks, hs], type: string}
        general.UpdateCron: {type: string}
        general.defaultPacketSize: {type: string}
        general.detect.Profile: {enum: [low, medium, high, custom], type: string}
        general.detect.toclient_groups: {type: string}
        general.detect.toserver_groups: {type: string}
        general.divert_listeners: {type: string}
        general.enabled: {type: boolean}
        general.eveLog.http.dumpAllHeaders: {enum: [request, response, both], type: string}
        general.eveLog.http.enable: {type: boolean}
        general.eveLog.http.extended: {type: boolean}
        general.eveLog.tls.custom: {enum: [subject, issuer, session_resumed, serial, fingerprint, sni, version, not_before, not_after, certificate, chain, ja3, ja3s, ja4], type: string}
        general.eveLog.tls.enable: {type: boolean}
        general.eveLog.tls.extended: {type: boolean}
        general.eveLog.tls.sessionResumption: {type: boolean}
        general.homenet: {type: string}
        general.interfaces: {type: string}
        general.mode: {enum: [pcap, netmap, divert], type: string}
        general.promisc: {type: boolean}
        general.syslog: {type: boolean}
        general.syslog_eve: {type: boolean}
        general.verbosity: {enum: [v, vv, vvv, vvvv], type: string}
      type: object
    IDS.IDS.fileTags.tag:
      properties:
        property: {type: string}
        value: {type: string}
      type: object
    IDS.IDS.files.file:
      properties:
        enabled: {type: boolean}
        filename: {type: string}
      type: object
    IDS.IDS.policies.policy:
      properties:
        action: {enum: [disable, alert, drop], type: string}
        content: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        new_action: {enum: [default, alert, drop, disable], type: string}
        prio: {type: string}
        rulesets: {type: string}
      type: object
    IDS.IDS.rules.rule:
      properties:
        action: {enum: [alert, drop], type: string}
        enabled: {type: boolean}
        msg: {type: string}
        sid: {type: string}
        source: {type: string}
      type: object
    IDS.IDS.userDefinedRules.rule:
      properties:
        action: {enum: [alert, drop, pass], type: string}
        bypass: {type: boolean}
        description: {type: string}
        destination: {type: string}
        enabled: {type: boolean}
        fingerprint: {type: string}
        source: {type: string}
      type: object
    IPsec.IPsec:
      properties:
        charon.cisco_unity: {type: boolean}
        charon.ignore_acquire_ts: {type: boolean}
        charon.ikesa_table_segments: {type: string}
        charon.ikesa_table_size: {type: string}
        charon.init_limit_half_open: {type: string}
        charon.install_routes: {type: boolean}
        charon.make_before_break: {type: boolean}
        charon.max_ikev1_exchanges: {type: string}
        charon.plugins.attr.dns: {type: string}
        charon.plugins.attr.nbns: {type: string}
        charon.plugins.attr.split-include: {type: string}
        charon.plugins.attr.subnet: {type: string}
        charon.plugins.attr.x_28672: {type: string}
        charon.plugins.attr.x_28673: {type: boolean}
        charon.plugins.attr.x_28674: {type: string}
        charon.plugins.attr.x_28675: {type: string}
        charon.plugins.attr.x_28679: {enum: ["1", "2", "5", "14", "15", "16", "17", "18", "19", "20", "21", "22", "23", "24", "28", "29", "30", "31"], type: string}
        charon.plugins.eap-radius.accounting: {type: boolean}
        charon.plugins.eap-radius.class_group: {type: boolean}
        charon.plugins.eap-radius.servers: {type: string}
        charon.plugins.xauth-pam.pam_service: {type: string}
        charon.plugins.xauth-pam.session: {type: boolean}
        charon.plugins.xauth-pam.trim_email: {type: boolean}
        charon.reqid_base: {type: string}
        charon.retransmit_base: {type: string}
        charon.retransmit_jitter: {type: string}
        charon.retransmit_limit: {type: string}
        charon.retransmit_timeout: {type: string}
        charon.retransmit_tries: {type: string}
        charon.syslog.daemon.app: {type: string}
        charon.syslog.daemon.asn: {type: string}
        charon.syslog.daemon.cfg: {type: string}
        charon.syslog.daemon.chd: {type: string}
        charon.syslog.daemon.dmn: {type: string}
        charon.syslog.daemon.enc: {type: string}
        charon.syslog.daemon.esp: {type: string}
        charon.syslog.daemon.ike: {type: string}
        charon.syslog.daemon.ike_name: {type: boolean}
        charon.syslog.daemon.imc: {type: string}
        charon.syslog.daemon.imv: {type: string}
        charon.syslog.daemon.job: {type: string}
        charon.syslog.daemon.knl: {type: string}
        charon.syslog.daemon.lib: {type: string}
        charon.syslog.daemon.log_level: {type: boolean}
        charon.syslog.daemon.mgr: {type: string}
        charon.syslog.daemon.net: {type: string}
        charon.syslog.daemon.pts: {type: string}
        charon.syslog.daemon.tls: {type: string}
        charon.syslog.daemon.tnc: {type: string}
        charon.threads: {type: string}
        general.disablevpnrules: {type: boolean}
        general.enabled: {type: string}
        general.local_group: {type: string}
        general.passthrough_networks: {type: string}
        general.preferred_oldsa: {type: boolean}
        general.user_source: {type: string}
      type: object
    IPsec.IPsec.keyPairs.keyPair:
      properties:
        keyFingerprint: {type: string}
        keySize: {type: string}
        keyType: {enum: [rsa, ecdsa], type: string}
        name: {type: string}
        privateKey: {type: string}
        publicKey: {type: string}
      type: object
    IPsec.IPsec.preSharedKeys.preSharedKey:
      properties:
        Key: {type: string}
        description: {type: string}
        ident: {type: string}
        keyType: {enum: [PSK, EAP], type: string}
        remote_ident: {type: string}
      type: object
    IPsec.Swanctl.Connections.Connection:
      properties:
        aggressive: {type: boolean}
        description: {type: string}
        dpd_delay: {type: string}
        dpd_timeout: {type: string}
        enabled: {type: boolean}
        encap: {type: boolean}
        keyingtries: {type: string}
        local_addrs: {type: string}
        local_port: {enum: [port500, "4500"], type: string}
        local_ts: {type: string}
        mobike: {type: boolean}
        over_time: {type: string}
        pools: {type: string}
        proposals: {type: string}
        reauth_time: {type: string}
        rekey_time: {type: string}
        remote_addrs: {type: string}
        remote_port: {enum: [port500, "4500"], type: string}
        remote_ts: {type: string}
        send_cert: {enum: [ifasked, never, always], type: string}
        send_certreq: {type: boolean}
        unique: {enum: [no, never, keep, replace], type: string}
        version: {enum: ["0", "1", "2"], type: string}
      type: object
    IPsec.Swanctl.Pools.Pool:
      properties:
        addrs: {type: string}
        dns: {type: string}
        enabled: {type: boolean}
        name: {type: string}
      type: object
    IPsec.Swanctl.SPDs.SPD:
      properties:
        connection_child: {type: string}
        description: {type: string}
        destination: {type: string}
        enabled: {type: boolean}
        origin: {type: string}
        protocol: {enum: [esp, ah], type: string}
        reqid: {type: string}
        source: {type: string}
      type: object
    IPsec.Swanctl.VTIs.VTI:
      properties:
        description: {type: string}
        enabled: {type: boolean}
        local: {type: string}
        origin: {type: string}
        remote: {type: string}
        reqid: {type: string}
        skip_fw: {type: boolean}
        tunnel_local: {type: string}
        tunnel_local2: {type: string}
        tunnel_remote: {type: string}
        tunnel_remote2: {type: string}
      type: object
    IPsec.Swanctl.children.child:
      properties:
        close_action: {enum: [none, trap, start], type: string}
        connection: {type: string}
        description: {type: string}
        dpd_action: {enum: [clear, trap, start], type: string}
        enabled: {type: boolean}
        esp_proposals: {type: string}
        local_ts: {type: string}
        mode: {enum: [tunnel, transport, pass, drop], type: string}
        policies: {type: boolean}
        rekey_time: {type: string}
        remote_ts: {type: string}
        reqid: {type: string}
        sha256_96: {type: boolean}
        start_action: {enum: [none, trap|start, route, start, trap], type: string}
      type: object
    IPsec.Swanctl.locals.local:
      properties:
        auth: {enum: [psk, pubkey, eap-tls, eap-mschapv2, xauth-pam, eap-radius], type: string}
        certs: {type: string}
        connection: {type: string}
        description: {type: string}
        eap_id: {type: string}
        enabled: {type: boolean}
        id: {type: string}
        pubkeys: {type: string}
        round: {type: string}
      type: object
    IPsec.Swanctl.remotes.remote:
      properties:
        auth: {enum: [psk, pubkey, eap-tls, eap-mschapv2, xauth-pam, eap-radius], type: string}
        cacerts: {type: string}
        certs: {type: string}
        connection: {type: string}
        description: {type: string}
        eap_id: {type: string}
        enabled: {type: boolean}
        groups: {type: string}
        id: {type: string}
        pubkeys: {type: string}
        round: {type: string}
      type: object
    Interfaces.Bridge.bridged:
      properties:
        autoedge: {type: string}
        autoptp: {type: string}
        bridgeif: {type: string}
        descr: {type: string}
        edge: {type: string}
        enablestp: {type: boolean}
        fwdelay: {type: string}
        holdcnt: {type: string}
        linklocal: {type: boolean}
        maxaddr: {type: string}
        maxage: {type: string}
        members: {type: string}
        private: {type: string}
        proto: {enum: [rstp, stp], type: string}
        ptp: {type: string}
        span: {type: string}
        static: {type: string}
        stp: {type: string}
        timeout: {type: string}
      type: object
    Interfaces.Gif.gif:
      properties:
        descr: {type: string}
        gifif: {type: string}
        if: {type: string}
        ipaddr: {type: string}
        link1: {type: boolean}
        link2: {type: boolean}
        local-addr: {type: string}
        noclamp: {type: boolean}
        remote-addr: {type: string}
        tunnel-local-addr: {type: string}
        tunnel-remote-addr: {type: string}
        tunnel-remote-net: {type: string}
      type: object
    Interfaces.Gre.gre:
      properties:
        descr: {type: string}
        greif: {type: string}
        if: {type: string}
        ipaddr: {type: string}
        local-addr: {type: string}
        remote-addr: {type: string}
        tunnel-local-addr: {type: string}
        tunnel-remote-addr: {type: string}
        tunnel-remote-net: {type: string}
      type: object
    Interfaces.Lagg.lagg:
      properties:
        descr: {type: string}
        lacp_fast_timeout: {type: boolean}
        lacp_strict: {enum: [default, "1", "0"], type: string}
        lagghash: {enum: [l2, l3, l4], type: string}
        laggif: {type: string}
        members: {type: string}
        mtu: {type: string}
        primary_member: {type: string}
        proto: {enum: [none, lacp, failover, fec, loadbalance, roundrobin], type: string}
        use_flowid: {enum: [default, "1", "0"], type: string}
      type: object
    Interfaces.Loopback.loopback:
      properties:
        description: {type: string}
        deviceId: {type: string}
      type: object
    Interfaces.Neighbor.neighbor:
      properties:
        descr: {type: string}
        etheraddr: {type: string}
        ipaddress: {type: string}
        origin: {type: string}
      type: object
    Interfaces.Settings:
      properties:
        dhcp6_debug: {type: boolean}
        dhcp6_duid: {type: string}
        dhcp6_norelease: {type: boolean}
        dhcp6_ratimeout: {type: string}
        disablechecksumoffloading: {type: boolean}
        disableipv6: {type: boolean}
        disablelargereceiveoffloading: {type: boolean}
        disablesegmentationoffloading: {type: boolean}
        disablevlanhwfilter: {enum: ["0", "1", "2"], type: string}
      type: object
    Interfaces.Vip.vip:
      properties:
        address: {type: string}
        advbase: {type: string}
        advskew: {type: string}
        descr: {type: string}
        gateway: {type: string}
        interface: {type: string}
        mode: {enum: [ipalias, carp, proxyarp], type: string}
        nobind: {type: boolean}
        noexpand: {type: boolean}
        nosync: {type: boolean}
        password: {type: string}
        peer: {type: string}
        peer6: {type: string}
        subnet: {type: string}
        subnet_bits: {type: string}
        vhid: {type: string}
        vhid_txt: {type: string}
      type: object
    Interfaces.Vlan.vlan:
      properties:
        descr: {type: string}
        if: {type: string}
        pcp: {enum: ["1", "0", "2", "3", "4", "5", "6", "7"], type: string}
        proto: {enum: [802.1q, 802.1ad], type: string}
        tag: {type: string}
        vlanif: {type: string}
      type: object
    Interfaces.VxLan.vxlan:
      properties:
        deviceId: {type: string}
        vxlandev: {type: string}
        vxlangroup: {type: string}
        vxlanid: {type: string}
        vxlanlocal: {type: string}
        vxlanlocalport: {type: string}
        vxlanremote: {type: string}
        vxlanremoteport: {type: string}
      type: object
    Kea.KeaCtrlAgent:
      properties:
        general.enabled: {type: boolean}
        general.http_host: {type: string}
        general.http_port: {type: string}
      type: object
    Kea.KeaDdns:
      properties:
        general.enabled: {type: boolean}
        general.manual_config: {type: boolean}
        general.server_ip: {type: string}
        general.server_port: {type: string}
      type: object
    Kea.KeaDhcpv4:
      properties:
        general.compatibility: {enum: [exclude-first-last-24, ignore-dhcp-server-identifier, ignore-rai-link-selection, lenient-option-parsing], type: string}
        general.decline_probation_period: {type: string}
        general.dhcp_socket_type: {enum: [udp, raw], type: string}
        general.enabled: {type: boolean}
        general.fwrules: {type: boolean}
        general.interfaces: {type: string}
        general.manual_config: {type: boolean}
        general.service_sockets_max_retries: {type: string}
        general.service_sockets_retry_wait_time: {type: string}
        general.valid_lifetime: {type: string}
        ha.enabled: {type: boolean}
        ha.max_unacked_clients: {type: string}
        ha.this_server_name: {type: string}
        lexpire.flush_reclaimed_timer_wait_time: {type: string}
        lexpire.hold_reclaimed_time: {type: string}
        lexpire.max_reclaim_leases: {type: string}
        lexpire.max_reclaim_time: {type: string}
        lexpire.reclaim_timer_wait_time: {type: string}
        lexpire.unwarned_reclaim_cycles: {type: string}
      type: object
    Kea.KeaDhcpv4.ha_peers.peer:
      properties:
        name: {type: string}
        role: {enum: [primary, standby], type: string}
        url: {type: string}
      type: object
    Kea.KeaDhcpv4.options.option:
      properties:
        code: {type: string}
        data: {type: string}
        description: {type: string}
        encoding: {enum: [hex, ipv4-address, ipv6-address, uint8, uint16, uint32, int32, boolean, string, fqdn], type: string}
        force: {type: boolean}
        match_code: {type: string}
        match_data: {type: string}
        match_encoding: {enum: [hex, ipv4-address, ipv6-address, uint8, uint16, uint32, int32, boolean, string, fqdn], type: string}
      type: object
    Kea.KeaDhcpv4.reservations.reservation:
      properties:
        client_id: {type: string}
        description: {type: string}
        hostname: {type: string}
        hw_address: {type: string}
        ip_address: {type: string}
        next_server: {type: string}
        option: {type: string}
        option_data.boot_file_name: {type: string}
        option_data.classless_static_route: {type: string}
        option_data.domain_name: {type: string}
        option_data.domain_name_servers: {type: string}
        option_data.domain_search: {type: string}
        option_data.ntp_servers: {type: string}
        option_data.routers: {type: string}
        option_data.static_routes: {type: string}
        option_data.tftp_server_name: {type: string}
        option_data.time_servers: {type: string}
        subnet: {type: string}
      type: object
    Kea.KeaDhcpv4.subnets.subnet4:
      properties:
        allocator: {enum: [iterative, random, flq], type: string}
        ddns_conflict_resolution_mode: {enum: [no-check-with-dhcid, check-exists-with-dhcid, no-check-without-dhcid], type: string}
        ddns_dns_port: {type: string}
        ddns_dns_server: {type: string}
        ddns_domain_key_algorithm: {enum: [hmac-md5, hmac-sha1, hmac-sha224, hmac-sha256, hmac-sha384, hmac-sha512], type: string}
        ddns_domain_key_name: {type: string}
        ddns_domain_key_secret: {type: string}
        ddns_forward_zone: {type: string}
        ddns_override_client_update: {type: boolean}
        ddns_override_no_update: {type: boolean}
        ddns_qualifying_suffix: {type: string}
        ddns_reverse_zone: {type: string}
        ddns_update_on_renew: {type: boolean}
        description: {type: string}
        match-client-id: {type: boolean}
        next_server: {type: string}
        option: {type: string}
        option_data.boot_file_name: {type: string}
        option_data.classless_static_route: {type: string}
        option_data.domain_name: {type: string}
        option_data.domain_name_servers: {type: string}
        option_data.domain_search: {type: string}
        option_data.ntp_servers: {type: string}
        option_data.routers: {type: string}
        option_data.static_routes: {type: string}
        option_data.tftp_server_name: {type: string}
        option_data.time_servers: {type: string}
        option_data.v4_dnr: {type: string}
        option_data.v6_only_preferred: {type: string}
        option_data_autocollect: {type: boolean}
        pools: {type: string}
        subnet: {type: string}
        subnet_id: {type: string}
        valid_lifetime: {type: string}
      type: object
    Kea.KeaDhcpv6:
      properties:
        general.decline_probation_period: {type: string}
        general.enabled: {type: boolean}
        general.fwrules: {type: boolean}
        general.interfaces: {type: string}
        general.mac_sources: {enum: [duid, ipv6-link-local, client-link-addr-option, remote-id, docsis-cmts, docsis-modem], type: string}
        general.manual_config: {type: boolean}
        general.service_sockets_max_retries: {type: string}
        general.service_sockets_retry_wait_time: {type: string}
        general.valid_lifetime: {type: string}
        ha.enabled: {type: boolean}
        ha.max_unacked_clients: {type: string}
        ha.this_server_name: {type: string}
        lexpire.flush_reclaimed_timer_wait_time: {type: string}
        lexpire.hold_reclaimed_time: {type: string}
        lexpire.max_reclaim_leases: {type: string}
        lexpire.max_reclaim_time: {type: string}
        lexpire.reclaim_timer_wait_time: {type: string}
        lexpire.unwarned_reclaim_cycles: {type: string}
      type: object
    Kea.KeaDhcpv6.ha_peers.peer:
      properties:
        name: {type: string}
        role: {enum: [primary, standby], type: string}
        url: {type: string}
      type: object
    Kea.KeaDhcpv6.options.option:
      properties:
        code: {type: string}
        data: {type: string}
        description: {type: string}
        encoding: {enum: [hex, ipv4-address, ipv6-address, uint8, uint16, uint32, int32, boolean, string, fqdn], type: string}
        force: {type: boolean}
        match_code: {type: string}
        match_data: {type: string}
        match_encoding: {enum: [hex, ipv4-address, ipv6-address, uint8, uint16, uint32, int32, boolean, string, fqdn], type: string}
      type: object
    Kea.KeaDhcpv6.pd_pools.pd_pool:
      properties:
        delegated_len: {type: string}
        description: {type: string}
        prefix: {type: string}
        prefix_len: {type: string}
        subnet: {type: string}
      type: object
    Kea.KeaDhcpv6.reservations.reservation:
      properties:
        description: {type: string}
        domain_search: {type: string}
        duid: {type: string}
        hostname: {type: string}
        hw_address: {type: string}
        ip_address: {type: string}
        option: {type: string}
        prefix: {type: string}
        subnet: {type: string}
      type: object
    Kea.KeaDhcpv6.subnets.subnet6:
      properties:
        allocator: {enum: [iterative, random, flq], type: string}
        ddns_conflict_resolution_mode: {enum: [no-check-with-dhcid, check-exists-with-dhcid, no-check-without-dhcid], type: string}
        ddns_dns_port: {type: string}
        ddns_dns_server: {type: string}
        ddns_domain_key_algorithm: {enum: [hmac-md5, hmac-sha1, hmac-sha224, hmac-sha256, hmac-sha384, hmac-sha512], type: string}
        ddns_domain_key_name: {type: string}
        ddns_domain_key_secret: {type: string}
        ddns_forward_zone: {type: string}
        ddns_override_client_update: {type: boolean}
        ddns_override_no_update: {type: boolean}
        ddns_qualifying_suffix: {type: string}
        ddns_reverse_zone: {type: string}
        ddns_update_on_renew: {type: boolean}
        description: {type: string}
        dynamic_prefix: {type: boolean}
        interface: {type: string}
        option: {type: string}
        option_data.dns_servers: {type: string}
        option_data.domain_search: {type: string}
        option_data.v6_dnr: {type: string}
        option_data_autocollect: {type: boolean}
        pd-allocator: {enum: [iterative, random, flq], type: string}
        pools: {type: string}
        subnet: {type: string}
        subnet_id: {type: string}
        valid_lifetime: {type: string}
      type: object
    Lldpd.General:
      properties:
        agentx: {type: boolean}
        cdp: {type: boolean}
        edp: {type: boolean}
        enabled: {type: boolean}
        fdp: {type: boolean}
        interface: {type: string}
        sonmp: {type: boolean}
      type: object
    MDNSRepeater.MDNSRepeater:
      properties:
        blocklist: {type: string}
        enablecarp: {type: boolean}
        enabled: {type: boolean}
        interfaces: {type: string}
      type: object
    Maltrail.General:
      properties:
        adminpassword: {type: string}
        checkhostheader: {type: boolean}
        heuristics: {type: boolean}
        monitorinterface: {type: string}
        updateperiod: {type: string}
        whitelist: {type: string}
      type: object
    Maltrail.Sensor:
      properties:
        captureall: {type: boolean}
        capturebuffer: {type: string}
        enabled: {type: boolean}
        remoteport: {type: string}
        remoteserver: {type: string}
        syslogport: {type: string}
        syslogserver: {type: string}
      type: object
    Maltrail.Server:
      properties:
        addblocklistalias: {type: boolean}
        enabled: {type: boolean}
        listenaddress: {type: string}
        listenport: {type: string}
        loglistenaddress: {type: string}
        loglistenport: {type: string}
      type: object
    Monit.Monit:
      properties:
        general.enabled: {type: boolean}
        general.eventqueuePath: {type: string}
        general.eventqueueSlots: {type: string}
        general.httpdAllow: {type: string}
        general.httpdEnabled: {type: boolean}
        general.httpdPassword: {type: string}
        general.httpdPort: {type: string}
        general.httpdUsername: {type: string}
        general.interval: {type: string}
        general.logfile: {type: string}
        general.mailserver: {type: string}
        general.mmonitRegisterCredentials: {type: boolean}
        general.mmonitTimeout: {type: string}
        general.mmonitUrl: {type: string}
        general.password: {type: string}
        general.port: {type: string}
        general.ssl: {type: boolean}
        general.sslverify: {type: boolean}
        general.sslversion: {enum: [auto, tlsv1, tlsv11, tlsv12, tlsv13], type: string}
        general.startdelay: {type: string}
        general.statefile: {type: string}
        general.username: {type: string}
      type: object
    Monit.Monit.alert:
      properties:
        description: {type: string}
        enabled: {type: boolean}
        events: {enum: [action, checksum, bytein, byteout, connection, content, data, exec, fsflags, gid, icmp, instance, invalid, link, nonexist, packetin, packetout, permission, pid, ppid, resource, saturation, size, speed, status, timeout, timestamp, uid, uptime], type: string}
        format: {type: string}
        noton: {type: boolean}
        recipient: {type: string}
        reminder: {type: string}
      type: object
    Monit.Monit.service:
      properties:
        address: {type: string}
        depends: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        interface: {type: string}
        match: {type: string}
        name: {type: string}
        path: {type: string}
        pidfile: {type: string}
        polltime: {type: string}
        start: {type: string}
        starttimeout: {type: string}
        stop: {type: string}
        tests: {type: string}
        timeout: {type: string}
        type: {enum: [process, file, fifo, filesystem, directory, host, system, custom, network], type: string}
      type: object
    Monit.Monit.test:
      properties:
        action: {enum: [alert, restart, start, stop, exec, unmonitor], type: string}
        condition: {type: string}
        name: {type: string}
        path: {type: string}
        type: {enum: [Existence, SystemResource, ProcessResource, ProcessDiskIO, FileChecksum, Timestamp, FileSize, FileContent, FilesystemMountFlags, SpaceUsage, InodeUsage, DiskIO, Permisssion, UID, GID, PID, PPID, Uptime, ProgramStatus, NetworkInterface, NetworkPing, Connection, Custom], type: string}
      type: object
    Muninnode.General:
      properties:
        allowednetworks: {type: string}
        enabled: {type: boolean}
        hostname: {type: string}
        port: {type: string}
      type: object
    NdpProxy.NdpProxy:
      properties:
        general.cache_file: {type: boolean}
        general.cache_max: {type: string}
        general.cache_ttl: {type: string}
        general.carp_depend_on: {type: boolean}
        general.debug: {type: boolean}
        general.downstream: {type: string}
        general.enabled: {type: boolean}
        general.pcap_timeout: {type: string}
        general.pf_qps: {type: string}
        general.ra: {type: boolean}
        general.route_qps: {type: string}
        general.routes: {type: boolean}
        general.static_prefix: {type: string}
        general.static_router: {type: string}
        general.upstream: {type: string}
      type: object
    NdpProxy.NdpProxy.aliases.alias:
      properties:
        alias: {type: string}
        description: {type: string}
        interface: {type: string}
      type: object
    Netbird.Authentication:
      properties:
        managementUrl: {type: string}
        setupKey: {type: string}
      type: object
    Netbird.Settings:
      properties:
        dns.enable: {type: boolean}
        firewall.allowConfig: {type: boolean}
        firewall.blockInboundConnection: {type: boolean}
        general.enable: {type: boolean}
        general.ipmapping: {type: string}
        general.wireguardPort: {type: string}
        postquantum.enableRosenpass: {type: boolean}
        postquantum.rosenpassPermissive: {type: boolean}
        routing.acceptClientRoutes: {type: boolean}
        routing.acceptServerRoutes: {type: boolean}
        routing.accessLan: {type: boolean}
        ssh.enable: {type: boolean}
        ssh.enableAuth: {type: boolean}
        ssh.enableLocalPortForwarding: {type: boolean}
        ssh.enableRemotePortForwarding: {type: boolean}
        ssh.enableRoot: {type: boolean}
        ssh.enableSFTP: {type: boolean}
        syslog.logLevel: {enum: [fatal, error, warn, info, debug, trace], type: string}
      type: object
    Netdata.General:
      properties:
        enabled: {type: boolean}
        listen: {type: string}
        port: {type: string}
      type: object
    Netsnmp.General:
      properties:
        community: {type: string}
        enableagentx: {type: boolean}
        enabled: {type: boolean}
        enableobservium: {type: boolean}
        l3visibility: {type: boolean}
        listen: {type: string}
        syscontact: {type: string}
        syslocation: {type: string}
        versionoid: {type: boolean}
      type: object
    Netsnmp.User.users.user:
      properties:
        enabled: {type: boolean}
        enckey: {type: string}
        password: {type: string}
        readwrite: {type: boolean}
        username: {type: string}
      type: object
    Nginx.Nginx:
      properties:
        general.ban_ttl: {type: string}
        general.enabled: {type: boolean}
        http.ban_response: {enum: ["403", "444"], type: string}
        http.bots_ua: {type: string}
        http.default_type: {type: string}
        http.headers_more_enable: {type: boolean}
        http.keepalive_timeout: {type: string}
        http.log_perm_ban: {type: boolean}
        http.reset_timedout: {type: boolean}
        http.sendfile: {type: boolean}
        http.server_names_hash_bucket_size: {type: string}
        http.server_names_hash_max_size: {type: string}
        http.variables_hash_bucket_size: {type: string}
        http.variables_hash_max_size: {type: string}
        http.workerconnections: {type: string}
        http.workerprocesses: {type: string}
        webgui.limitnetworks: {type: boolean}
      type: object
    Nginx.Nginx.ban:
      properties:
        ip: {type: string}
        time: {type: string}
      type: object
    Nginx.Nginx.cache_path:
      properties:
        inactive: {type: string}
        max_size: {type: string}
        path: {type: string}
        size: {type: string}
        use_temp_path: {type: boolean}
      type: object
    Nginx.Nginx.credential:
      properties:
        password: {type: string}
        username: {type: string}
      type: object
    Nginx.Nginx.custom_policy:
      properties:
        action: {enum: [BLOCK, ALLOW, DROP, LOG], type: string}
        name: {type: string}
        naxsi_rules: {type: string}
        operator: {enum: ['>=', '>', <, <=], type: string}
        value: {type: string}
      type: object
    Nginx.Nginx.errorpage:
      properties:
        name: {type: string}
        pagecontent: {type: string}
        redirect: {type: string}
        response: {enum: ["200", "300", "301", "302", "401", "403", "404", "451", "500", "503"], type: string}
        statuscodes: {enum: ["400", "401", "403", "404", "405", "407", "408", "410", "415", "429", "431", "500", "501", "502", "503", "504"], type: string}
      type: object
    Nginx.Nginx.http_rewrite:
      properties:
        description: {type: string}
        destination: {type: string}
        flag: {enum: [break, last, redirect, permanent], type: string}
        source: {type: string}
      type: object
    Nginx.Nginx.http_server:
      properties:
        access_log_format: {enum: [main, main_ext, anonymized, disabled], type: string}
        advanced_acl_server: {type: string}
        block_nonpublic_data: {type: boolean}
        body_buffer_size: {type: string}
        ca: {type: string}
        certificate: {type: string}
        charset: {enum: [utf-8], type: string}
        client_header_buffer_size: {type: string}
        default_server: {type: boolean}
        disable_bot_protection: {type: boolean}
        disable_gzip: {type: boolean}
        enable_acme_support: {type: boolean}
        enable_http3: {type: boolean}
        error_log_level: {enum: [emerg, alert, crit, error, warn, notice, info], type: string}
        errorpages: {type: string}
        http2: {type: boolean}
        https_only: {type: boolean}
        ip_acl: {type: string}
        large_client_header_buffers_number: {type: string}
        large_client_header_buffers_size: {type: string}
        limit_request_connections: {type: string}
        listen_http_address: {type: string}
        listen_https_address: {type: string}
        locations: {type: string}
        log_handshakes: {type: boolean}
        max_body_size: {type: string}
        naxsi_extensive_log: {type: boolean}
        naxsi_whitelist_srcip: {type: string}
        ocsp_stapling: {type: boolean}
        ocsp_verify: {type: boolean}
        proxy_intercept_errors: {type: boolean}
        proxy_protocol: {type: boolean}
        real_ip_source: {enum: [X-Real-IP, X-Forwarded-For, proxy_protocol, CF-Connecting-IP], type: string}
        resolver: {type: string}
        rewrites: {type: string}
        root: {type: string}
        satisfy: {enum: [any, all], type: string}
        security_header: {type: string}
        sendfile: {type: boolean}
        servername: {type: string}
        syslog_targets: {type: string}
        tls_ciphers: {type: string}
        tls_ecdh_curve: {type: string}
        tls_prefer_server_ciphers: {type: boolean}
        tls_protocols: {enum: [TLSv1.2, TLSv1.3], type: string}
        tls_reject_handshake: {type: boolean}
        trusted_proxies: {type: string}
        trusted_proxies_alias: {type: string}
        verify_client: {enum: [off, on, optional, optional_no_ca], type: string}
        zero_rtt: {type: boolean}
      type: object
    Nginx.Nginx.ip_acl:
      properties:
        data: {type: string}
        default_action: {enum: [deny, allow], type: string}
        description: {type: string}
      type: object
    Nginx.Nginx.ip_acl_item:
      properties:
        action: {enum: [deny, allow], type: string}
        network: {type: string}
      type: object
    Nginx.Nginx.limit_request_connection:
      properties:
        burst: {type: string}
        connection_count: {type: string}
        description: {type: string}
        limit_zone: {type: string}
        nodelay: {type: boolean}
      type: object
    Nginx.Nginx.limit_zone:
      properties:
        description: {type: string}
        key: {enum: [binary_remote_addr], type: string}
        rate: {type: string}
        rate_unit: {enum: [r/s, r/m], type: string}
        size: {type: string}
      type: object
    Nginx.Nginx.location:
      properties:
        advanced_acl: {type: boolean}
        authbasic: {type: string}
        authbasicuserfile: {type: string}
        autoindex: {type: boolean}
        body_buffer_size: {type: string}
        cache_background_update: {type: boolean}
        cache_lock: {type: boolean}
        cache_methods: {enum: [POST], type: string}
        cache_min_uses: {type: string}
        cache_path: {type: string}
        cache_revalidate: {type: boolean}
        cache_use_stale: {enum: [error, timeout, invalid_header, updating, http_403, http_404, http_429, http_500, http_502, http_503, http_504], type: string}
        cache_valid: {type: string}
        custom_policy: {type: string}
        description: {type: string}
        enable_learning_mode: {type: boolean}
        enable_secrules: {type: boolean}
        errorpages: {type: string}
        force_https: {type: string}
        honeypot: {type: boolean}
        index: {type: string}
        ip_acl: {type: string}
        limit_request_connections: {type: string}
        matchtype: {enum: [=, "~", ~*, ^~], type: string}
        max_body_size: {type: string}
        path_prefix: {type: string}
        php_enable: {type: boolean}
        php_override_scriptname: {type: string}
        proxy_buffer_size: {type: string}
        proxy_buffering: {type: boolean}
        proxy_buffers_count: {type: string}
        proxy_buffers_size: {type: string}
        proxy_busy_buffers_size: {type: string}
        proxy_cache_valid: {type: string}
        proxy_ignore_client_abort: {type: boolean}
        proxy_intercept_errors: {enum: [Inherit, on, off], type: string}
        proxy_max_temp_file_size: {type: string}
        proxy_read_timeout: {type: string}
        proxy_request_buffering: {type: boolean}
        proxy_send_timeout: {type: string}
        proxy_ssl_server_name: {type: boolean}
        rewrites: {type: string}
        root: {type: string}
        satisfy: {enum: [any, all], type: string}
        secrules_errorpage: {type: string}
        sqli_block_score: {type: string}
        upstream: {type: string}
        upstream_keepalive: {type: boolean}
        urlpattern: {type: string}
        websocket: {type: boolean}
        xss_block_score: {type: string}
      type: object
    Nginx.Nginx.naxsi_rule:
      properties:
        args: {type: boolean}
        body: {type: boolean}
        description: {type: string}
        dollar_args_var: {type: string}
        dollar_body_var: {type: string}
        dollar_headers_var: {type: string}
        dollar_url: {type: string}
        file_extension: {type: boolean}
        headers: {type: boolean}
        identifier: {type: string}
        match_type: {enum: [id, wl], type: string}
        match_value: {type: string}
        message: {type: string}
        name: {type: boolean}
        negate: {type: boolean}
        raw_body: {type: boolean}
        regex: {type: boolean}
        ruletype: {enum: [main, basic], type: string}
        score: {type: string}
        url: {type: boolean}
      type: object
    Nginx.Nginx.proxy_cache_valid:
      properties:
        code: {type: string}
        description: {type: string}
        valid: {type: string}
      type: object
    Nginx.Nginx.resolver:
      properties:
        address: {type: string}
        description: {type: string}
        ipv4_off: {type: boolean}
        ipv6_off: {type: boolean}
        timeout: {type: string}
        valid: {type: string}
      type: object
    Nginx.Nginx.security_header:
      properties:
        content_type_options: {type: boolean}
        csp_connect_src_enabled: {type: boolean}
        csp_connect_src_http_urls: {type: string}
        csp_connect_src_none: {type: boolean}
        csp_default_src_blob: {type: boolean}
        csp_default_src_data_urls: {type: boolean}
        csp_default_src_enabled: {type: boolean}
        csp_default_src_eval: {type: boolean}
        csp_default_src_filesystem: {type: boolean}
        csp_default_src_http_urls: {type: string}
        csp_default_src_inline: {type: boolean}
        csp_default_src_mediastream: {type: boolean}
        csp_default_src_none: {type: boolean}
        csp_default_src_self: {type: boolean}
        csp_font_src_blob: {type: boolean}
        csp_font_src_data_urls: {type: boolean}
        csp_font_src_enabled: {type: boolean}
        csp_font_src_eval: {type: boolean}
        csp_font_src_filesystem: {type: boolean}
        csp_font_src_http_urls: {type: string}
        csp_font_src_inline: {type: boolean}
        csp_font_src_mediastream: {type: boolean}
        csp_font_src_none: {type: boolean}
        csp_font_src_self: {type: boolean}
        csp_form_action_blob: {type: boolean}
        csp_form_action_data_urls: {type: boolean}
        csp_form_action_enabled: {type: boolean}
        csp_form_action_eval: {type: boolean}
        csp_form_action_filesystem: {type: boolean}
        csp_form_action_http_urls: {type: string}
        csp_form_action_inline: {type: boolean}
        csp_form_action_mediastream: {type: boolean}
        csp_form_action_none: {type: boolean}
        csp_form_action_self: {type: boolean}
        csp_frame_ancestors_blob: {type: boolean}
        csp_frame_ancestors_data_urls: {type: boolean}
        csp_frame_ancestors_enabled: {type: boolean}
        csp_frame_ancestors_filesystem: {type: boolean}
        csp_frame_ancestors_http_urls: {type: string}
        csp_frame_ancestors_mediastream: {type: boolean}
        csp_frame_ancestors_none: {type: boolean}
        csp_frame_ancestors_self: {type: boolean}
        csp_frame_src_blob: {type: boolean}
        csp_frame_src_data_urls: {type: boolean}
        csp_frame_src_enabled: {type: boolean}
        csp_frame_src_eval: {type: boolean}
        csp_frame_src_filesystem: {type: boolean}
        csp_frame_src_http_urls: {type: string}
        csp_frame_src_inline: {type: boolean}
        csp_frame_src_mediastream: {type: boolean}
        csp_frame_src_none: {type: boolean}
        csp_frame_src_self: {type: boolean}
        csp_img_src_blob: {type: boolean}
        csp_img_src_data_urls: {type: boolean}
        csp_img_src_enabled: {type: boolean}
        csp_img_src_eval: {type: boolean}
        csp_img_src_filesystem: {type: boolean}
        csp_img_src_http_urls: {type: string}
        csp_img_src_inline: {type: boolean}
        csp_img_src_mediastream: {type: boolean}
        csp_img_src_none: {type: boolean}
        csp_img_src_self: {type: boolean}
        csp_log_violations: {type: boolean}
        csp_media_src_blob: {type: boolean}
        csp_media_src_data_urls: {type: boolean}
        csp_media_src_enabled: {type: boolean}
        csp_media_src_eval: {type: boolean}
        csp_media_src_filesystem: {type: boolean}
        csp_media_src_http_urls: {type: string}
        csp_media_src_inline: {type: boolean}
        csp_media_src_mediastream: {type: boolean}
        csp_media_src_none: {type: boolean}
        csp_media_src_self: {type: boolean}
        csp_report_only: {type: boolean}
        csp_script_src_blob: {type: boolean}
        csp_script_src_data_urls: {type: boolean}
        csp_script_src_enabled: {type: boolean}
        csp_script_src_eval: {type: boolean}
        csp_script_src_filesystem: {type: boolean}
        csp_script_src_http_urls: {type: string}
        csp_script_src_inline: {type: boolean}
        csp_script_src_mediastream: {type: boolean}
        csp_script_src_none: {type: boolean}
        csp_script_src_self: {type: boolean}
        csp_style_src_blob: {type: boolean}
        csp_style_src_data_urls: {type: boolean}
        csp_style_src_enabled: {type: boolean}
        csp_style_src_eval: {type: boolean}
        csp_style_src_filesystem: {type: boolean}
        csp_style_src_http_urls: {type: string}
        csp_style_src_inline: {type: boolean}
        csp_style_src_mediastream: {type: boolean}
        csp_style_src_none: {type: boolean}
        csp_style_src_self: {type: boolean}
        csp_worker_src_blob: {type: boolean}
        csp_worker_src_data_urls: {type: boolean}
        csp_worker_src_enabled: {type: boolean}
        csp_worker_src_eval: {type: boolean}
        csp_worker_src_filesystem: {type: boolean}
        csp_worker_src_http_urls: {type: string}
        csp_worker_src_inline: {type: boolean}
        csp_worker_src_none: {type: boolean}
        csp_worker_src_self: {type: boolean}
        description: {type: string}
        enable_csp: {type: boolean}
        referrer: {enum: [no-referrer, no-referrer-when-downgrade, same-origin, origin, strict-origin, strict-origin-when-cross-origin, origin-when-cross-origin, unsafe-url], type: string}
        strict_transport_security_include_subdomains: {type: boolean}
        strict_transport_security_preload: {type: boolean}
        strict_transport_security_time: {type: string}
        xssprotection: {enum: [1; mode=block, "0", "1"], type: string}
      type: object
    Nginx.Nginx.sni_hostname_upstream_map:
      properties:
        data: {type: string}
        description: {type: string}
      type: object
    Nginx.Nginx.sni_hostname_upstream_map_item:
      properties:
        hostname: {type: string}
        upstream: {type: string}
      type: object
    Nginx.Nginx.stream_server:
      properties:
        access_log_format: {enum: [main, main_ext, anonymized, disabled], type: string}
        ca: {type: string}
        certificate: {type: string}
        error_log_level: {enum: [emerg, alert, crit, error, warn, notice, info], type: string}
        ip_acl: {type: string}
        listen_address: {type: string}
        proxy_connect_timeout: {type: string}
        proxy_protocol: {type: boolean}
        proxy_responses: {type: string}
        proxy_timeout: {type: string}
        route_field: {enum: [upstream, sni_upstream_map], type: string}
        sni_upstream_map: {type: string}
        syslog_targets: {type: string}
        trusted_proxies: {type: string}
        udp: {type: boolean}
        upstream: {type: string}
        verify_client: {enum: [off, on, optional, optional_no_ca], type: string}
      type: object
    Nginx.Nginx.syslog_target:
      properties:
        description: {type: string}
        facility: {enum: [kern, user, mail, daemon, auth, intern, lpr, news, uucp, clock, authpriv, ftp, ntp, audit, alert, cron, local0, local1, local2, local3, local4, local5, local6, local7], type: string}
        host: {type: string}
        nohostname: {type: boolean}
        port: {type: string}
        severity: {enum: [debug, info, notice, warn, error, crit, alert, emerg], type: string}
        tag: {type: string}
      type: object
    Nginx.Nginx.tls_fingerprint:
      properties:
        ciphers: {type: string}
        curves: {type: string}
        description: {type: string}
        trusted: {type: boolean}
        user_agent: {type: string}
      type: object
    Nginx.Nginx.upstream:
      properties:
        description: {type: string}
        host_port: {type: string}
        keepalive: {type: string}
        keepalive_requests: {type: string}
        keepalive_timeout: {type: string}
        load_balancing_algorithm: {enum: [ip_hash], type: string}
        proxy_protocol: {type: boolean}
        serverentries: {type: string}
        store: {type: boolean}
        tls_client_certificate: {type: string}
        tls_enable: {type: boolean}
        tls_name_override: {type: string}
        tls_protocol_versions: {enum: [TLSv1, TLSv1.1, TLSv1.2, TLSv1.3], type: string}
        tls_session_reuse: {type: boolean}
        tls_trusted_certificate: {type: string}
        tls_verify: {type: boolean}
        tls_verify_depth: {type: string}
        x_forwarded_host_verbatim: {type: boolean}
      type: object
    Nginx.Nginx.upstream_server:
      properties:
        description: {type: string}
        fail_timeout: {type: string}
        max_conns: {type: string}
        max_fails: {type: string}
        no_use: {enum: [down, backup], type: string}
        port: {type: string}
        priority: {type: string}
        server: {type: string}
      type: object
    Nginx.Nginx.userlist:
      properties:
        name: {type: string}
        users: {type: string}
      type: object
    NodeExporter.General:
      properties:
        cpu: {type: boolean}
        devstat: {type: boolean}
        enabled: {type: boolean}
        exec: {type: boolean}
        filesystem: {type: boolean}
        interrupts: {type: boolean}
        listenaddress: {type: string}
        listenport: {type: string}
        loadavg: {type: boolean}
        meminfo: {type: boolean}
        netdev: {type: boolean}
        ntp: {type: boolean}
        time: {type: boolean}
        zfs: {type: boolean}
      type: object
    Nrpe.Command.commands.command:
      properties:
        arguments: {type: string}
        enabled: {type: boolean}
        name: {type: string}
        nrpecommand: {type: string}
      type: object
    Nrpe.General:
      properties:
        allow_bash_command_substitution: {type: boolean}
        allowed_hosts: {type: string}
        command_timeout: {type: string}
        connection_timeout: {type: string}
        dont_blame_nrpe: {type: boolean}
        enabled: {type: boolean}
        server_address: {type: string}
        server_port: {type: string}
      type: object
    Ntopng.General:
      properties:
        cert: {type: string}
        dnsmode: {enum: ["0", "1", "2", "3"], type: string}
        enabled: {type: boolean}
        httpport: {type: string}
        httpsport: {type: string}
        interface: {type: string}
      type: object
    Nut.Nut:
      properties:
        account.admin_password: {type: string}
        account.mon_password: {type: string}
        apcsmart.args: {type: string}
        apcsmart.enable: {type: boolean}
        apcupsd.enable: {type: boolean}
        apcupsd.hostname: {type: string}
        apcupsd.port: {type: string}
        bcmxcpusb.args: {type: string}
        bcmxcpusb.enable: {type: boolean}
        blazerser.args: {type: string}
        blazerser.enable: {type: boolean}
        blazerusb.args: {type: string}
        blazerusb.enable: {type: boolean}
        general.enable: {type: boolean}
        general.listen: {type: string}
        general.mode: {enum: [standalone, netclient], type: string}
        general.name: {type: string}
        netclient.address: {type: string}
        netclient.enable: {type: boolean}
        netclient.password: {type: string}
        netclient.port: {type: string}
        netclient.user: {type: string}
        qx.args: {type: string}
        qx.enable: {type: boolean}
        riello.args: {type: string}
        riello.enable: {type: boolean}
        snmp.args: {type: string}
        snmp.enable: {type: boolean}
        usbhid.args: {type: string}
        usbhid.enable: {type: boolean}
      type: object
    OpenVPN.OpenVPN.Instances.Instance:
      properties:
        auth: {enum: [BLAKE2b512, BLAKE2s256, MD4, MD5, MD5-SHA1, RIPEMD160, SHA1, SHA224, SHA256, SHA3-224, SHA3-256, SHA3-384, SHA3-512, SHA384, SHA512, SHA512-224, SHA512-256, SHAKE128, SHAKE256, whirlpool, none], type: string}
        auth-gen-token: {type: string}
        auth-gen-token-renewal: {type: string}
        auth-gen-token-secret: {type: string}
        authmode: {type: string}
        bridge_gateway: {type: string}
        bridge_pool: {type: string}
        ca: {type: string}
        carp_depend_on: {type: string}
        cert: {type: string}
        cert_depth: {enum: ["1", "2", "3", "4", "5"], type: string}
        compress_migrate: {type: boolean}
        crl: {type: string}
        data-ciphers: {enum: [AES-128-GCM, AES-192-GCM, AES-256-GCM, CHACHA20-POLY1305, AES-128-CBC, AES-192-CBC, AES-256-CBC, AES-128-CFB, AES-192-CFB, AES-256-CFB, AES-128-CFB1, AES-192-CFB1, AES-256-CFB1, AES-128-CFB8, AES-192-CFB8, AES-256-CFB8, AES-128-OFB, AES-192-OFB, AES-256-OFB], type: string}
        data-ciphers-fallback: {enum: [AES-128-GCM, AES-192-GCM, AES-256-GCM, CHACHA20-POLY1305, AES-128-CBC, AES-192-CBC, AES-256-CBC, AES-128-CFB, AES-192-CFB, AES-256-CFB, AES-128-CFB1, AES-192-CFB1, AES-256-CFB1, AES-128-CFB8, AES-192-CFB8, AES-256-CFB8, AES-128-OFB, AES-192-OFB, AES-256-OFB], type: string}
        description: {type: string}
        dev_type: {enum: [tun, tap, ovpn], type: string}
        dns_domain: {type: string}
        dns_domain_search: {type: string}
        dns_servers: {type: string}
        enabled: {type: boolean}
        fragment: {type: string}
        http-proxy: {type: string}
        ifconfig-pool-persist: {type: boolean}
        keepalive_interval: {type: string}
        keepalive_timeout: {type: string}
        local: {type: string}
        local_group: {type: string}
        maxclients: {type: string}
        mssfix: {type: boolean}
        nopool: {type: boolean}
        ntp_servers: {type: string}
        password: {type: string}
        port: {type: string}
        port-share: {type: string}
        proto: {enum: [udp, udp4, udp6, tcp, tcp4, tcp6], type: string}
        provision_exclusive: {type: boolean}
        push_excluded_routes: {type: string}
        push_inactive: {type: string}
        push_route: {type: string}
        redirect_gateway: {enum: [local, autolocal, def1, bypass-dhcp, bypass-dns, block-local, ipv6, '!ipv4'], type: string}
        register_dns: {type: boolean}
        remote: {type: string}
        remote_cert_tls: {type: boolean}
        reneg-sec: {type: string}
        role: {enum: [client, server], type: string}
        route: {type: string}
        route_metric: {type: string}
        server: {type: string}
        server_ipv6: {type: string}
        strictusercn: {enum: ["0", "1", "2"], type: string}
        tls_key: {type: string}
        topology: {enum: [net30, p2p, subnet], type: string}
        tun_mtu: {type: string}
        use_ocsp: {type: boolean}
        username: {type: string}
        username_as_common_name: {type: boolean}
        various_flags: {enum: [block-ipv6, client-to-client, duplicate-cn, float, passtos, persist-remote-ip, remote-random, route-noexec, route-nopull, explicit-exit-notify, fast-io], type: string}
        various_push_flags: {enum: [block-ipv6, block-outside-dns, register-dns, explicit-exit-notify], type: string}
        verb: {enum: ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"], type: string}
        verify-x509-name: {type: string}
        verify_client_cert: {enum: [none, require], type: string}
        vpnid: {type: string}
      type: object
    OpenVPN.OpenVPN.Overwrites.Overwrite:
      properties:
        block: {type: boolean}
        common_name: {type: string}
        description: {type: string}
        dns_domain: {type: string}
        dns_domain_search: {type: string}
        dns_servers: {type: string}
        enabled: {type: boolean}
        local_networks: {type: string}
        ntp_servers: {type: string}
        push_reset: {type: boolean}
        redirect_gateway: {enum: [local, autolocal, def1, bypass-dhcp, bypass-dns, block-local, ipv6, '!ipv4'], type: string}
        register_dns: {type: boolean}
        remote_networks: {type: string}
        route_gateway: {type: string}
        servers: {type: string}
        tunnel_network: {type: string}
        tunnel_networkv6: {type: string}
        wins_servers: {type: string}
      type: object
    OpenVPN.OpenVPN.StaticKeys.StaticKey:
      properties:
        description: {type: string}
        key: {type: string}
        mode: {enum: [auth, crypt, crypt-v2], type: string}
      type: object
    Openconnect.General:
      properties:
        allowinsecure: {type: boolean}
        clientcertificate: {type: string}
        enabled: {type: boolean}
        group: {type: string}
        hash: {enum: [sha256, sha1, pin-sha256], type: string}
        password: {type: string}
        protocol: {enum: [anyconnect, nc, pulse, gp, f5, fortinet, array], type: string}
        server: {type: string}
        servercert: {type: string}
        tokenmode: {enum: [rsa, totp, hotp, oidc], type: string}
        tokensecret: {type: string}
        user: {type: string}
      type: object
    Postfix.Address.addresses.address:
      properties:
        enabled: {type: boolean}
        from: {type: string}
        to: {type: string}
      type: object
    Postfix.Antispam:
      properties:
        default_action: {enum: [accept, tempfail], type: string}
        enable_rspamd: {type: boolean}
      type: object
    Postfix.Domain.domains.domain:
      properties:
        destination: {type: string}
        domainname: {type: string}
        enabled: {type: boolean}
      type: object
    Postfix.General:
      properties:
        banner: {type: string}
        bind_address: {type: string}
        bind_address6: {type: string}
        ca: {type: string}
        certificate: {type: string}
        delay_warning_time: {type: string}
        enabled: {type: boolean}
        enforce_recipient_check: {type: boolean}
        extensive_helo_restrictions: {type: boolean}
        extensive_sender_restrictions: {type: boolean}
        inet_interfaces: {type: string}
        inet_port: {type: string}
        ip_version: {enum: [all, ipv4, ipv6], type: string}
        masquerade_domains: {type: string}
        message_size_limit: {type: string}
        mydomain: {type: string}
        myhostname: {type: string}
        mynetworks: {type: string}
        myorigin: {type: string}
        permit_mynetworks: {type: boolean}
        permit_sasl_authenticated: {type: boolean}
        permit_tls_clientcerts: {type: boolean}
        reject_invalid_helo_hostname: {type: boolean}
        reject_non_fqdn_helo_hostname: {type: boolean}
        reject_non_fqdn_recipient: {type: boolean}
        reject_non_fqdn_sender: {type: boolean}
        reject_unauth_destination: {type: boolean}
        reject_unauth_pipelining: {type: boolean}
        reject_unknown_client_hostname: {type: boolean}
        reject_unknown_helo_hostname: {type: boolean}
        reject_unknown_recipient_domain: {type: boolean}
        reject_unknown_sender_domain: {type: boolean}
        reject_unverified_recipient: {type: boolean}
        relayhost: {type: string}
        smtpauth_enabled: {type: boolean}
        smtpauth_password: {type: string}
        smtpauth_user: {type: string}
        smtpclient_security: {enum: [none, may, encrypt, dane], type: string}
        tls_client_compatibility: {enum: [modern, intermediate, old], type: string}
        tls_server_compatibility: {enum: [modern, intermediate, old], type: string}
        tlswrappermode: {type: boolean}
      type: object
    Postfix.Headerchecks.headerchecks.headercheck:
      properties:
        enabled: {type: boolean}
        expression: {type: string}
        filter: {enum: [WHILE_DELIVERING, WHILE_RECEIVING], type: string}
      type: object
    Postfix.Recipient.recipients.recipient:
      properties:
        action: {enum: [OK, REJECT], type: string}
        address: {type: string}
        enabled: {type: boolean}
      type: object
    Postfix.Recipientbcc.recipientbccs.recipientbcc:
      properties:
        enabled: {type: boolean}
        from: {type: string}
        to: {type: string}
      type: object
    Postfix.Sender.senders.sender:
      properties:
        action: {enum: [OK, REJECT], type: string}
        address: {type: string}
        enabled: {type: boolean}
      type: object
    Postfix.Senderbcc.senderbccs.senderbcc:
      properties:
        enabled: {type: boolean}
        from: {type: string}
        to: {type: string}
      type: object
    Postfix.Sendercanonical.sendercanonicals.sendercanonical:
      properties:
        enabled: {type: boolean}
        from: {type: string}
        to: {type: string}
      type: object
    Proxy.ACL.custom_policies.policy:
      properties:
        action: {enum: [deny, allow], type: string}
        applies_on: {type: string}
        content: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        source_net: {type: string}
      type: object
    Proxy.ACL.policies.policy:
      properties:
        action: {enum: [deny, allow], type: string}
        applies_on: {type: string}
        content: {enum: [adult, aggressive, astrology, audio-video, bank, bitcoin, blog, celebrity, chat, child, cleaning, cooking, cryptojacking, dangerous_material, dating, ddos, doh, download, drugs, educational_games, filehosting, financial, forums, gambling, games, hacking, jobsearch, lingerie, malware, manga, marketingware, mixed_adult, mobile-phone, phishing, press, advertisements, radio, redirector, remote-control, sexual_education, shopping, shortener, social_networks, sports, stalkerware, translation, update, vpn, warez, webmail], type: string}
        description: {type: string}
        enabled: {type: boolean}
        source_net: {type: string}
      type: object
    Proxy.Proxy:
      properties:
        error_pages.template: {type: string}
        forward.acl.allowWhitelistBannedHosts: {type: boolean}
        forward.acl.allowedSubnets: {type: string}
        forward.acl.bannedHosts: {type: string}
        forward.acl.blackList: {type: string}
        forward.acl.browser: {type: string}
        forward.acl.googleapps: {type: string}
        forward.acl.mimeType: {type: string}
        forward.acl.remoteACLs.UpdateCron: {type: string}
        forward.acl.safePorts: {type: string}
        forward.acl.sslPorts: {type: string}
        forward.acl.unrestricted: {type: string}
        forward.acl.whiteList: {type: string}
        forward.acl.youtube: {enum: [strict, moderate], type: string}
        forward.addACLforInterfaceSubnets: {type: boolean}
        forward.authentication.authEnforceGroup: {type: string}
        forward.authentication.children: {type: string}
        forward.authentication.credentialsttl: {type: string}
        forward.authentication.method: {type: string}
        forward.authentication.realm: {type: string}
        forward.ftpInterfaces: {type: string}
        forward.ftpPort: {type: string}
        forward.ftpTransparentMode: {type: boolean}
        forward.icap.EnablePreview: {type: boolean}
        forward.icap.EncodeUsername: {type: boolean}
        forward.icap.OptionsTTL: {type: string}
        forward.icap.PreviewSize: {type: string}
        forward.icap.RequestURL: {type: string}
        forward.icap.ResponseURL: {type: string}
        forward.icap.SendClientIP: {type: boolean}
        forward.icap.SendUsername: {type: boolean}
        forward.icap.UsernameHeader: {type: string}
        forward.icap.enable: {type: boolean}
        forward.icap.exclude: {type: string}
        forward.interfaces: {type: string}
        forward.port: {type: string}
        forward.snmp_enable: {type: boolean}
        forward.snmp_password: {type: string}
        forward.snmp_port: {type: string}
        forward.ssl_crtd_storage_max_size: {type: string}
        forward.sslbump: {type: boolean}
        forward.sslbumpport: {type: string}
        forward.sslcertificate: {type: string}
        forward.sslcrtd_children: {type: string}
        forward.sslnobumpsites: {type: string}
        forward.sslurlonly: {type: boolean}
        forward.transparentMode: {type: boolean}
        forward.workers: {type: string}
        general.VisibleEmail: {type: string}
        general.VisibleHostname: {type: string}
        general.alternateDNSservers: {type: string}
        general.cache.local.cache_linux_packages: {type: boolean}
        general.cache.local.cache_mem: {type: string}
        general.cache.local.cache_windows_updates: {type: boolean}
        general.cache.local.directory: {type: string}
        general.cache.local.enabled: {type: boolean}
        general.cache.local.max_swap_rate: {type: string}
        general.cache.local.maximum_object_size: {type: string}
        general.cache.local.maximum_object_size_in_memory: {type: string}
        general.cache.local.memory_cache_mode: {enum: [always, disk, network], type: string}
        general.cache.local.size: {type: string}
        general.cache.local.slot_size: {type: string}
        general.cache.local.swap_timeout: {type: string}
        general.connecttimeout: {type: string}
        general.enablePinger: {type: boolean}
        general.enabled: {type: boolean}
        general.error_pages: {enum: [opnsense, custom], type: string}
        general.forwardedForHandling: {enum: [on, off, transparent, delete, truncate], type: string}
        general.icpPort: {type: string}
        general.logging.enable.accessLog: {type: boolean}
        general.logging.enable.storeLog: {type: boolean}
        general.logging.ignoreLogACL: {type: string}
        general.logging.target: {enum: [file_extendend, file_json, syslog, syslog_json], type: string}
        general.parentproxy.enableauth: {type: boolean}
        general.parentproxy.enabled: {type: boolean}
        general.parentproxy.host: {type: string}
        general.parentproxy.localdomains: {type: string}
        general.parentproxy.localips: {type: string}
        general.parentproxy.password: {type: string}
        general.parentproxy.port: {type: string}
        general.parentproxy.user: {type: string}
        general.suppressVersion: {type: boolean}
        general.traffic.OverallBandwidthTrotteling: {type: string}
        general.traffic.enabled: {type: boolean}
        general.traffic.maxDownloadSize: {type: string}
        general.traffic.maxUploadSize: {type: string}
        general.traffic.perHostTrotteling: {type: string}
        general.uriWhitespaceHandling: {enum: [strip, deny, allow, encode, chop], type: string}
        general.useViaHeader: {type: boolean}
      type: object
    Proxy.Proxy.forward.acl.remoteACLs.blacklists.blacklist:
      properties:
        description: {type: string}
        enabled: {type: boolean}
        filename: {type: string}
        filter: {type: string}
        password: {type: string}
        sslNoVerify: {type: boolean}
        url: {type: string}
        username: {type: string}
      type: object
    Proxy.Proxy.pac.match:
      properties:
        date_from: {enum: [JAN, FEB, MAR, APR, MAY, JUN, JUL, AUG, SEP, OCT, NOV, DEC], type: string}
        date_to: {enum: [JAN, FEB, MAR, APR, MAY, JUN, JUL, AUG, SEP, OCT, NOV, DEC], type: string}
        description: {type: string}
        domain_level_from: {type: string}
        domain_level_to: {type: string}
        hostname: {type: string}
        match_type: {enum: [url_matches, hostname_matches, dns_domain_is, destination_in_net, my_ip_in_net, plain_hostname, is_resolvable, dns_domain_levels, weekday_range, date_range, time_range], type: string}
        name: {type: string}
        negate: {type: boolean}
        network: {type: string}
        time_from: {type: string}
        time_to: {type: string}
        url: {type: string}
        weekday_from: {enum: [MON, TUE, WED, THU, FRI, SAT, SUN], type: string}
        weekday_to: {enum: [MON, TUE, WED, THU, FRI, SAT, SUN], type: string}
      type: object
    Proxy.Proxy.pac.proxy:
      properties:
        description: {type: string}
        name: {type: string}
        proxy_type: {enum: [PROXY, DIRECT, HTTP, HTTPS, SOCKS, SOCKS4, SOCKS5], type: string}
        url: {type: string}
      type: object
    Proxy.Proxy.pac.rule:
      properties:
        description: {type: string}
        enabled: {type: boolean}
        join_type: {enum: [and, or], type: string}
        match_type: {enum: [if, unless], type: string}
        matches: {type: string}
        proxies: {type: string}
      type: object
    PuppetAgent.PuppetAgent:
      properties:
        general.Enabled: {type: boolean}
        general.Environment: {type: string}
        general.FQDN: {type: string}
        general.RunInterval: {type: string}
        general.RunTimeout: {type: string}
        general.UseCacheOnFailure: {type: boolean}
      type: object
    QFeeds.Connector:
      properties:
        general.apikey: {type: string}
        general.enable_unbound_bl: {type: boolean}
        unbound.address: {type: string}
        unbound.allowlists: {type: string}
        unbound.nxdomain: {type: boolean}
        unbound.source_nets: {type: string}
      type: object
    QemuGuestAgent.QemuGuestAgent:
      properties:
        general.DisabledRPCs: {enum: [guest-exec, guest-exec-status, guest-file-close, guest-file-flush, guest-file-open, guest-file-read, guest-file-seek, guest-file-write, guest-fsfreeze-freeze, guest-fsfreeze-freeze-list, guest-fsfreeze-status, guest-fsfreeze-thaw, guest-fstrim, guest-get-fsinfo, guest-get-host-name, guest-get-memory-block-info, guest-get-memory-blocks, guest-get-osinfo, guest-get-time, guest-get-timezone, guest-get-users, guest-get-vcpus, guest-info, guest-network-get-interfaces, guest-ping, guest-set-memory-blocks, guest-set-time, guest-set-user-password, guest-set-vcpus, guest-shutdown, guest-suspend-disk, guest-suspend-hybrid, guest-suspend-ram, guest-sync, guest-sync-delimited], type: string}
        general.Enabled: {type: boolean}
        general.LogDebug: {type: boolean}
      type: object
    Quagga.BFD:
      properties:
        enabled: {type: boolean}
      type: object
    Quagga.BFD.neighbors.neighbor:
      properties:
        address: {type: string}
        description: {type: string}
        detect_multiplier: {type: string}
        enabled: {type: boolean}
        interfacename: {type: string}
        localaddress: {type: string}
        multihop: {type: boolean}
        receive_interval: {type: string}
        transmit_interval: {type: string}
      type: object
    Quagga.BGP:
      properties:
        asnumber: {type: string}
        bestpath: {enum: [as-path confed, as-path multipath-relax, compare-routerid, peer-type multipath-relax, aigp, med missing-as-worst], type: string}
        distance: {type: string}
        enabled: {type: boolean}
        enforce_first_as: {type: boolean}
        graceful: {type: boolean}
        logneighborchanges: {type: boolean}
        maximumpaths: {type: string}
        maximumpathsibgp: {type: string}
        networkimportcheck: {type: boolean}
        networks: {type: string}
        routerid: {type: string}
      type: object
    Quagga.BGP.aspaths.aspath:
      properties:
        action: {enum: [permit, deny], type: string}
        as: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        number: {type: string}
      type: object
    Quagga.BGP.communitylists.communitylist:
      properties:
        action: {enum: [permit, deny], type: string}
        community: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        number: {type: string}
        seqnumber: {type: string}
      type: object
    Quagga.BGP.neighbors.neighbor:
      properties:
        address: {type: string}
        allowas_in: {enum: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", origin], type: string}
        asoverride: {type: boolean}
        attributeunchanged: {enum: [as-path, next-hop, med], type: string}
        bfd: {type: boolean}
        bfd_strict: {type: boolean}
        capabilities: {enum: [extended-nexthop, dynamic, fqdn, link-local], type: string}
        connecttimer: {type: string}
        defaultoriginate: {type: boolean}
        description: {type: string}
        disable_connected_check: {type: boolean}
        enabled: {type: boolean}
        holddown: {type: string}
        keepalive: {type: string}
        linkedPrefixlistIn: {type: string}
        linkedPrefixlistOut: {type: string}
        linkedRoutemapIn: {type: string}
        linkedRoutemapOut: {type: string}
        linklocalinterface: {type: string}
        localas: {type: string}
        localip: {type: string}
        multihop: {type: boolean}
        multiprotocol: {type: boolean}
        nexthopself: {type: boolean}
        nexthopselfall: {type: boolean}
        password: {type: string}
        peergroup: {type: string}
        remote_as_mode: {enum: [internal, external], type: string}
        remoteas: {type: string}
        removeprivateas: {enum: [remove-private-AS, remove-private-AS all, remove-private-AS replace-AS, remove-private-AS all replace-AS], type: string}
        rrclient: {type: boolean}
        soft_reconfiguration_inbound: {type: boolean}
        updatesource: {type: string}
        weight: {type: string}
      type: object
    Quagga.BGP.peergroups.peergroup:
      properties:
        defaultoriginate: {type: boolean}
        enabled: {type: boolean}
        family: {enum: [ipv4, ipv6], type: string}
        linkedPrefixlistIn: {type: string}
        linkedPrefixlistOut: {type: string}
        linkedRoutemapIn: {type: string}
        linkedRoutemapOut: {type: string}
        listenranges: {type: string}
        name: {type: string}
        nexthopself: {type: boolean}
        remote_as_mode: {enum: [internal, external], type: string}
        remoteas: {type: string}
        updatesource: {type: string}
      type: object
    Quagga.BGP.prefixlists.prefixlist:
      properties:
        action: {enum: [permit, deny], type: string}
        description: {type: string}
        enabled: {type: boolean}
        name: {type: string}
        network: {type: string}
        seqnumber: {type: string}
        version: {enum: [IPv4, IPv6], type: string}
      type: object
    Quagga.BGP.redistributions.redistribution:
      properties:
        description: {type: string}
        enabled: {type: boolean}
        linkedRoutemap: {type: string}
        redistribute: {enum: [ospf, connected, kernel, rip, static], type: string}
      type: object
    Quagga.BGP.routemaps.routemap:
      properties:
        action: {enum: [permit, deny], type: string}
        description: {type: string}
        enabled: {type: boolean}
        id: {type: string}
        match: {type: string}
        match2: {type: string}
        match3: {type: string}
        name: {type: string}
        set: {type: string}
      type: object
    Quagga.General:
      properties:
        daemons: {type: string}
        enablecarp: {type: boolean}
        enabled: {type: boolean}
        enablesnmp: {type: boolean}
        enablesyslog: {type: boolean}
        fwrules: {type: boolean}
        manual_config: {type: boolean}
        profile: {enum: [traditional, datacenter], type: string}
        sysloglevel: {enum: [critical, emergencies, errors, alerts, warnings, notifications, informational, debugging], type: string}
      type: object
    Quagga.OSPF:
      properties:
        carp_demote: {type: boolean}
        costreference: {type: string}
        enabled: {type: boolean}
        logadjacencychanges: {type: boolean}
        originate: {type: boolean}
        originatealways: {type: boolean}
        originatemetric: {type: string}
        passiveinterfaces: {type: string}
        routerid: {type: string}
      type: object
    Quagga.OSPF.areas.area:
      properties:
        enabled: {type: boolean}
        id: {type: string}
        type: {enum: [stub, stub no-summary, nssa, nssa no-summary], type: string}
      type: object
    Quagga.OSPF.interfaces.interface:
      properties:
        area: {type: string}
        authkey: {type: string}
        authkey_id: {type: string}
        authtype: {enum: [message-digest, plain], type: string}
        bfd: {type: boolean}
        carp_depend_on: {type: string}
        cost: {type: string}
        cost_demoted: {type: string}
        deadinterval: {type: string}
        enabled: {type: boolean}
        hellointerval: {type: string}
        interfacename: {type: string}
        networktype: {enum: [broadcast, non-broadcast, point-to-multipoint, point-to-point], type: string}
        p2mpoptions: {enum: [delay-reflood, non-broadcast], type: string}
        priority: {type: string}
        retransmitinterval: {type: string}
        transmitdelay: {type: string}
      type: object
    Quagga.OSPF.neighbors.neighbor:
      properties:
        address: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        pollinterval: {type: string}
        priority: {type: string}
      type: object
    Quagga.OSPF.networks.network:
      properties:
        area: {type: string}
        arearange: {type: string}
        enabled: {type: boolean}
        ipaddr: {type: string}
        linkedPrefixlistIn: {type: string}
        linkedPrefixlistOut: {type: string}
        netmask: {type: string}
      type: object
    Quagga.OSPF.prefixlists.prefixlist:
      properties:
        action: {enum: [permit, deny], type: string}
        enabled: {type: boolean}
        name: {type: string}
        network: {type: string}
        seqnumber: {type: string}
      type: object
    Quagga.OSPF.redistributions.redistribution:
      properties:
        description: {type: string}
        enabled: {type: boolean}
        linkedRoutemap: {type: string}
        redistribute: {enum: [bgp, connected, kernel, rip, static], type: string}
      type: object
    Quagga.OSPF.routemaps.routemap:
      properties:
        action: {enum: [permit, deny], type: string}
        enabled: {type: boolean}
        id: {type: string}
        match2: {type: string}
        name: {type: string}
        set: {type: string}
      type: object
    Quagga.OSPF6:
      properties:
        carp_demote: {type: boolean}
        enabled: {type: boolean}
        originate: {type: boolean}
        originatealways: {type: boolean}
        originatemetric: {type: string}
        routerid: {type: string}
      type: object
    Quagga.OSPF6.interfaces.interface:
      properties:
        area: {type: string}
        bfd: {type: boolean}
        carp_depend_on: {type: string}
        cost: {type: string}
        cost_demoted: {type: string}
        deadinterval: {type: string}
        enabled: {type: boolean}
        hellointerval: {type: string}
        interfacename: {type: string}
        networktype: {enum: [broadcast, point-to-point], type: string}
        passive: {type: boolean}
        priority: {type: string}
        retransmitinterval: {type: string}
        transmitdelay: {type: string}
      type: object
    Quagga.OSPF6.networks.network:
      properties:
        area: {type: string}
        arearange: {type: string}
        enabled: {type: boolean}
        ipaddr: {type: string}
        linkedPrefixlistIn: {type: string}
        linkedPrefixlistOut: {type: string}
        netmask: {type: string}
      type: object
    Quagga.OSPF6.prefixlists.prefixlist:
      properties:
        action: {enum: [permit, deny], type: string}
        enabled: {type: boolean}
        name: {type: string}
        network: {type: string}
        seqnumber: {type: string}
      type: object
    Quagga.OSPF6.redistributions.redistribution:
      properties:
        description: {type: string}
        enabled: {type: boolean}
        linkedRoutemap: {type: string}
        redistribute: {enum: [bgp, connected, kernel, rip, static], type: string}
      type: object
    Quagga.OSPF6.routemaps.routemap:
      properties:
        action: {enum: [permit, deny], type: string}
        enabled: {type: boolean}
        id: {type: string}
        match2: {type: string}
        name: {type: string}
        set: {type: string}
      type: object
    Quagga.RIP:
      properties:
        defaultmetric: {type: string}
        enabled: {type: boolean}
        networks: {type: string}
        passiveinterfaces: {type: string}
        redistribute: {enum: [bgp, connected, kernel, ospf, static], type: string}
        version: {type: string}
      type: object
    Quagga.STATICd:
      properties:
        enabled: {type: boolean}
      type: object
    Quagga.STATICd.routes.route:
      properties:
        bfd: {type: boolean}
        enabled: {type: boolean}
        gateway: {type: string}
        interfacename: {type: string}
        network: {type: string}
      type: object
    RadSecProxy.RadSecProxy:
      properties:
        general.enabled: {type: boolean}
        general.listenDtls: {type: string}
        general.listenTcp: {type: string}
        general.listenTls: {type: string}
        general.listenUdp: {type: string}
        general.logFullUsername: {enum: [on, off], type: string}
        general.logLevel: {enum: ["1", "2", "3", "4", "5"], type: string}
        general.logMac: {enum: [Static, Original, VendorHashed, VendorKeyHashed, FullyHashed, FullyKeyHashed], type: string}
        general.loopPrevention: {enum: [on, off], type: string}
        general.sourceDtls: {type: string}
        general.sourceTcp: {type: string}
        general.sourceTls: {type: string}
        general.sourceUdp: {type: string}
      type: object
    RadSecProxy.RadSecProxy.clients.client:
      properties:
        certificateNameCheck: {enum: [on, off], type: string}
        description: {type: string}
        enabled: {type: boolean}
        host: {type: string}
        identifier: {type: string}
        matchCertificateAttribute: {type: string}
        rewriteIn: {type: string}
        rewriteOut: {type: string}
        secret: {type: string}
        tlsConfig: {type: string}
        type: {enum: [udp, tcp, tls, dtls], type: string}
      type: object
    RadSecProxy.RadSecProxy.realms.realm:
      properties:
        accountingResponse: {enum: [on, off], type: string}
        accountingServer: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        realm: {type: string}
        replyMessage: {type: string}
        server: {type: string}
      type: object
    RadSecProxy.RadSecProxy.rewrites.rewrite:
      properties:
        addAttributes: {type: string}
        addVendorAttributes: {type: string}
        enabled: {type: boolean}
        modifyAttributes: {type: string}
        modifyVendorAttributes: {type: string}
        name: {type: string}
        removeAttributes: {type: string}
        removeVendorAttributes: {type: string}
        supplementAttributes: {type: string}
        supplementVendorAttributes: {type: string}
        whitelistAttributes: {type: string}
        whitelistMode: {enum: [on, off], type: string}
        whitelistVendorAttributes: {type: string}
      type: object
    RadSecProxy.RadSecProxy.servers.server:
      properties:
        certificateNameCheck: {enum: [on, off], type: string}
        description: {type: string}
        host: {type: string}
        identifier: {type: string}
        matchCertificateAttribute: {type: string}
        port: {type: string}
        rewriteIn: {type: string}
        rewriteOut: {type: string}
        secret: {type: string}
        statusServer: {enum: [on, off, minimal, auto], type: string}
        tlsConfig: {type: string}
        type: {enum: [udp, tcp, tls, dtls], type: string}
      type: object
    RadSecProxy.RadSecProxy.tlsConfigs.tlsConfig:
      properties:
        caCertificateRefId: {type: string}
        cacheExpiry: {type: string}
        crlCheck: {enum: [on, off], type: string}
        description: {type: string}
        name: {type: string}
        policyOids: {type: string}
        proxyCertificateRefId: {type: string}
      type: object
    Radvd.Radvd.entries:
      properties:
        AdvCurHopLimit: {type: string}
        AdvDNSSLLifetime: {type: string}
        AdvDefaultLifetime: {type: string}
        AdvDefaultPreference: {enum: [low, medium, high], type: string}
        AdvLinkMTU: {type: string}
        AdvPreferredLifetime: {type: string}
        AdvRASrcAddress: {type: string}
        AdvRDNSSLifetime: {type: string}
        AdvRouteLifetime: {type: string}
        AdvValidLifetime: {type: string}
        Base6Interface: {type: string}
        DNSSL: {type: string}
        DeprecatePrefix: {enum: [on, off], type: string}
        MaxRtrAdvInterval: {type: string}
        MinRtrAdvInterval: {type: string}
        RDNSS: {type: string}
        RemoveAdvOnExit: {enum: [on, off], type: string}
        RemoveRoute: {enum: [on, off], type: string}
        dns: {type: boolean}
        enabled: {type: boolean}
        interface: {type: string}
        mode: {enum: [router, unmanaged, managed, assist, stateless], type: string}
        nat64prefix: {type: string}
        routes: {type: string}
      type: object
    Redis.Redis:
      properties:
        general.databases: {type: string}
        general.enabled: {type: boolean}
        general.listen: {type: string}
        general.log_level: {enum: [debug, verbose, notice, warning], type: string}
        general.port: {type: string}
        general.protected_mode: {type: boolean}
        general.syslog_enabled: {type: boolean}
        general.syslog_facility: {enum: [USER, LOCAL0, LOCAL1, LOCAL2, LOCAL3, LOCAL4, LOCAL5, LOCAL6, LOCAL7], type: string}
        limits.maxclients: {type: string}
        limits.maxmemory: {type: string}
        limits.maxmemory_policy: {enum: [noeviction, volatile-ttl, allkeys-random, volatile-random, allkeys-lru, volatile-lru], type: string}
        limits.maxmemory_samples: {type: string}
        security.disable_commands: {type: string}
        security.password: {type: string}
        slowlog.max_len: {type: string}
        slowlog.slower_than: {type: string}
      type: object
    Relayd.Relayd:
      properties:
        general.enabled: {type: boolean}
        general.interval: {type: string}
        general.log: {enum: [updates, all], type: string}
        general.prefork: {type: string}
        general.timeout: {type: string}
      type: object
    Relayd.Relayd.host:
      properties:
        address: {type: string}
        enabled: {type: boolean}
        ipTTL: {type: string}
        name: {type: string}
        priority: {type: string}
        retry: {type: string}
      type: object
    Relayd.Relayd.protocol:
      properties:
        name: {type: string}
        options: {type: string}
        type: {enum: [tcp, dns, http], type: string}
      type: object
    Relayd.Relayd.table:
      properties:
        enabled: {type: boolean}
        hosts: {type: string}
        name: {type: string}
      type: object
    Relayd.Relayd.tablecheck:
      properties:
        code: {type: string}
        data: {type: string}
        digest: {type: string}
        expect: {type: string}
        host: {type: string}
        name: {type: string}
        path: {type: string}
        ssl: {type: boolean}
        type: {enum: [icmp, tcp, tls, send, script, http], type: string}
      type: object
    Relayd.Relayd.virtualserver:
      properties:
        backuptransport_interval: {type: string}
        backuptransport_table: {type: string}
        backuptransport_tablecheck: {type: string}
        backuptransport_tablemode: {enum: [hash, least-states, loadbalance, random, roundrobin, source-hash], type: string}
        backuptransport_timeout: {type: string}
        enabled: {type: boolean}
        listen_address: {type: string}
        listen_endport: {type: string}
        listen_interface: {type: string}
        listen_proto: {enum: [tcp, udp], type: string}
        listen_startport: {type: string}
        name: {type: string}
        protocol: {type: string}
        routing_interface: {type: string}
        sessiontimeout: {type: string}
        stickyaddress: {type: boolean}
        transport_interval: {type: string}
        transport_port: {type: string}
        transport_table: {type: string}
        transport_tablecheck: {type: string}
        transport_tablemode: {enum: [hash, least-states, loadbalance, random, roundrobin, source-hash], type: string}
        transport_timeout: {type: string}
        transport_type: {enum: [forward, route], type: string}
        type: {enum: [relay, redirect], type: string}
      type: object
    Routes.Route.route:
      properties:
        descr: {type: string}
        enabled: {type: boolean}
        gateway: {type: string}
        network: {type: string}
      type: object
    Routing.Gateways.gateway_item:
      properties:
        data_length: {type: string}
        defaultgw: {type: boolean}
        descr: {type: string}
        disabled: {type: boolean}
        fargw: {type: boolean}
        force_down: {type: boolean}
        gateway: {type: string}
        interface: {type: string}
        interval: {type: string}
        ipprotocol: {enum: [inet, inet6], type: string}
        latencyhigh: {type: string}
        latencylow: {type: string}
        loss_interval: {type: string}
        losshigh: {type: string}
        losslow: {type: string}
        monitor: {type: string}
        monitor_disable: {type: boolean}
        monitor_killstates: {type: boolean}
        monitor_killstates_priority: {type: boolean}
        monitor_noroute: {type: boolean}
        name: {type: string}
        nosync: {type: boolean}
        priority: {type: string}
        time_period: {type: string}
        weight: {type: string}
      type: object
    Rspamd.RSpamd:
      properties:
        av.attachments-only: {type: boolean}
        av.force-reject: {type: boolean}
        av.max-size: {type: string}
        av.whitelist: {type: string}
        dkim.allow_envfrom_empty: {type: boolean}
        dkim.allow_hdrfrom_mismatch: {type: boolean}
        dkim.allow_hdrfrom_multiple: {type: boolean}
        dkim.allow_username_mismatch: {type: boolean}
        dkim.auth_only: {type: boolean}
        dkim.cache_expire: {type: string}
        dkim.cache_size: {type: string}
        dkim.sign_local: {type: boolean}
        dkim.skip_multi: {type: boolean}
        dkim.time_jitter: {type: string}
        dkim.trusted_only: {type: boolean}
        dkim.try_fallback: {type: boolean}
        dkim.use_domain: {enum: [header, envelope], type: string}
        dkim.use_esld: {type: boolean}
        general.enable_bayes_autolearn: {type: boolean}
        general.enable_redis_plugin: {type: boolean}
        general.enabled: {type: boolean}
        general.greylistscore: {type: string}
        general.headerscore: {type: string}
        general.historyrows: {type: string}
        general.nameserver: {type: string}
        general.rejectscore: {type: string}
        general.rewritesubject: {type: string}
        general.subjectscore: {type: string}
        graylist.expire: {type: string}
        graylist.ipv4mask: {type: string}
        graylist.ipv6mask: {type: string}
        graylist.max_data_len: {type: string}
        graylist.timeout: {type: string}
        graylist.whitelist_ip: {type: string}
        milter_headers.enable_authentication_results: {type: boolean}
        milter_headers.enable_extended_spam_headers: {type: boolean}
        milter_headers.enable_spamd_bar: {type: boolean}
        milter_headers.enabled: {type: boolean}
        milter_headers.extended_headers_rcpt: {type: string}
        milter_headers.skip_authenticated: {type: boolean}
        milter_headers.skip_local: {type: boolean}
        multimap.badfileextension: {type: string}
        multimap.whitelistsender: {type: string}
        mx-check.enabled: {type: boolean}
        mx-check.expire: {type: string}
        phishing.exclusion: {type: string}
        phishing.openphish_enabled: {type: boolean}
        phishing.openphish_map: {type: string}
        phishing.openphish_premium_enabled: {type: boolean}
        phishing.phishtank_enabled: {type: boolean}
        phishing.phishtank_map: {type: string}
        rate_limit.bounce.count: {type: string}
        rate_limit.bounce.time: {type: string}
        rate_limit.bounce.time_unit: {enum: [s, m, h], type: string}
        rate_limit.bounce_ip.count: {type: string}
        rate_limit.bounce_ip.time: {type: string}
        rate_limit.bounce_ip.time_unit: {enum: [s, m, h], type: string}
        rate_limit.max_rcpt: {type: string}
        rate_limit.per_ip.count: {type: string}
        rate_limit.per_ip.time: {type: string}
        rate_limit.per_ip.time_unit: {enum: [s, m, h], type: string}
        rate_limit.per_ip_from.count: {type: string}
        rate_limit.per_ip_from.time: {type: string}
        rate_limit.per_ip_from.time_unit: {enum: [s, m, h], type: string}
        rate_limit.per_recipient.count: {type: string}
        rate_limit.per_recipient.time: {type: string}
        rate_limit.per_recipient.time_unit: {enum: [s, m, h], type: string}
        rate_limit.user.count: {type: string}
        rate_limit.user.time: {type: string}
        rate_limit.user.time_unit: {enum: [s, m, h], type: string}
        rate_limit.whitelisted_rcpts: {type: string}
        spamtrap.enabled: {type: boolean}
        spamtrap.fuzzy_learning: {type: boolean}
        spamtrap.spam_learning: {type: boolean}
        spamtrap.spam_recipients: {type: string}
        spf.spf_cache_expire: {type: string}
        spf.spf_cache_size: {type: string}
        surbl.exceptions: {type: string}
        surbl.whitelist: {type: string}
      type: object
    Shadowsocks.General:
      properties:
        cipher: {enum: [aes-128-gcm, aes-256-gcm, 2022-blake3-aes-128-gcm, 2022-blake3-aes-256-gcm, 2022-blake3-chacha8-poly1305, 2022-blake3-chacha20-poly1305, chacha20-ietf-poly1305, aes-128-cfb, aes-128-ctr, aes-192-cfb, aes-192-ctr, aes-192-gcm, aes-256-cfb, aes-256-ctr, none], type: string}
        enabled: {type: boolean}
        fragmentation: {type: boolean}
        localport: {type: string}
        password: {type: string}
        serveraddress: {type: string}
        serverport: {type: string}
        tcpudpmode: {enum: [tcp_only, udp_only, tcp_and_udp], type: string}
        timeout: {type: string}
      type: object
    Shadowsocks.Local:
      properties:
        cipher: {enum: [aes-128-gcm, aes-256-gcm, 2022-blake3-aes-128-gcm, 2022-blake3-aes-256-gcm, 2022-blake3-chacha8-poly1305, 2022-blake3-chacha20-poly1305, chacha20-ietf-poly1305, aes-128-cfb, aes-128-ctr, aes-192-cfb, aes-192-ctr, aes-192-gcm, aes-256-cfb, aes-256-ctr, none], type: string}
        enabled: {type: boolean}
        localaddress: {type: string}
        localport: {type: string}
        password: {type: string}
        serveraddress: {type: string}
        serverport: {type: string}
      type: object
    Siproxd.Domain.domains.domain:
      properties:
        enabled: {type: boolean}
        host: {type: string}
        name: {type: string}
        port: {type: string}
      type: object
    Siproxd.User.users.user:
      properties:
        enabled: {type: boolean}
        password: {type: string}
        username: {type: string}
      type: object
    Sslh.Settings:
      properties:
        anyprot_target: {type: string}
        enabled: {type: boolean}
        http_target: {type: string}
        listen_addresses: {type: string}
        mode: {enum: [fork, select], type: string}
        numeric: {type: boolean}
        on_timeout: {enum: [ssh, openvpn, xmpp, http, tls, anyprot], type: string}
        openvpn_target: {type: string}
        ssh_target: {type: string}
        timeout: {type: string}
        tinc_target: {type: string}
        tls_target: {type: string}
        verbose: {type: boolean}
        xmpp_target: {type: string}
      type: object
    Stunnel.Stunnel:
      properties:
        general.chroot: {type: boolean}
        general.enable_ident_server: {type: boolean}
        general.enabled: {type: boolean}
      type: object
    Stunnel.Stunnel.services.service:
      properties:
        accept_address: {type: string}
        accept_port: {type: string}
        cacert: {type: string}
        ciphers: {type: string}
        clientmode: {type: boolean}
        connect_address: {type: string}
        connect_port: {type: string}
        description: {type: string}
        enableCRL: {type: boolean}
        enabled: {type: boolean}
        protocol: {enum: [imap, ldap, nntp, pop3, smtp], type: string}
        servercert: {type: string}
      type: object
    Syslog.Syslog:
      properties:
        general.enabled: {type: boolean}
        general.loglocal: {type: boolean}
        general.maxfilesize: {type: string}
        general.maxpreserve: {type: string}
      type: object
    Syslog.Syslog.destinations.destination:
      properties:
        certificate: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        facility: {enum: [kern, user, mail, daemon, auth, syslog, lpr, news, uucp, cron, authpriv, ftp, ntp, security, console, local0, local1, local2, local3, local4, local5, local6, local7], type: string}
        hostname: {type: string}
        level: {enum: [debug, info, notice, warn, err, crit, alert, emerg], type: string}
        port: {type: string}
        program: {type: string}
        rfc5424: {type: boolean}
        transport: {enum: [udp4, tcp4, udp6, tcp6, tls4, tls6], type: string}
      type: object
    Tailscale.Authentication:
      properties:
        loginServer: {type: string}
        preAuthKey: {type: string}
      type: object
    Tailscale.Settings:
      properties:
        acceptDNS: {type: boolean}
        acceptSubnetRoutes: {type: boolean}
        advertiseExitNode: {type: boolean}
        disableSNAT: {type: boolean}
        enableSSH: {type: boolean}
        enabled: {type: boolean}
        listenPort: {type: string}
        loginTimeout: {type: string}
        useExitNode: {type: string}
      type: object
    Tailscale.Settings.subnets.subnet4:
      properties:
        description: {type: string}
        subnet: {type: string}
      type: object
    Tayga.General:
      properties:
        enabled: {type: boolean}
        v4address: {type: string}
        v4destination: {type: string}
        v4pool: {type: string}
        v6address: {type: string}
        v6destination: {type: string}
        v6prefix: {type: string}
        v6routedisabled: {type: boolean}
      type: object
    Tayga.StaticMapping.staticmappings.staticmapping:
      properties:
        description: {type: string}
        enabled: {type: boolean}
        v4: {type: string}
        v6: {type: string}
      type: object
    Telegraf.Key.keys.key:
      properties:
        enabled: {type: boolean}
        name: {type: string}
        value: {type: string}
      type: object
    Tftp.General:
      properties:
        enabled: {type: boolean}
        listen: {type: string}
      type: object
    Tinc.Tinc.hosts.host:
      properties:
        cipher: {type: string}
        connectTo: {type: boolean}
        enabled: {type: boolean}
        extaddress: {type: string}
        extport: {type: string}
        hostname: {type: string}
        network: {type: string}
        pubkey: {type: string}
        subnet: {type: string}
      type: object
    Tinc.Tinc.networks.network:
      properties:
        PMTUDiscovery: {type: boolean}
        StrictSubnets: {type: boolean}
        cipher: {type: string}
        debuglevel: {enum: [d0, d1, d2, d3, d4, d5], type: string}
        disablesubnetroutes: {type: boolean}
        enabled: {type: boolean}
        extaddress: {type: string}
        extport: {type: string}
        hostname: {type: string}
        id: {type: string}
        intaddress: {type: string}
        mode: {enum: [router, switch], type: string}
        name: {type: string}
        pingtimeout: {type: string}
        privkey: {type: string}
        pubkey: {type: string}
        subnet: {type: string}
      type: object
    Tor.ACLExitPolicy.policy:
      properties:
        action: {enum: [accept, reject], type: string}
        enabled: {type: boolean}
        endport: {type: string}
        network: {type: string}
        startport: {type: string}
        type: {enum: [both, v4, v6], type: string}
      type: object
    Tor.ACLSocksPolicy.policy:
      properties:
        action: {enum: [accept, reject], type: string}
        enabled: {type: boolean}
        network: {type: string}
        type: {enum: [v4, v6], type: string}
      type: object
    Tor.General:
      properties:
        control_port: {type: string}
        control_port_password: {type: string}
        control_port_password_hashed: {type: string}
        dns_map_hosts: {type: boolean}
        dormant_canceled_by_startup: {type: boolean}
        enable_transparent: {type: boolean}
        enabled: {type: boolean}
        enablelogfile: {type: boolean}
        enablesyslog: {type: boolean}
        fascist_firewall: {type: boolean}
        fascist_firewall_ports: {type: string}
        logfilelevel: {enum: [err, warn, notice, info, debug], type: string}
        max_memory_in_queues: {type: string}
        scheduler: {enum: [KISTLiteVanilla, VanillaKISTLite, KISTLite, Vanilla], type: string}
        socks_listen_ip: {type: string}
        socks_listen_port: {type: string}
        sysloglevel: {enum: [err, warn, notice, info, debug], type: string}
        transparent_dns: {type: string}
        transparent_ip_pool: {type: string}
        transparent_port: {type: string}
      type: object
    Tor.General.client_authentications.client_auth:
      properties:
        auth_cookie: {type: string}
        enabled: {type: boolean}
        onion_service: {type: string}
      type: object
    Tor.HiddenService.service:
      properties:
        clients: {type: string}
        enabled: {type: boolean}
        name: {type: string}
        type: {enum: [basic, stealth], type: string}
      type: object
    Tor.HiddenServiceACL.hiddenserviceacl:
      properties:
        enabled: {type: boolean}
        hiddenservice: {type: string}
        port: {type: string}
        target_host: {type: string}
        target_port: {type: string}
      type: object
    Tor.Relay:
      properties:
        address: {type: string}
        bandwithburst: {type: string}
        bandwithrate: {type: string}
        contact_info: {type: string}
        dir_frontpage: {type: boolean}
        directory_port: {type: string}
        enabled: {type: boolean}
        exitenabled: {type: boolean}
        exitipv6: {type: boolean}
        exitrejectlocalif: {type: boolean}
        exitrejectprivateip: {type: boolean}
        family: {type: string}
        host: {type: string}
        hostv6: {type: string}
        nick: {type: string}
        outboundbind: {type: string}
        outboundbindv6: {type: string}
        port: {type: string}
        publish: {type: boolean}
        relay: {type: boolean}
      type: object
    TrafficShaper.TrafficShaper.pipes.pipe:
      properties:
        bandwidth: {type: string}
        bandwidthMetric: {enum: [bit, Kbit, Mbit, Gbit], type: string}
        buckets: {type: string}
        codel_ecn_enable: {type: boolean}
        codel_enable: {type: boolean}
        codel_interval: {type: string}
        codel_target: {type: string}
        delay: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        fqcodel_flows: {type: string}
        fqcodel_limit: {type: string}
        fqcodel_quantum: {type: string}
        mask: {enum: [none, src-ip, dst-ip, src-ip6, dst-ip6], type: string}
        number: {type: string}
        origin: {type: string}
        pie_enable: {type: boolean}
        queue: {type: string}
        scheduler: {enum: [fifo, rr, qfq, fq_codel, fq_pie], type: string}
      type: object
    TrafficShaper.TrafficShaper.queues.queue:
      properties:
        buckets: {type: string}
        codel_ecn_enable: {type: boolean}
        codel_enable: {type: boolean}
        codel_interval: {type: string}
        codel_target: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        mask: {enum: [none, src-ip, dst-ip, src-ip6, dst-ip6], type: string}
        number: {type: string}
        origin: {type: string}
        pie_enable: {type: boolean}
        pipe: {type: string}
        weight: {type: string}
      type: object
    TrafficShaper.TrafficShaper.rules.rule:
      properties:
        description: {type: string}
        destination: {type: string}
        destination_not: {type: boolean}
        direction: {enum: [in, out], type: string}
        dscp: {enum: [be, ef, af11, af12, af13, af21, af22, af23, af31, af32, af33, af41, af42, af43, cs1, cs2, cs3, cs4, cs5, cs6, cs7], type: string}
        dst_port: {type: string}
        enabled: {type: boolean}
        interface: {type: string}
        interface2: {type: string}
        iplen: {type: string}
        origin: {type: string}
        proto: {enum: [ip, ip4, ip6, udp, tcp, tcp_ack, tcp_ack_not, icmp, ipv6-icmp, igmp, esp, ah, gre], type: string}
        sequence: {type: string}
        source: {type: string}
        source_not: {type: boolean}
        src_port: {type: string}
        target: {type: string}
      type: object
    Trust.Ca.ca:
      properties:
        action: {enum: [existing, internal, ocsp], type: string}
        caref: {type: string}
        city: {type: string}
        commonname: {type: string}
        country: {type: string}
        crt: {type: string}
        crt_payload: {type: string}
        descr: {type: string}
        digest: {enum: [sha1, sha224, sha256, sha384, sha512], type: string}
        email: {type: string}
        key_type: {enum: ["512", "1024", "2048", "3072", "4096", "7680", "8192", prime256v1, secp384r1, secp521r1], type: string}
        lifetime: {type: string}
        name: {type: string}
        ocsp_uri: {type: string}
        organization: {type: string}
        organizationalunit: {type: string}
        prv: {type: string}
        prv_payload: {type: string}
        refcount: {type: string}
        refid: {type: string}
        serial: {type: string}
        state: {type: string}
        valid_from: {type: string}
        valid_to: {type: string}
      type: object
    Trust.Cert.cert:
      properties:
        action: {enum: [internal, external, import, sign_csr, import_csr, reissue, manual], type: string}
        altnames_dns: {type: string}
        altnames_email: {type: string}
        altnames_ip: {type: string}
        altnames_uri: {type: string}
        caref: {type: string}
        cert_type: {enum: [usr_cert, server_cert, combined_server_client, v3_ca], type: string}
        city: {type: string}
        commonname: {type: string}
        country: {type: string}
        crt: {type: string}
        crt_payload: {type: string}
        csr: {type: string}
        csr_payload: {type: string}
        descr: {type: string}
        digest: {enum: [sha1, sha224, sha256, sha384, sha512], type: string}
        email: {type: string}
        in_use: {type: boolean}
        is_user: {type: boolean}
        key_type: {enum: ["512", "1024", "2048", "3072", "4096", "7680", "8192", prime256v1, secp384r1, secp521r1], type: string}
        lifetime: {type: string}
        name: {type: string}
        ocsp_uri: {type: string}
        organization: {type: string}
        organizationalunit: {type: string}
        private_key_location: {enum: [firewall, local], type: string}
        prv: {type: string}
        prv_payload: {type: string}
        refid: {type: string}
        rfc3280_purpose: {type: string}
        state: {type: string}
        valid_from: {type: string}
        valid_to: {type: string}
      type: object
    Trust.General:
      properties:
        CipherString: {type: string}
        Ciphersuites: {type: string}
        MinProtocol: {enum: [TLSv1, TLSv1.1, TLSv1.2, TLSv1.3], type: string}
        MinProtocol_DTLS: {enum: [DTLSv1, DTLSv1.2], type: string}
        SignatureAlgorithms: {enum: [ECDSA+SHA256, ECDSA+SHA384, ECDSA+SHA512, 'ed25519:ed448', rsa_pss_pss_sha256, rsa_pss_pss_sha384, rsa_pss_pss_sha512, rsa_pss_rsae_sha256, rsa_pss_rsae_sha384, rsa_pss_rsae_sha512, RSA+SHA256, RSA+SHA384, RSA+SHA512, ECDSA+SHA224, RSA+SHA224], type: string}
        enable_config_constraints: {type: boolean}
        enable_legacy_sect: {type: boolean}
        fetch_crls: {type: boolean}
        groups: {type: string}
        install_crls: {type: boolean}
        store_intermediate_certs: {type: boolean}
      type: object
    Turnserver.Turnserver:
      properties:
        settings.ChannelLifetime: {type: string}
        settings.Enabled: {type: boolean}
        settings.ExternalIP: {type: string}
        settings.FingerprintsEnabled: {type: boolean}
        settings.ListenIP: {type: string}
        settings.ListenPort: {type: string}
        settings.MaxPort: {type: string}
        settings.MinPort: {type: string}
        settings.PermissionLifetime: {type: string}
        settings.Realm: {type: string}
        settings.StaleNonce: {type: string}
        settings.StaticAuthSecret: {type: string}
        settings.TlsCertificate: {type: string}
        settings.TlsEnabled: {type: boolean}
        settings.TlsPort: {type: string}
        settings.TotalQuota: {type: string}
        settings.UseAuthSecret: {type: boolean}
        settings.UserQuota: {type: string}
      type: object
    UDPBroadcastRelay.UDPBroadcastRelay.udpbroadcastrelay:
      properties:
        InstanceID: {type: string}
        RevertTTL: {type: boolean}
        description: {type: string}
        enabled: {type: boolean}
        interfaces: {type: string}
        listenport: {type: string}
        multicastaddress: {type: string}
        sourceaddress: {type: string}
      type: object
    Unbound.Unbound:
      properties:
        acls.default_action: {enum: [allow, deny, refuse], type: string}
        advanced.aggressivensec: {type: boolean}
        advanced.belownxdomain: {type: boolean}
        advanced.cachemaxnegativettl: {type: string}
        advanced.cachemaxttl: {type: string}
        advanced.cacheminttl: {type: string}
        advanced.discardtimeout: {type: string}
        advanced.dnssecstripped: {type: boolean}
        advanced.extendedstatistics: {type: boolean}
        advanced.hideidentity: {type: boolean}
        advanced.hideversion: {type: boolean}
        advanced.incomingnumtcp: {type: string}
        advanced.infracachenumhosts: {type: string}
        advanced.infrahostttl: {type: string}
        advanced.infrakeepprobing: {type: boolean}
        advanced.insecuredomain: {type: string}
        advanced.jostletimeout: {type: string}
        advanced.loglocalactions: {type: boolean}
        advanced.logqueries: {type: boolean}
        advanced.logreplies: {type: boolean}
        advanced.logservfail: {type: boolean}
        advanced.logtagqueryreply: {type: boolean}
        advanced.logverbosity: {enum: ["0", "1", "2", "3", "4", "5"], type: string}
        advanced.msgcachesize: {type: string}
        advanced.numqueriesperthread: {type: string}
        advanced.outgoingnumtcp: {type: string}
        advanced.outgoingrange: {type: string}
        advanced.prefetch: {type: boolean}
        advanced.prefetchkey: {type: boolean}
        advanced.privateaddress: {type: string}
        advanced.privatedomain: {type: string}
        advanced.qnameminstrict: {type: boolean}
        advanced.rrsetcachesize: {type: string}
        advanced.serveexpired: {type: boolean}
        advanced.serveexpiredclienttimeout: {type: string}
        advanced.serveexpiredreplyttl: {type: string}
        advanced.serveexpiredttl: {type: string}
        advanced.serveexpiredttlreset: {type: boolean}
        advanced.unwantedreplythreshold: {type: string}
        advanced.valloglevel: {enum: ["0", "1", "2"], type: string}
        forwarding.enabled: {type: boolean}
        general.active_interface: {type: string}
        general.cacheflush: {type: boolean}
        general.dns64: {type: boolean}
        general.dns64prefix: {type: string}
        general.dnssec: {type: boolean}
        general.enable_wpad: {type: boolean}
        general.enabled: {type: boolean}
        general.local_zone_type: {enum: [transparent, always_nxdomain, always_refuse, always_transparent, deny, inform, inform_deny, nodefault, refuse, static, typetransparent], type: string}
        general.noarecords: {type: boolean}
        general.noreglladdr6: {type: boolean}
        general.noregrecords: {type: boolean}
        general.outgoing_interface: {type: string}
        general.port: {type: string}
        general.regdhcp: {type: boolean}
        general.regdhcpdomain: {type: string}
        general.regdhcpstatic: {type: boolean}
        general.safesearch: {type: boolean}
        general.stats: {type: boolean}
        general.txtsupport: {type: boolean}
      type: object
    Unbound.Unbound.acls.acl:
      properties:
        action: {enum: [allow, deny, refuse, allow_snoop, deny_non_local, refuse_non_local], type: string}
        description: {type: string}
        enabled: {type: boolean}
        name: {type: string}
        networks: {type: string}
      type: object
    Unbound.Unbound.aliases.alias:
      properties:
        description: {type: string}
        domain: {type: string}
        enabled: {type: boolean}
        host: {type: string}
        hostname: {type: string}
      type: object
    Unbound.Unbound.dnsbl.blocklist:
      properties:
        address: {type: string}
        allowlists: {type: string}
        blocklists: {type: string}
        cache_ttl: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        lists: {type: string}
        nxdomain: {type: boolean}
        source_nets: {type: string}
        type: {enum: [atf, ag, el, ep, sb, yy, hgz001, hgz002, hgz003, hgz005, hgz007, oisd0, oisd1, oisd2, hgz011, hgz009, hgz010, hgz014, hgz015, hgz016, hgz017, hgz018, hgz019, hgz022, hgz004, hgz006, hgz008, hgz012, hgz013, hgz020, hgz021], type: string}
        wildcards: {type: string}
      type: object
    Unbound.Unbound.dots.dot:
      properties:
        description: {type: string}
        domain: {type: string}
        enabled: {type: boolean}
        forward_first: {type: boolean}
        forward_tcp_upstream: {type: boolean}
        port: {type: string}
        server: {type: string}
        type: {enum: [dot, forward], type: string}
        verify: {type: string}
      type: object
    Unbound.Unbound.hosts.host:
      properties:
        addptr: {type: boolean}
        aliases: {type: string}
        description: {type: string}
        domain: {type: string}
        enabled: {type: boolean}
        hostname: {type: string}
        mx: {type: string}
        mxprio: {type: string}
        rr: {enum: [A, AAAA, MX, TXT], type: string}
        server: {type: string}
        ttl: {type: string}
        txtdata: {type: string}
      type: object
    Vnstat.General:
      properties:
        enabled: {type: boolean}
        interface: {type: string}
        month_rotate: {type: string}
      type: object
    WazuhAgent.WazuhAgent:
      properties:
        active_response.enabled: {type: boolean}
        active_response.fw_alias_ignore: {type: string}
        active_response.remote_commands: {type: boolean}
        active_response.repeated_offenders: {type: string}
        auth.password: {type: string}
        auth.port: {type: string}
        general.agent_name: {type: string}
        general.debug_level: {enum: ["0", "1", "2"], type: string}
        general.enabled: {type: boolean}
        general.port: {type: string}
        general.protocol: {enum: [tcp, udp], type: string}
        general.server_address: {type: string}
        logcollector.remote_commands: {type: boolean}
        logcollector.suricata_eve_log: {type: boolean}
        logcollector.syslog_programs: {type: string}
        rootcheck.enabled: {type: boolean}
        syscheck.enabled: {type: boolean}
        syscollector.enabled: {type: boolean}
      type: object
    Wireguard.Client.clients.client:
      properties:
        enabled: {type: boolean}
        endpoint: {type: string}
        keepalive: {type: string}
        name: {type: string}
        psk: {type: string}
        pubkey: {type: string}
        serveraddress: {type: string}
        serverport: {type: string}
        servers: {type: string}
        tunneladdress: {type: string}
      type: object
    Wireguard.General:
      properties:
        enabled: {type: boolean}
      type: object
    Wireguard.Server.servers.server:
      properties:
        carp_depend_on: {type: string}
        cnfFilename: {type: string}
        debug: {type: boolean}
        disableroutes: {type: boolean}
        dns: {type: string}
        enabled: {type: boolean}
        endpoint: {type: string}
        gateway: {type: string}
        instance: {type: string}
        interface: {type: string}
        mtu: {type: string}
        name: {type: string}
        peer_dns: {type: string}
        peers: {type: string}
        port: {type: string}
        privkey: {type: string}
        pubkey: {type: string}
        statFilename: {type: string}
        tunneladdress: {type: string}
      type: object
    Wol.Wol.wolentry:
      properties:
        descr: {type: string}
        interface: {type: string}
        mac: {type: string}
      type: object
    ZabbixAgent.ZabbixAgent:
      properties:
        local.hostname: {type: string}
        settings.features.activeCheckServers: {type: string}
        settings.features.enableActiveChecks: {type: boolean}
        settings.features.enableRemoteCommands: {type: boolean}
        settings.features.encryption: {type: boolean}
        settings.features.encryptionidentity: {type: string}
        settings.features.encryptionpsk: {type: string}
        settings.features.logRemoteCommands: {type: boolean}
        settings.features.refreshActiveChecks: {type: string}
        settings.main.debugLevel: {enum: [val_0, val_1, val_2, val_3, val_4, val_5], type: string}
        settings.main.enabled: {type: boolean}
        settings.main.listenBacklog: {type: string}
        settings.main.listenIP: {type: string}
        settings.main.listenPort: {type: string}
        settings.main.logFileSize: {type: string}
        settings.main.serverList: {type: string}
        settings.main.sourceIP: {type: string}
        settings.main.sudoRoot: {type: boolean}
        settings.main.syslogEnable: {type: boolean}
        settings.tuning.bufferSend: {type: string}
        settings.tuning.bufferSize: {type: string}
        settings.tuning.maxLinesPerSecond: {type: string}
        settings.tuning.startAgents: {type: string}
        settings.tuning.timeout: {type: string}
      type: object
    ZabbixAgent.ZabbixAgent.aliases.alias:
      properties:
        acceptParams: {type: boolean}
        enabled: {type: boolean}
        id: {type: string}
        key: {type: string}
        sourceKey: {type: string}
      type: object
    ZabbixAgent.ZabbixAgent.userparameters.userparameter:
      properties:
        acceptParams: {type: boolean}
        command: {type: string}
        enabled: {type: boolean}
        id: {type: string}
        key: {type: string}
      type: object
    Zabbixproxy.General:
      properties:
        cachesize: {type: string}
        configfrequency: {type: string}
        datasenderfrequency: {type: string}
        debugLevel: {enum: [val_0, val_1, val_2, val_3, val_4, val_5], type: string}
        enabled: {type: boolean}
        encryption: {type: boolean}
        encryptionidentity: {type: string}
        encryptionpsk: {type: string}
        historycachesize: {type: string}
        historyindexcachesize: {type: string}
        hostname: {type: string}
        listenbacklog: {type: string}
        listenip: {type: string}
        listenport: {type: string}
        logFileSize: {type: string}
        maxconcurrentchecksperpoller: {type: string}
        proxymode: {type: boolean}
        proxyofflinebuffer: {type: string}
        remotecommands: {type: boolean}
        server: {type: string}
        serverport: {type: string}
        sourceip: {type: string}
        startagentpollers: {type: string}
        startdiscoverers: {type: string}
        starthttppollers: {type: string}
        startipmipollers: {type: string}
        startpingers: {type: string}
        startpollers: {type: string}
        startpollersunreachable: {type: string}
        starttrappers: {type: string}
        startvmwarecollectors: {type: string}
        statsip: {type: string}
        syslogEnable: {type: boolean}
        timeout: {type: string}
        vmwarecachesize: {type: string}
        vmwarefrequency: {type: string}
        vmwareperffrequency: {type: string}
        vmwaretimeout: {type: string}
      type: object
    Zerotier.Zerotier:
      properties:
        apiAccessToken: {type: string}
        enabled: {type: boolean}
        localconf: {type: string}
      type: object
    Zerotier.Zerotier.networks.network:
      properties:
        description: {type: string}
        enabled: {type: boolean}
        networkId: {type: string}
      type: object
    iperf.FakeInstance:
      properties:
        interface: {type: string}
      type: object
info: {title: OPNsense, version: "1"}
openapi: 3.0.3
paths:
  /acmeclient/accounts/add:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/AcmeClient.AcmeClient.accounts.account'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/accounts/del/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/accounts/get/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/AcmeClient.AcmeClient'}
                type: object
          description: ""
      x-plugin: true
  /acmeclient/accounts/register/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/accounts/search:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/AcmeClient.AcmeClient.accounts.account'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /acmeclient/accounts/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/AcmeClient.AcmeClient'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/accounts/toggle/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/accounts/update/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/actions/add:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/AcmeClient.AcmeClient.actions.action'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/actions/del/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/actions/get/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/AcmeClient.AcmeClient'}
                type: object
          description: ""
      x-plugin: true
  /acmeclient/actions/search:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/AcmeClient.AcmeClient.actions.action'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /acmeclient/actions/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/AcmeClient.AcmeClient'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/actions/sftp_get_identity:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/actions/sftp_test_connection:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/actions/ssh_get_identity:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/actions/ssh_test_connection:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/actions/toggle/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/actions/update/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/certificates/add:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/AcmeClient.AcmeClient.certificates.certificate'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/certificates/automation/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/certificates/del/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/certificates/get/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/AcmeClient.AcmeClient'}
                type: object
          description: ""
      x-plugin: true
  /acmeclient/certificates/import/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/certificates/removekey/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/certificates/revoke/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/certificates/search:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/AcmeClient.AcmeClient.certificates.certificate'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /acmeclient/certificates/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/AcmeClient.AcmeClient'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/certificates/sign/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/certificates/toggle/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/certificates/update/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/service/configtest:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/service/reset:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/service/signallcerts:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/settings/fetch_cron_integration:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/settings/fetch_h_a_proxy_integration:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/AcmeClient.AcmeClient'}
                type: object
          description: ""
      x-plugin: true
  /acmeclient/settings/get_bind_plugin_status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/settings/get_gcloud_plugin_status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/AcmeClient.AcmeClient'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/validations/add:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/AcmeClient.AcmeClient.validations.validation'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/validations/del/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/validations/get/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/AcmeClient.AcmeClient'}
                type: object
          description: ""
      x-plugin: true
  /acmeclient/validations/search:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/AcmeClient.AcmeClient.validations.validation'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /acmeclient/validations/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/AcmeClient.AcmeClient'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/validations/toggle/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /acmeclient/validations/update/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /apcupsd/service/get_ups_status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /apcupsd/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /apcupsd/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /apcupsd/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /apcupsd/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /apcupsd/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /apcupsd/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Apcupsd.Apcupsd'}
                type: object
          description: ""
      x-plugin: true
  /apcupsd/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Apcupsd.Apcupsd'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /auth/group/add:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Auth.Group.group'}
              type: object
      responses:
        "200": {description: ""}
  /auth/group/del/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /auth/group/get/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /auth/group/search:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Auth.Group.group'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /auth/group/set/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /auth/priv/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Auth.Priv'}
                type: object
          description: ""
  /auth/priv/get_item/{id}:
    get:
      parameters:
        - in: path
          name: id
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /auth/priv/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /auth/priv/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Auth.Priv'}
              type: object
      responses:
        "200": {description: ""}
  /auth/priv/set_item/{id}:
    post:
      parameters:
        - in: path
          name: id
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /auth/user/add:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Auth.User.user'}
              type: object
      responses:
        "200": {description: ""}
  /auth/user/add_api_key/{username}:
    post:
      parameters:
        - in: path
          name: username
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /auth/user/del/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /auth/user/del_api_key/{id}:
    post:
      parameters:
        - in: path
          name: id
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /auth/user/download:
    get:
      responses:
        "200": {description: ""}
  /auth/user/get/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /auth/user/new_otp_seed:
    get:
      responses:
        "200": {description: ""}
  /auth/user/search:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Auth.User.user'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /auth/user/search_api_key:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /auth/user/set/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /auth/user/upload:
    post:
      responses:
        "200": {description: ""}
  /beats/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /beats/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /beats/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /beats/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /beats/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /beats/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Beats.Filebeat'}
                type: object
          description: ""
      x-plugin: true
  /beats/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Beats.Filebeat'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/acl/add_acl:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Bind.Acl.acls.acl'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/acl/del_acl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/acl/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/acl/get_acl/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Bind.Acl.acls.acl'}
                type: object
          description: ""
      x-plugin: true
  /bind/acl/search_acl:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Bind.Acl.acls.acl'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /bind/acl/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/acl/set_acl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Bind.Acl.acls.acl'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/acl/toggle_acl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/dnsbl/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Bind.Dnsbl'}
                type: object
          description: ""
      x-plugin: true
  /bind/dnsbl/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Bind.Dnsbl'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/domain/add_forward_domain/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/domain/add_primary_domain/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/domain/add_secondary_domain/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/domain/del_domain/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/domain/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/domain/get_domain/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Bind.Domain.domains.domain'}
                type: object
          description: ""
      x-plugin: true
  /bind/domain/search_forward_domain:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/domain/search_master_domain:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/domain/search_primary_domain:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/domain/search_secondary_domain:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/domain/search_slave_domain:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/domain/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/domain/set_domain/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Bind.Domain.domains.domain'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/domain/toggle_domain/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Bind.General'}
                type: object
          description: ""
      x-plugin: true
  /bind/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Bind.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/general/zoneshow/{zonename}:
    get:
      parameters:
        - in: path
          name: zonename
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/general/zonetest/{zonename}:
    get:
      parameters:
        - in: path
          name: zonename
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/record/add_record:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Bind.Record.records.record'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/record/del_record/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/record/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/record/get_record/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Bind.Record.records.record'}
                type: object
          description: ""
      x-plugin: true
  /bind/record/search_record:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Bind.Record.records.record'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /bind/record/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/record/set_record/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Bind.Record.records.record'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/record/toggle_record/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/service/dnsbl:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /bind/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/diagnostics/caddyfile:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/diagnostics/config:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/diagnostics/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy'}
                type: object
          description: ""
      x-plugin: true
  /caddy/diagnostics/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy'}
                type: object
          description: ""
      x-plugin: true
  /caddy/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/add_access_list:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.accesslist'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/add_basic_auth:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.basicauth'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/add_handle:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.handle'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/add_header:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.header'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/add_layer4:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.layer4'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/add_layer4_openvpn:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.layer4openvpn'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/add_reverse_proxy:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/add_subdomain:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.subdomain'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/del_access_list/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/del_basic_auth/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/del_handle/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/del_header/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/del_layer4/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/del_layer4_openvpn/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/del_reverse_proxy/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/del_subdomain/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy'}
                type: object
          description: ""
      x-plugin: true
  /caddy/reverse_proxy/get_access_list/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.accesslist'}
                type: object
          description: ""
      x-plugin: true
  /caddy/reverse_proxy/get_all_reverse_domains:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/get_basic_auth/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.basicauth'}
                type: object
          description: ""
      x-plugin: true
  /caddy/reverse_proxy/get_handle/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.handle'}
                type: object
          description: ""
      x-plugin: true
  /caddy/reverse_proxy/get_header/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.header'}
                type: object
          description: ""
      x-plugin: true
  /caddy/reverse_proxy/get_layer4/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.layer4'}
                type: object
          description: ""
      x-plugin: true
  /caddy/reverse_proxy/get_layer4_openvpn/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.layer4openvpn'}
                type: object
          description: ""
      x-plugin: true
  /caddy/reverse_proxy/get_reverse_proxy/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/get_subdomain/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.subdomain'}
                type: object
          description: ""
      x-plugin: true
  /caddy/reverse_proxy/search_access_list:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.accesslist'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /caddy/reverse_proxy/search_basic_auth:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.basicauth'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /caddy/reverse_proxy/search_handle:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.handle'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /caddy/reverse_proxy/search_header:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.header'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /caddy/reverse_proxy/search_layer4:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.layer4'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /caddy/reverse_proxy/search_layer4_openvpn:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.layer4openvpn'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /caddy/reverse_proxy/search_reverse_proxy:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/search_subdomain:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.subdomain'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /caddy/reverse_proxy/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/set_access_list/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.accesslist'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/set_basic_auth/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.basicauth'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/set_handle/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.handle'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/set_header/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.header'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/set_layer4/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.layer4'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/set_layer4_openvpn/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.layer4openvpn'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/set_reverse_proxy/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/set_subdomain/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Caddy.Caddy.reverseproxy.subdomain'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/toggle_handle/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/toggle_layer4/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/toggle_layer4_openvpn/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/toggle_reverse_proxy/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/reverse_proxy/toggle_subdomain/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /caddy/service/validate:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /captiveportal/access/api:
    get:
      responses:
        "200": {description: ""}
  /captiveportal/access/logoff/{zoneid}:
    post:
      parameters:
        - in: path
          name: zoneid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /captiveportal/access/logon/{zoneid}:
    post:
      parameters:
        - in: path
          name: zoneid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /captiveportal/access/status/{zoneid}:
    post:
      parameters:
        - in: path
          name: zoneid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /captiveportal/service/del_template/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /captiveportal/service/get_template/{fileid}:
    get:
      parameters:
        - in: path
          name: fileid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /captiveportal/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /captiveportal/service/restart:
    post:
      responses:
        "200": {description: ""}
  /captiveportal/service/save_template:
    post:
      responses:
        "200": {description: ""}
  /captiveportal/service/search_templates:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /captiveportal/service/start:
    post:
      responses:
        "200": {description: ""}
  /captiveportal/service/status:
    get:
      responses:
        "200": {description: ""}
  /captiveportal/service/stop:
    post:
      responses:
        "200": {description: ""}
  /captiveportal/session/connect/{zoneid}:
    post:
      parameters:
        - in: path
          name: zoneid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /captiveportal/session/disconnect/{zoneid}:
    post:
      parameters:
        - in: path
          name: zoneid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /captiveportal/session/list/{zoneid}:
    get:
      parameters:
        - in: path
          name: zoneid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /captiveportal/session/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /captiveportal/session/zones:
    get:
      responses:
        "200": {description: ""}
  /captiveportal/settings/add_zone:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/CaptivePortal.CaptivePortal.zones.zone'}
              type: object
      responses:
        "200": {description: ""}
  /captiveportal/settings/del_zone/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /captiveportal/settings/get:
    get:
      responses:
        "200": {description: ""}
  /captiveportal/settings/get_zone/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/CaptivePortal.CaptivePortal.zones.zone'}
                type: object
          description: ""
  /captiveportal/settings/search_zones:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/CaptivePortal.CaptivePortal.zones.zone'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /captiveportal/settings/set:
    post:
      responses:
        "200": {description: ""}
  /captiveportal/settings/set_zone/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/CaptivePortal.CaptivePortal.zones.zone'}
              type: object
      responses:
        "200": {description: ""}
  /captiveportal/settings/toggle_zone/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /captiveportal/voucher/drop_expired_vouchers/{provider}/{group}:
    post:
      parameters:
        - in: path
          name: provider
          required: true
          schema: {type: string}
        - in: path
          name: group
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /captiveportal/voucher/drop_voucher_group/{provider}/{group}:
    post:
      parameters:
        - in: path
          name: provider
          required: true
          schema: {type: string}
        - in: path
          name: group
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /captiveportal/voucher/expire_voucher/{provider}:
    post:
      parameters:
        - in: path
          name: provider
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /captiveportal/voucher/generate_vouchers/{provider}:
    post:
      parameters:
        - in: path
          name: provider
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /captiveportal/voucher/list_providers:
    get:
      responses:
        "200": {description: ""}
  /captiveportal/voucher/list_voucher_groups/{provider}:
    get:
      parameters:
        - in: path
          name: provider
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /captiveportal/voucher/list_vouchers/{provider}/{group}:
    get:
      parameters:
        - in: path
          name: provider
          required: true
          schema: {type: string}
        - in: path
          name: group
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /chrony/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Chrony.General'}
                type: object
          description: ""
      x-plugin: true
  /chrony/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Chrony.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /chrony/service/chronyauthdata:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /chrony/service/chronysources:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /chrony/service/chronysourcestats:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /chrony/service/chronytracking:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /chrony/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /chrony/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /chrony/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /chrony/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /chrony/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /cicap/antivirus/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/CICAP.Antivirus'}
                type: object
          description: ""
      x-plugin: true
  /cicap/antivirus/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/CICAP.Antivirus'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /cicap/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/CICAP.General'}
                type: object
          description: ""
      x-plugin: true
  /cicap/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/CICAP.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /cicap/service/checkclamav:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /cicap/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /cicap/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /cicap/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /cicap/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /cicap/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /clamav/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/ClamAV.General'}
                type: object
          description: ""
      x-plugin: true
  /clamav/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/ClamAV.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /clamav/service/freshclam:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /clamav/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /clamav/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /clamav/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /clamav/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /clamav/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /clamav/service/version:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /clamav/url/add_url:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /clamav/url/del_url/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /clamav/url/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /clamav/url/get_url/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /clamav/url/search_url:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /clamav/url/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /clamav/url/set_url/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /clamav/url/toggle_url/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /collectd/general/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /collectd/general/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /collectd/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /collectd/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /collectd/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /collectd/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /collectd/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /core/backup/backups/{host}:
    get:
      parameters:
        - in: path
          name: host
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/backup/delete_backup/{backup}:
    post:
      parameters:
        - in: path
          name: backup
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/backup/diff/{host}/{backup1}/{backup2}:
    get:
      parameters:
        - in: path
          name: host
          required: true
          schema: {type: string}
        - in: path
          name: backup1
          required: true
          schema: {type: string}
        - in: path
          name: backup2
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/backup/download/{host}/{backup}:
    get:
      parameters:
        - in: path
          name: host
          required: true
          schema: {type: string}
        - in: path
          name: backup
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /core/backup/providers:
    get:
      responses:
        "200": {description: ""}
  /core/backup/revert_backup/{backup}:
    post:
      parameters:
        - in: path
          name: backup
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/dashboard/get_dashboard:
    get:
      responses:
        "200": {description: ""}
  /core/dashboard/picture:
    get:
      responses:
        "200": {description: ""}
  /core/dashboard/product_info_feed:
    get:
      responses:
        "200": {description: ""}
  /core/dashboard/restore_defaults:
    post:
      responses:
        "200": {description: ""}
  /core/dashboard/save_widgets:
    post:
      responses:
        "200": {description: ""}
  /core/defaults/factory_defaults:
    post:
      responses:
        "200": {description: ""}
  /core/defaults/get:
    get:
      responses:
        "200": {description: ""}
  /core/defaults/get_installed_sections:
    get:
      responses:
        "200": {description: ""}
  /core/defaults/reset:
    post:
      responses:
        "200": {description: ""}
  /core/firmware/audit:
    post:
      responses:
        "200": {description: ""}
  /core/firmware/changelog/{version}:
    post:
      parameters:
        - in: path
          name: version
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/firmware/check:
    post:
      responses:
        "200": {description: ""}
  /core/firmware/connection:
    post:
      responses:
        "200": {description: ""}
  /core/firmware/details/{pkg_name}:
    post:
      parameters:
        - in: path
          name: pkg_name
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/firmware/get:
    get:
      responses:
        "200": {description: ""}
  /core/firmware/get_options:
    get:
      responses:
        "200": {description: ""}
  /core/firmware/health:
    post:
      responses:
        "200": {description: ""}
  /core/firmware/info:
    get:
      responses:
        "200": {description: ""}
  /core/firmware/install/{pkg_name}:
    post:
      parameters:
        - in: path
          name: pkg_name
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/firmware/license/{pkg_name}:
    post:
      parameters:
        - in: path
          name: pkg_name
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/firmware/lock/{pkg_name}:
    post:
      parameters:
        - in: path
          name: pkg_name
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/firmware/log/{clear}:
    post:
      parameters:
        - in: path
          name: clear
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/firmware/poweroff:
    post:
      responses:
        "200": {description: ""}
  /core/firmware/reboot:
    post:
      responses:
        "200": {description: ""}
  /core/firmware/reinstall/{pkg_name}:
    post:
      parameters:
        - in: path
          name: pkg_name
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/firmware/remove/{pkg_name}:
    post:
      parameters:
        - in: path
          name: pkg_name
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/firmware/resync_plugins:
    post:
      responses:
        "200": {description: ""}
  /core/firmware/running:
    get:
      responses:
        "200": {description: ""}
  /core/firmware/set:
    post:
      responses:
        "200": {description: ""}
  /core/firmware/status:
    post:
      responses:
        "200": {description: ""}
  /core/firmware/sync_plugins:
    post:
      responses:
        "200": {description: ""}
  /core/firmware/unlock/{pkg_name}:
    post:
      parameters:
        - in: path
          name: pkg_name
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/firmware/update:
    post:
      responses:
        "200": {description: ""}
  /core/firmware/upgrade:
    post:
      responses:
        "200": {description: ""}
  /core/firmware/upgradestatus:
    get:
      responses:
        "200": {description: ""}
  /core/hasync/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Core.Hasync'}
                type: object
          description: ""
  /core/hasync/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /core/hasync/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Core.Hasync'}
              type: object
      responses:
        "200": {description: ""}
  /core/hasync_status/remote_service/{action}/{service}/{service_id}:
    get:
      parameters:
        - in: path
          name: action
          required: true
          schema: {type: string}
        - in: path
          name: service
          required: true
          schema: {type: string}
        - in: path
          name: service_id
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/hasync_status/restart/{service}/{service_id}:
    post:
      parameters:
        - in: path
          name: service
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: service_id
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /core/hasync_status/restart_all/{service}/{service_id}:
    post:
      parameters:
        - in: path
          name: service
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: service_id
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /core/hasync_status/services:
    get:
      responses:
        "200": {description: ""}
  /core/hasync_status/start/{service}/{service_id}:
    post:
      parameters:
        - in: path
          name: service
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: service_id
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /core/hasync_status/stop/{service}/{service_id}:
    post:
      parameters:
        - in: path
          name: service
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: service_id
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /core/hasync_status/version:
    get:
      responses:
        "200": {description: ""}
  /core/initial_setup/abort:
    post:
      responses:
        "200": {description: ""}
  /core/initial_setup/configure:
    get:
      responses:
        "200": {description: ""}
  /core/initial_setup/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Core.InitialSetup'}
                type: object
          description: ""
  /core/initial_setup/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Core.InitialSetup'}
              type: object
      responses:
        "200": {description: ""}
  /core/menu/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /core/menu/tree:
    get:
      responses:
        "200": {description: ""}
  /core/service/restart/{name}/{id}:
    post:
      parameters:
        - in: path
          name: name
          required: true
          schema: {type: string}
        - in: path
          name: id
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /core/service/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /core/service/start/{name}/{id}:
    post:
      parameters:
        - in: path
          name: name
          required: true
          schema: {type: string}
        - in: path
          name: id
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /core/service/stop/{name}/{id}:
    post:
      parameters:
        - in: path
          name: name
          required: true
          schema: {type: string}
        - in: path
          name: id
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /core/snapshots/activate/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/snapshots/add:
    post:
      responses:
        "200": {description: ""}
  /core/snapshots/del/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/snapshots/get/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /core/snapshots/is_supported:
    get:
      responses:
        "200": {description: ""}
  /core/snapshots/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /core/snapshots/set/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/system/dismiss_status:
    post:
      responses:
        "200": {description: ""}
  /core/system/halt:
    post:
      responses:
        "200": {description: ""}
  /core/system/reboot:
    post:
      responses:
        "200": {description: ""}
  /core/system/status:
    get:
      responses:
        "200": {description: ""}
  /core/tunables/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Core.Tunables.item'}
              type: object
      responses:
        "200": {description: ""}
  /core/tunables/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /core/tunables/get:
    get:
      responses:
        "200": {description: ""}
  /core/tunables/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Core.Tunables.item'}
                type: object
          description: ""
  /core/tunables/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /core/tunables/reset:
    post:
      responses:
        "200": {description: ""}
  /core/tunables/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Core.Tunables.item'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /core/tunables/set:
    post:
      responses:
        "200": {description: ""}
  /core/tunables/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Core.Tunables.item'}
              type: object
      responses:
        "200": {description: ""}
  /cron/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /cron/settings/add_job:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Cron.Cron.jobs.job'}
              type: object
      responses:
        "200": {description: ""}
  /cron/settings/del_job/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /cron/settings/get:
    get:
      responses:
        "200": {description: ""}
  /cron/settings/get_job/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Cron.Cron.jobs.job'}
                type: object
          description: ""
  /cron/settings/search_jobs:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Cron.Cron.jobs.job'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /cron/settings/set:
    post:
      responses:
        "200": {description: ""}
  /cron/settings/set_job/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Cron.Cron.jobs.job'}
              type: object
      responses:
        "200": {description: ""}
  /cron/settings/toggle_job/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /crowdsec/alerts/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/appsecconfigs/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/appsecrules/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/bouncers/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/collections/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/decisions/del/{decision_id}:
    post:
      parameters:
        - in: path
          name: decision_id
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/decisions/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/CrowdSec.General'}
                type: object
          description: ""
      x-plugin: true
  /crowdsec/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/CrowdSec.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/machines/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/parsers/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/postoverflows/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/scenarios/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/service/reconfigure:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /crowdsec/version/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dechw/info/power_status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dhcpv4/leases/del_lease/{ip}:
    post:
      parameters:
        - in: path
          name: ip
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /dhcpv4/leases/search_lease:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /dhcpv4/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dhcpv4/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dhcpv4/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dhcpv4/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dhcpv4/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dhcpv6/leases/del_lease/{ip}:
    post:
      parameters:
        - in: path
          name: ip
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /dhcpv6/leases/search_lease:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /dhcpv6/leases/search_prefix:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /dhcpv6/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dhcpv6/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dhcpv6/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dhcpv6/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dhcpv6/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dhcrelay/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /dhcrelay/settings/add_dest:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/DHCRelay.DHCRelay.destinations'}
              type: object
      responses:
        "200": {description: ""}
  /dhcrelay/settings/add_relay:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/DHCRelay.DHCRelay.relays'}
              type: object
      responses:
        "200": {description: ""}
  /dhcrelay/settings/del_dest/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /dhcrelay/settings/del_relay/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /dhcrelay/settings/get:
    get:
      responses:
        "200": {description: ""}
  /dhcrelay/settings/get_dest/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/DHCRelay.DHCRelay.destinations'}
                type: object
          description: ""
  /dhcrelay/settings/get_relay/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/DHCRelay.DHCRelay.relays'}
                type: object
          description: ""
  /dhcrelay/settings/search_dest:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/DHCRelay.DHCRelay.destinations'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /dhcrelay/settings/search_relay:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/DHCRelay.DHCRelay.relays'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /dhcrelay/settings/set:
    post:
      responses:
        "200": {description: ""}
  /dhcrelay/settings/set_dest/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/DHCRelay.DHCRelay.destinations'}
              type: object
      responses:
        "200": {description: ""}
  /dhcrelay/settings/set_relay/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/DHCRelay.DHCRelay.relays'}
              type: object
      responses:
        "200": {description: ""}
  /dhcrelay/settings/toggle_relay/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /diagnostics/activity/get_activity:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/cpu_usage/get_c_p_u_type:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/cpu_usage/stream:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/dns/reverse_lookup:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/dns_diagnostics/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Diagnostics.DnsDiagnostics'}
                type: object
          description: ""
  /diagnostics/dns_diagnostics/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Diagnostics.DnsDiagnostics'}
              type: object
      responses:
        "200": {description: ""}
  /diagnostics/firewall/del_state/{stateid}/{creatorid}:
    post:
      parameters:
        - in: path
          name: stateid
          required: true
          schema: {type: string}
        - in: path
          name: creatorid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /diagnostics/firewall/flush_sources:
    post:
      responses:
        "200": {description: ""}
  /diagnostics/firewall/flush_states:
    post:
      responses:
        "200": {description: ""}
  /diagnostics/firewall/kill_states:
    post:
      responses:
        "200": {description: ""}
  /diagnostics/firewall/list_rule_ids:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/firewall/log:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/firewall/log_filters:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/firewall/pf_states:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/firewall/pf_statistics/{section}:
    get:
      parameters:
        - in: path
          name: section
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /diagnostics/firewall/query_pf_top:
    post:
      responses:
        "200": {description: ""}
  /diagnostics/firewall/query_states:
    post:
      responses:
        "200": {description: ""}
  /diagnostics/firewall/stats:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/firewall/stream_log:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/interface/carp_status/{status}:
    post:
      parameters:
        - in: path
          name: status
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /diagnostics/interface/del_route:
    post:
      responses:
        "200": {description: ""}
  /diagnostics/interface/flush_arp:
    post:
      responses:
        "200": {description: ""}
  /diagnostics/interface/get_arp:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/interface/get_bpf_statistics:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/interface/get_interface_config:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/interface/get_interface_names:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/interface/get_interface_statistics:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/interface/get_memory_statistics:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/interface/get_ndp:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/interface/get_netisr_statistics:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/interface/get_pfsync_nodes:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/interface/get_protocol_statistics:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/interface/get_routes:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/interface/get_socket_statistics:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/interface/get_vip_status:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/interface/search_arp:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /diagnostics/interface/search_ndp:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /diagnostics/lvtemplate/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Diagnostics.Lvtemplate.templates.template'}
              type: object
      responses:
        "200": {description: ""}
  /diagnostics/lvtemplate/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /diagnostics/lvtemplate/get:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/lvtemplate/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Diagnostics.Lvtemplate.templates.template'}
                type: object
          description: ""
  /diagnostics/lvtemplate/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Diagnostics.Lvtemplate.templates.template'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /diagnostics/lvtemplate/set:
    post:
      responses:
        "200": {description: ""}
  /diagnostics/lvtemplate/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Diagnostics.Lvtemplate.templates.template'}
              type: object
      responses:
        "200": {description: ""}
  /diagnostics/netflow/cache_stats:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/netflow/getconfig:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/netflow/is_enabled:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/netflow/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /diagnostics/netflow/setconfig:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/netflow/status:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/networkinsight/export/{provider}/{from_date}/{to_date}/{resolution}:
    get:
      parameters:
        - in: path
          name: provider
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: from_date
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: to_date
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: resolution
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /diagnostics/networkinsight/get_interfaces:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/networkinsight/get_metadata:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/networkinsight/get_protocols:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/networkinsight/get_services:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/networkinsight/timeserie/{provider}/{measure}/{from_date}/{to_date}/{resolution}/{field}/{emulation}:
    get:
      parameters:
        - in: path
          name: provider
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: measure
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: from_date
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: to_date
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: resolution
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: field
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: emulation
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /diagnostics/networkinsight/top/{provider}/{from_date}/{to_date}/{field}/{measure}/{max_hits}:
    get:
      parameters:
        - in: path
          name: provider
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: from_date
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: to_date
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: field
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: measure
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: max_hits
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /diagnostics/packet_capture/download/{jobid}:
    get:
      parameters:
        - in: path
          name: jobid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /diagnostics/packet_capture/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Diagnostics.PacketCapture'}
                type: object
          description: ""
  /diagnostics/packet_capture/mac_info/{macaddr}:
    get:
      parameters:
        - in: path
          name: macaddr
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /diagnostics/packet_capture/remove/{jobid}:
    post:
      parameters:
        - in: path
          name: jobid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /diagnostics/packet_capture/search_jobs:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /diagnostics/packet_capture/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Diagnostics.PacketCapture'}
              type: object
      responses:
        "200": {description: ""}
  /diagnostics/packet_capture/start/{jobid}:
    post:
      parameters:
        - in: path
          name: jobid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /diagnostics/packet_capture/stop/{jobid}:
    post:
      parameters:
        - in: path
          name: jobid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /diagnostics/packet_capture/view/{jobid}/{detail}:
    get:
      parameters:
        - in: path
          name: jobid
          required: true
          schema: {type: string}
        - in: path
          name: detail
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /diagnostics/ping/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Diagnostics.Ping'}
                type: object
          description: ""
  /diagnostics/ping/remove/{jobid}:
    post:
      parameters:
        - in: path
          name: jobid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /diagnostics/ping/search_jobs:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /diagnostics/ping/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Diagnostics.Ping'}
              type: object
      responses:
        "200": {description: ""}
  /diagnostics/ping/start/{jobid}:
    post:
      parameters:
        - in: path
          name: jobid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /diagnostics/ping/stop/{jobid}:
    post:
      parameters:
        - in: path
          name: jobid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /diagnostics/portprobe/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Diagnostics.Portprobe'}
                type: object
          description: ""
  /diagnostics/portprobe/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Diagnostics.Portprobe'}
              type: object
      responses:
        "200": {description: ""}
  /diagnostics/proofpoint_et/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /diagnostics/system/memory:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/system/system_disk:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/system/system_information:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/system/system_mbuf:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/system/system_resources:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/system/system_swap:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/system/system_temperature:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/system/system_time:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/systemhealth/export_as_c_s_v/{rrd}/{detail}:
    get:
      parameters:
        - in: path
          name: rrd
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: detail
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /diagnostics/systemhealth/get_interfaces:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/systemhealth/get_rrd_list:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/systemhealth/get_system_health/{rrd}/{detail}:
    get:
      parameters:
        - in: path
          name: rrd
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: detail
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /diagnostics/traceroute/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Diagnostics.Traceroute'}
                type: object
          description: ""
  /diagnostics/traceroute/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Diagnostics.Traceroute'}
              type: object
      responses:
        "200": {description: ""}
  /diagnostics/traffic/interface:
    get:
      responses:
        "200": {description: ""}
  /diagnostics/traffic/stream/{poll_interval}:
    get:
      parameters:
        - in: path
          name: poll_interval
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /diagnostics/traffic/top/{interfaces}:
    get:
      parameters:
        - in: path
          name: interfaces
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /dmidecode/service/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/cloak/add_cloak:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnscryptproxy.Cloak.cloaks.cloak'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/cloak/del_cloak/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/cloak/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/cloak/get_cloak/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Dnscryptproxy.Cloak.cloaks.cloak'}
                type: object
          description: ""
      x-plugin: true
  /dnscryptproxy/cloak/search_cloak:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Dnscryptproxy.Cloak.cloaks.cloak'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /dnscryptproxy/cloak/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/cloak/set_cloak/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnscryptproxy.Cloak.cloaks.cloak'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/cloak/toggle_cloak/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/dnsbl/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Dnscryptproxy.Dnsbl'}
                type: object
          description: ""
      x-plugin: true
  /dnscryptproxy/dnsbl/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnscryptproxy.Dnsbl'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/forward/add_forward:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnscryptproxy.Forward.forwards.forward'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/forward/del_forward/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/forward/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/forward/get_forward/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Dnscryptproxy.Forward.forwards.forward'}
                type: object
          description: ""
      x-plugin: true
  /dnscryptproxy/forward/search_forward:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Dnscryptproxy.Forward.forwards.forward'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /dnscryptproxy/forward/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/forward/set_forward/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnscryptproxy.Forward.forwards.forward'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/forward/toggle_forward/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Dnscryptproxy.General'}
                type: object
          description: ""
      x-plugin: true
  /dnscryptproxy/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnscryptproxy.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/server/add_server:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnscryptproxy.Server.servers.server'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/server/del_server/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/server/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/server/get_server/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Dnscryptproxy.Server.servers.server'}
                type: object
          description: ""
      x-plugin: true
  /dnscryptproxy/server/search_server:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Dnscryptproxy.Server.servers.server'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /dnscryptproxy/server/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/server/set_server/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnscryptproxy.Server.servers.server'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/server/toggle_server/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/service/dnsbl:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/whitelist/add_whitelist:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnscryptproxy.Whitelist.whitelists.whitelist'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/whitelist/del_whitelist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/whitelist/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/whitelist/get_whitelist/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Dnscryptproxy.Whitelist.whitelists.whitelist'}
                type: object
          description: ""
      x-plugin: true
  /dnscryptproxy/whitelist/search_whitelist:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Dnscryptproxy.Whitelist.whitelists.whitelist'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /dnscryptproxy/whitelist/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/whitelist/set_whitelist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnscryptproxy.Whitelist.whitelists.whitelist'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnscryptproxy/whitelist/toggle_whitelist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /dnsmasq/leases/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /dnsmasq/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /dnsmasq/service/restart:
    post:
      responses:
        "200": {description: ""}
  /dnsmasq/service/start:
    post:
      responses:
        "200": {description: ""}
  /dnsmasq/service/status:
    get:
      responses:
        "200": {description: ""}
  /dnsmasq/service/stop:
    post:
      responses:
        "200": {description: ""}
  /dnsmasq/settings/add_boot:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.dhcp_boot'}
              type: object
      responses:
        "200": {description: ""}
  /dnsmasq/settings/add_domain:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.domainoverrides'}
              type: object
      responses:
        "200": {description: ""}
  /dnsmasq/settings/add_host:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.hosts'}
              type: object
      responses:
        "200": {description: ""}
  /dnsmasq/settings/add_option:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.dhcp_options'}
              type: object
      responses:
        "200": {description: ""}
  /dnsmasq/settings/add_range:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.dhcp_ranges'}
              type: object
      responses:
        "200": {description: ""}
  /dnsmasq/settings/add_tag:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.dhcp_tags'}
              type: object
      responses:
        "200": {description: ""}
  /dnsmasq/settings/del_boot/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /dnsmasq/settings/del_domain/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /dnsmasq/settings/del_host/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /dnsmasq/settings/del_option/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /dnsmasq/settings/del_range/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /dnsmasq/settings/del_tag/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /dnsmasq/settings/download_hosts:
    get:
      responses:
        "200": {description: ""}
  /dnsmasq/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq'}
                type: object
          description: ""
  /dnsmasq/settings/get_boot/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.dhcp_boot'}
                type: object
          description: ""
  /dnsmasq/settings/get_domain/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.domainoverrides'}
                type: object
          description: ""
  /dnsmasq/settings/get_host/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.hosts'}
                type: object
          description: ""
  /dnsmasq/settings/get_option/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.dhcp_options'}
                type: object
          description: ""
  /dnsmasq/settings/get_range/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.dhcp_ranges'}
                type: object
          description: ""
  /dnsmasq/settings/get_tag/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.dhcp_tags'}
                type: object
          description: ""
  /dnsmasq/settings/get_tag_list:
    get:
      responses:
        "200": {description: ""}
  /dnsmasq/settings/search_boot:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.dhcp_boot'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /dnsmasq/settings/search_domain:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.domainoverrides'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /dnsmasq/settings/search_host:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.hosts'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /dnsmasq/settings/search_option:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.dhcp_options'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /dnsmasq/settings/search_range:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.dhcp_ranges'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /dnsmasq/settings/search_tag:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.dhcp_tags'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /dnsmasq/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq'}
              type: object
      responses:
        "200": {description: ""}
  /dnsmasq/settings/set_boot/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.dhcp_boot'}
              type: object
      responses:
        "200": {description: ""}
  /dnsmasq/settings/set_domain/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.domainoverrides'}
              type: object
      responses:
        "200": {description: ""}
  /dnsmasq/settings/set_host/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.hosts'}
              type: object
      responses:
        "200": {description: ""}
  /dnsmasq/settings/set_option/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.dhcp_options'}
              type: object
      responses:
        "200": {description: ""}
  /dnsmasq/settings/set_range/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.dhcp_ranges'}
              type: object
      responses:
        "200": {description: ""}
  /dnsmasq/settings/set_tag/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Dnsmasq.Dnsmasq.dhcp_tags'}
              type: object
      responses:
        "200": {description: ""}
  /dnsmasq/settings/upload_hosts:
    post:
      responses:
        "200": {description: ""}
  /dyndns/accounts/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/DynDNS.DynDNS.accounts.account'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /dyndns/accounts/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /dyndns/accounts/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/DynDNS.DynDNS'}
                type: object
          description: ""
      x-plugin: true
  /dyndns/accounts/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/DynDNS.DynDNS.accounts.account'}
                type: object
          description: ""
      x-plugin: true
  /dyndns/accounts/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/DynDNS.DynDNS.accounts.account'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /dyndns/accounts/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/DynDNS.DynDNS'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /dyndns/accounts/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/DynDNS.DynDNS.accounts.account'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /dyndns/accounts/toggle_item/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /dyndns/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dyndns/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dyndns/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dyndns/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dyndns/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /dyndns/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/DynDNS.DynDNS'}
                type: object
          description: ""
      x-plugin: true
  /dyndns/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/DynDNS.DynDNS'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /firewall/alias/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.Alias.aliases.alias'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/alias/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/alias/export:
    post:
      responses:
        "200": {description: ""}
  /firewall/alias/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Firewall.Alias'}
                type: object
          description: ""
  /firewall/alias/get_alias_u_u_i_d/{name}:
    get:
      parameters:
        - in: path
          name: name
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/alias/get_geo_i_p:
    get:
      responses:
        "200": {description: ""}
  /firewall/alias/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Firewall.Alias.aliases.alias'}
                type: object
          description: ""
  /firewall/alias/get_table_size:
    get:
      responses:
        "200": {description: ""}
  /firewall/alias/import:
    post:
      responses:
        "200": {description: ""}
  /firewall/alias/list_categories:
    get:
      responses:
        "200": {description: ""}
  /firewall/alias/list_countries:
    get:
      responses:
        "200": {description: ""}
  /firewall/alias/list_network_aliases:
    get:
      responses:
        "200": {description: ""}
  /firewall/alias/list_user_groups:
    get:
      responses:
        "200": {description: ""}
  /firewall/alias/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /firewall/alias/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Firewall.Alias.aliases.alias'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /firewall/alias/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.Alias'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/alias/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.Alias.aliases.alias'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/alias/toggle_item/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /firewall/alias/update/{action}:
    post:
      parameters:
        - in: path
          name: action
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /firewall/alias_util/add/{alias}:
    post:
      parameters:
        - in: path
          name: alias
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/alias_util/aliases:
    get:
      responses:
        "200": {description: ""}
  /firewall/alias_util/delete/{alias}:
    post:
      parameters:
        - in: path
          name: alias
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/alias_util/find_references:
    post:
      responses:
        "200": {description: ""}
  /firewall/alias_util/flush/{alias}:
    post:
      parameters:
        - in: path
          name: alias
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/alias_util/list/{alias}:
    get:
      parameters:
        - in: path
          name: alias
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/category/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.Category.categories.category'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/category/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/category/download:
    get:
      responses:
        "200": {description: ""}
  /firewall/category/get:
    get:
      responses:
        "200": {description: ""}
  /firewall/category/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Firewall.Category.categories.category'}
                type: object
          description: ""
  /firewall/category/search_item/{add_empty}:
    post:
      parameters:
        - in: path
          name: add_empty
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Firewall.Category.categories.category'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /firewall/category/set:
    post:
      responses:
        "200": {description: ""}
  /firewall/category/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.Category.categories.category'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/category/upload:
    post:
      responses:
        "200": {description: ""}
  /firewall/d_nat/add_rule:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.DNat.rule'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/d_nat/apply:
    post:
      responses:
        "200": {description: ""}
  /firewall/d_nat/del_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/d_nat/get:
    get:
      responses:
        "200": {description: ""}
  /firewall/d_nat/get_rule/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Firewall.DNat.rule'}
                type: object
          description: ""
  /firewall/d_nat/list_categories:
    get:
      responses:
        "200": {description: ""}
  /firewall/d_nat/list_network_select_options:
    get:
      responses:
        "200": {description: ""}
  /firewall/d_nat/list_port_select_options:
    get:
      responses:
        "200": {description: ""}
  /firewall/d_nat/move_rule_before/{selected_uuid}/{target_uuid}:
    get:
      parameters:
        - in: path
          name: selected_uuid
          required: true
          schema: {type: string}
        - in: path
          name: target_uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/d_nat/search_rule:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Firewall.DNat.rule'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /firewall/d_nat/set:
    post:
      responses:
        "200": {description: ""}
  /firewall/d_nat/set_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.DNat.rule'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/d_nat/toggle_rule/{uuid}/{disabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: disabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /firewall/d_nat/toggle_rule_log/{uuid}/{log}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: log
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/filter/add_rule:
    post:
      responses:
        "200": {description: ""}
  /firewall/filter/apply:
    post:
      responses:
        "200": {description: ""}
  /firewall/filter/del_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/filter/download_rules:
    get:
      responses:
        "200": {description: ""}
  /firewall/filter/flush_inspect_cache:
    post:
      responses:
        "200": {description: ""}
  /firewall/filter/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Firewall.Filter'}
                type: object
          description: ""
  /firewall/filter/get_interface_list:
    get:
      responses:
        "200": {description: ""}
  /firewall/filter/get_rule/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /firewall/filter/list_categories:
    get:
      responses:
        "200": {description: ""}
  /firewall/filter/list_network_select_options:
    get:
      responses:
        "200": {description: ""}
  /firewall/filter/list_port_select_options:
    get:
      responses:
        "200": {description: ""}
  /firewall/filter/move_rule_before/{selected_uuid}/{target_uuid}:
    post:
      parameters:
        - in: path
          name: selected_uuid
          required: true
          schema: {type: string}
        - in: path
          name: target_uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/filter/search_rule:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /firewall/filter/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.Filter'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/filter/set_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/filter/toggle_rule/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /firewall/filter/toggle_rule_log/{uuid}/{log}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: log
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/filter/upload_rules:
    post:
      responses:
        "200": {description: ""}
  /firewall/filter_util/rule_stats:
    get:
      responses:
        "200": {description: ""}
  /firewall/group/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.Group.ifgroupentry'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/group/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/group/get:
    get:
      responses:
        "200": {description: ""}
  /firewall/group/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Firewall.Group.ifgroupentry'}
                type: object
          description: ""
  /firewall/group/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /firewall/group/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Firewall.Group.ifgroupentry'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /firewall/group/set:
    post:
      responses:
        "200": {description: ""}
  /firewall/group/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.Group.ifgroupentry'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/migration/download_rules:
    get:
      responses:
        "200": {description: ""}
  /firewall/migration/flush:
    post:
      responses:
        "200": {description: ""}
  /firewall/npt/add_rule:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.Filter.npt.rule'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/npt/apply:
    post:
      responses:
        "200": {description: ""}
  /firewall/npt/del_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/npt/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Firewall.Filter'}
                type: object
          description: ""
  /firewall/npt/get_rule/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Firewall.Filter.npt.rule'}
                type: object
          description: ""
  /firewall/npt/list_categories:
    get:
      responses:
        "200": {description: ""}
  /firewall/npt/list_network_select_options:
    get:
      responses:
        "200": {description: ""}
  /firewall/npt/list_port_select_options:
    get:
      responses:
        "200": {description: ""}
  /firewall/npt/move_rule_before/{selected_uuid}/{target_uuid}:
    get:
      parameters:
        - in: path
          name: selected_uuid
          required: true
          schema: {type: string}
        - in: path
          name: target_uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/npt/search_rule:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Firewall.Filter.npt.rule'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /firewall/npt/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.Filter'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/npt/set_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.Filter.npt.rule'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/npt/toggle_rule/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /firewall/npt/toggle_rule_log/{uuid}/{log}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: log
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/one_to_one/add_rule:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.Filter.onetoone.rule'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/one_to_one/apply:
    post:
      responses:
        "200": {description: ""}
  /firewall/one_to_one/del_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/one_to_one/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Firewall.Filter'}
                type: object
          description: ""
  /firewall/one_to_one/get_rule/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Firewall.Filter.onetoone.rule'}
                type: object
          description: ""
  /firewall/one_to_one/list_categories:
    get:
      responses:
        "200": {description: ""}
  /firewall/one_to_one/list_network_select_options:
    get:
      responses:
        "200": {description: ""}
  /firewall/one_to_one/list_port_select_options:
    get:
      responses:
        "200": {description: ""}
  /firewall/one_to_one/move_rule_before/{selected_uuid}/{target_uuid}:
    get:
      parameters:
        - in: path
          name: selected_uuid
          required: true
          schema: {type: string}
        - in: path
          name: target_uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/one_to_one/search_rule:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Firewall.Filter.onetoone.rule'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /firewall/one_to_one/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.Filter'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/one_to_one/set_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.Filter.onetoone.rule'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/one_to_one/toggle_rule/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /firewall/one_to_one/toggle_rule_log/{uuid}/{log}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: log
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/source_nat/add_rule:
    post:
      responses:
        "200": {description: ""}
  /firewall/source_nat/apply:
    post:
      responses:
        "200": {description: ""}
  /firewall/source_nat/del_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/source_nat/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Firewall.Filter'}
                type: object
          description: ""
  /firewall/source_nat/get_rule/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /firewall/source_nat/list_categories:
    get:
      responses:
        "200": {description: ""}
  /firewall/source_nat/list_network_select_options:
    get:
      responses:
        "200": {description: ""}
  /firewall/source_nat/list_port_select_options:
    get:
      responses:
        "200": {description: ""}
  /firewall/source_nat/move_rule_before/{selected_uuid}/{target_uuid}:
    get:
      parameters:
        - in: path
          name: selected_uuid
          required: true
          schema: {type: string}
        - in: path
          name: target_uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/source_nat/search_rule:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /firewall/source_nat/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Firewall.Filter'}
              type: object
      responses:
        "200": {description: ""}
  /firewall/source_nat/set_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /firewall/source_nat/toggle_rule/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /firewall/source_nat/toggle_rule_log/{uuid}/{log}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: log
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /freeradius/avpair/add_avpair:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Avpair.avpairs.avpair'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/avpair/del_avpair/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/avpair/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/avpair/get_avpair/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Freeradius.Avpair.avpairs.avpair'}
                type: object
          description: ""
      x-plugin: true
  /freeradius/avpair/search_avpair:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Freeradius.Avpair.avpairs.avpair'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /freeradius/avpair/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/avpair/set_avpair/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Avpair.avpairs.avpair'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/avpair/toggle_avpair/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/client/add_client:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Client.clients.client'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/client/del_client/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/client/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/client/get_client/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Freeradius.Client.clients.client'}
                type: object
          description: ""
      x-plugin: true
  /freeradius/client/search_client:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Freeradius.Client.clients.client'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /freeradius/client/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/client/set_client/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Client.clients.client'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/client/toggle_client/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/dhcp/add_dhcp:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Dhcp.dhcps.dhcp'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/dhcp/del_dhcp/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/dhcp/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/dhcp/get_dhcp/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Freeradius.Dhcp.dhcps.dhcp'}
                type: object
          description: ""
      x-plugin: true
  /freeradius/dhcp/search_dhcp:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Freeradius.Dhcp.dhcps.dhcp'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /freeradius/dhcp/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/dhcp/set_dhcp/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Dhcp.dhcps.dhcp'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/dhcp/toggle_dhcp/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/eap/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/eap/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/general/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/general/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/ldap/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Freeradius.Ldap'}
                type: object
          description: ""
      x-plugin: true
  /freeradius/ldap/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Ldap'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/ldapgroup/add_ldapgroup:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Ldapgroup.ldapgroups.ldapgroup'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/ldapgroup/del_ldapgroup/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/ldapgroup/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/ldapgroup/get_ldapgroup/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Freeradius.Ldapgroup.ldapgroups.ldapgroup'}
                type: object
          description: ""
      x-plugin: true
  /freeradius/ldapgroup/search_ldapgroup:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Freeradius.Ldapgroup.ldapgroups.ldapgroup'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /freeradius/ldapgroup/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/ldapgroup/set_ldapgroup/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Ldapgroup.ldapgroups.ldapgroup'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/ldapgroup/toggle_ldapgroup/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/lease/add_lease:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Lease.leases.lease'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/lease/del_lease/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/lease/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/lease/get_lease/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Freeradius.Lease.leases.lease'}
                type: object
          description: ""
      x-plugin: true
  /freeradius/lease/search_lease:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Freeradius.Lease.leases.lease'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /freeradius/lease/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/lease/set_lease/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Lease.leases.lease'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/lease/toggle_lease/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/proxy/add_homeserver:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Proxy.homeservers.homeserver'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/proxy/add_homeserverpool:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Proxy.homeserverpools.homeserverpool'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/proxy/add_realm:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Proxy.realms.realm'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/proxy/del_homeserver/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/proxy/del_homeserverpool/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/proxy/del_realm/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/proxy/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/proxy/get_homeserver/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Freeradius.Proxy.homeservers.homeserver'}
                type: object
          description: ""
      x-plugin: true
  /freeradius/proxy/get_homeserverpool/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Freeradius.Proxy.homeserverpools.homeserverpool'}
                type: object
          description: ""
      x-plugin: true
  /freeradius/proxy/get_realm/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Freeradius.Proxy.realms.realm'}
                type: object
          description: ""
      x-plugin: true
  /freeradius/proxy/search_homeserver:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Freeradius.Proxy.homeservers.homeserver'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /freeradius/proxy/search_homeserverpool:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Freeradius.Proxy.homeserverpools.homeserverpool'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /freeradius/proxy/search_realm:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Freeradius.Proxy.realms.realm'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /freeradius/proxy/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/proxy/set_homeserver/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Proxy.homeservers.homeserver'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/proxy/set_homeserverpool/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Proxy.homeserverpools.homeserverpool'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/proxy/set_realm/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.Proxy.realms.realm'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/proxy/toggle_homeserver/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/proxy/toggle_homeserverpool/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/proxy/toggle_realm/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/user/add_user:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.User.users.user'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/user/del_user/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/user/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/user/get_user/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Freeradius.User.users.user'}
                type: object
          description: ""
      x-plugin: true
  /freeradius/user/search_user:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Freeradius.User.users.user'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /freeradius/user/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/user/set_user/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Freeradius.User.users.user'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /freeradius/user/toggle_user/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /ftpproxy/service/config:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ftpproxy/service/reload:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ftpproxy/service/restart/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /ftpproxy/service/start/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /ftpproxy/service/status/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /ftpproxy/service/stop/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /ftpproxy/settings/add_proxy:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ftpproxy/settings/del_proxy/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /ftpproxy/settings/get_proxy/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /ftpproxy/settings/search_proxy:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /ftpproxy/settings/set_proxy/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /ftpproxy/settings/toggle_proxy/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /gridexample/service/reconfigure:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /gridexample/settings/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/GridExample.GridExample.addresses.address'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /gridexample/settings/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /gridexample/settings/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /gridexample/settings/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/GridExample.GridExample.addresses.address'}
                type: object
          description: ""
      x-plugin: true
  /gridexample/settings/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/GridExample.GridExample.addresses.address'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /gridexample/settings/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /gridexample/settings/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/GridExample.GridExample.addresses.address'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /gridexample/settings/toggle_item/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/export/config:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/export/diff:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/export/download/{type}:
    get:
      parameters:
        - in: path
          name: type
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/maintenance/cert_actions:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/maintenance/cert_diff:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/maintenance/cert_sync:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/maintenance/cert_sync_bulk:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/maintenance/fetch_cron_integration:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/maintenance/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/maintenance/search_certificate_diff:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/maintenance/search_server:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/HAProxy.HAProxy.servers.server'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /haproxy/maintenance/server_state:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/maintenance/server_state_bulk:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/maintenance/server_weight:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/maintenance/server_weight_bulk:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/maintenance/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/service/configtest:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/add_acl:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.acls.acl'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/add_action:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.actions.action'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/add_backend:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.backends.backend'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/add_cpu:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.cpus.cpu'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/add_errorfile:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.errorfiles.errorfile'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/add_fcgi:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.fcgis.fcgi'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/add_frontend:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.frontends.frontend'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/add_group:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.groups.group'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/add_healthcheck:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.healthchecks.healthcheck'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/add_lua:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.luas.lua'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/add_mapfile:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.mapfiles.mapfile'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/add_server:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.servers.server'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/add_user:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.users.user'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/addmailer:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.mailers.mailer'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/addresolver:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.resolvers.resolver'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/del_acl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/del_action/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/del_backend/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/del_cpu/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/del_errorfile/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/del_fcgi/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/del_frontend/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/del_group/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/del_healthcheck/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/del_lua/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/del_mapfile/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/del_server/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/del_user/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/delmailer/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/delresolver/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/get_acl/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.acls.acl'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/get_action/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.actions.action'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/get_backend/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.backends.backend'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/get_cpu/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.cpus.cpu'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/get_errorfile/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.errorfiles.errorfile'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/get_fcgi/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.fcgis.fcgi'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/get_frontend/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.frontends.frontend'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/get_group/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.groups.group'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/get_healthcheck/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.healthchecks.healthcheck'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/get_lua/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.luas.lua'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/get_mapfile/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.mapfiles.mapfile'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/get_server/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.servers.server'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/get_user/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.users.user'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/getmailer/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.mailers.mailer'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/getresolver/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.resolvers.resolver'}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/search_acls:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/HAProxy.HAProxy.acls.acl'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/search_actions:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/HAProxy.HAProxy.actions.action'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/search_backends:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/HAProxy.HAProxy.backends.backend'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/search_cpus:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/HAProxy.HAProxy.cpus.cpu'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/search_errorfiles:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/HAProxy.HAProxy.errorfiles.errorfile'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/search_fcgis:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/HAProxy.HAProxy.fcgis.fcgi'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/search_frontends:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/HAProxy.HAProxy.frontends.frontend'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/search_groups:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/HAProxy.HAProxy.groups.group'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/search_healthchecks:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/HAProxy.HAProxy.healthchecks.healthcheck'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/search_luas:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/HAProxy.HAProxy.luas.lua'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/search_mapfiles:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/HAProxy.HAProxy.mapfiles.mapfile'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/search_servers:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/HAProxy.HAProxy.servers.server'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/search_users:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/HAProxy.HAProxy.users.user'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/searchmailers:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/HAProxy.HAProxy.mailers.mailer'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/searchresolvers:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/HAProxy.HAProxy.resolvers.resolver'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /haproxy/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/set_acl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.acls.acl'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/set_action/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.actions.action'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/set_backend/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.backends.backend'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/set_cpu/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.cpus.cpu'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/set_errorfile/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.errorfiles.errorfile'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/set_fcgi/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.fcgis.fcgi'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/set_frontend/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.frontends.frontend'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/set_group/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.groups.group'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/set_healthcheck/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.healthchecks.healthcheck'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/set_lua/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.luas.lua'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/set_mapfile/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.mapfiles.mapfile'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/set_server/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.servers.server'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/set_user/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.users.user'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/setmailer/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.mailers.mailer'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/setresolver/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HAProxy.HAProxy.resolvers.resolver'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/toggle_backend/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/toggle_cpu/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/toggle_frontend/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/toggle_group/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/toggle_lua/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/toggle_server/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/toggle_user/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/togglemailer/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/settings/toggleresolver/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/statistics/counters:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/statistics/info:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /haproxy/statistics/tables:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /helloworld/service/reload:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /helloworld/service/test:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /helloworld/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/HelloWorld.HelloWorld'}
                type: object
          description: ""
      x-plugin: true
  /helloworld/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/HelloWorld.HelloWorld'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /hostdiscovery/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /hostdiscovery/service/restart:
    post:
      responses:
        "200": {description: ""}
  /hostdiscovery/service/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /hostdiscovery/service/start:
    post:
      responses:
        "200": {description: ""}
  /hostdiscovery/service/status:
    get:
      responses:
        "200": {description: ""}
  /hostdiscovery/service/stop:
    post:
      responses:
        "200": {description: ""}
  /hostdiscovery/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Hostdiscovery.Hostwatch'}
                type: object
          description: ""
  /hostdiscovery/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Hostdiscovery.Hostwatch'}
              type: object
      responses:
        "200": {description: ""}
  /hwprobe/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Hwprobe.General'}
                type: object
          description: ""
      x-plugin: true
  /hwprobe/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Hwprobe.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /hwprobe/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /hwprobe/service/report:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /hwprobe/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /hwprobe/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /hwprobe/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /hwprobe/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ids/service/drop_alert_log:
    post:
      responses:
        "200": {description: ""}
  /ids/service/get_alert_info/{alertId}/{fileid}:
    get:
      parameters:
        - in: path
          name: alertId
          required: true
          schema: {type: string}
        - in: path
          name: fileid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ids/service/get_alert_logs:
    get:
      responses:
        "200": {description: ""}
  /ids/service/query_alerts:
    post:
      responses:
        "200": {description: ""}
  /ids/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /ids/service/reload_rules:
    post:
      responses:
        "200": {description: ""}
  /ids/service/restart:
    post:
      responses:
        "200": {description: ""}
  /ids/service/start:
    post:
      responses:
        "200": {description: ""}
  /ids/service/status:
    get:
      responses:
        "200": {description: ""}
  /ids/service/stop:
    post:
      responses:
        "200": {description: ""}
  /ids/service/update_rules/{wait}:
    post:
      parameters:
        - in: path
          name: wait
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ids/settings/add_policy:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IDS.IDS.policies.policy'}
              type: object
      responses:
        "200": {description: ""}
  /ids/settings/add_policy_rule:
    post:
      responses:
        "200": {description: ""}
  /ids/settings/add_user_rule:
    post:
      responses:
        "200": {description: ""}
  /ids/settings/check_policy_rule:
    get:
      responses:
        "200": {description: ""}
  /ids/settings/del_policy/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ids/settings/del_policy_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ids/settings/del_user_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ids/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/IDS.IDS'}
                type: object
          description: ""
  /ids/settings/get_policy/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/IDS.IDS.policies.policy'}
                type: object
          description: ""
  /ids/settings/get_policy_rule/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ids/settings/get_rule_info/{sid}:
    get:
      parameters:
        - in: path
          name: sid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ids/settings/get_ruleset/{id}:
    get:
      parameters:
        - in: path
          name: id
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ids/settings/get_rulesetproperties:
    get:
      responses:
        "200": {description: ""}
  /ids/settings/get_user_rule/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ids/settings/list_rule_metadata:
    get:
      responses:
        "200": {description: ""}
  /ids/settings/list_rulesets:
    get:
      responses:
        "200": {description: ""}
  /ids/settings/search_installed_rules:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /ids/settings/search_policy:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/IDS.IDS.policies.policy'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /ids/settings/search_policy_rule:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /ids/settings/search_user_rule:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /ids/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IDS.IDS'}
              type: object
      responses:
        "200": {description: ""}
  /ids/settings/set_policy/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IDS.IDS.policies.policy'}
              type: object
      responses:
        "200": {description: ""}
  /ids/settings/set_policy_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ids/settings/set_rule/{sid}:
    post:
      parameters:
        - in: path
          name: sid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ids/settings/set_ruleset/{filename}:
    post:
      parameters:
        - in: path
          name: filename
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ids/settings/set_rulesetproperties:
    post:
      responses:
        "200": {description: ""}
  /ids/settings/set_user_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ids/settings/toggle_policy/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ids/settings/toggle_policy_rule/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ids/settings/toggle_rule/{sids}/{enabled}:
    post:
      parameters:
        - in: path
          name: sids
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ids/settings/toggle_ruleset/{filenames}/{enabled}:
    post:
      parameters:
        - in: path
          name: filenames
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ids/settings/toggle_user_rule/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /interfaces/bridge_settings/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Bridge.bridged'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/bridge_settings/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /interfaces/bridge_settings/get:
    get:
      responses:
        "200": {description: ""}
  /interfaces/bridge_settings/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Interfaces.Bridge.bridged'}
                type: object
          description: ""
  /interfaces/bridge_settings/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /interfaces/bridge_settings/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Interfaces.Bridge.bridged'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /interfaces/bridge_settings/set:
    post:
      responses:
        "200": {description: ""}
  /interfaces/bridge_settings/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Bridge.bridged'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/gif_settings/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Gif.gif'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/gif_settings/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /interfaces/gif_settings/get:
    get:
      responses:
        "200": {description: ""}
  /interfaces/gif_settings/get_if_options:
    get:
      responses:
        "200": {description: ""}
  /interfaces/gif_settings/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Interfaces.Gif.gif'}
                type: object
          description: ""
  /interfaces/gif_settings/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /interfaces/gif_settings/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Interfaces.Gif.gif'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /interfaces/gif_settings/set:
    post:
      responses:
        "200": {description: ""}
  /interfaces/gif_settings/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Gif.gif'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/gre_settings/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Gre.gre'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/gre_settings/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /interfaces/gre_settings/get:
    get:
      responses:
        "200": {description: ""}
  /interfaces/gre_settings/get_if_options:
    get:
      responses:
        "200": {description: ""}
  /interfaces/gre_settings/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Interfaces.Gre.gre'}
                type: object
          description: ""
  /interfaces/gre_settings/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /interfaces/gre_settings/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Interfaces.Gre.gre'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /interfaces/gre_settings/set:
    post:
      responses:
        "200": {description: ""}
  /interfaces/gre_settings/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Gre.gre'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/lagg_settings/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Lagg.lagg'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/lagg_settings/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /interfaces/lagg_settings/get:
    get:
      responses:
        "200": {description: ""}
  /interfaces/lagg_settings/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Interfaces.Lagg.lagg'}
                type: object
          description: ""
  /interfaces/lagg_settings/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /interfaces/lagg_settings/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Interfaces.Lagg.lagg'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /interfaces/lagg_settings/set:
    post:
      responses:
        "200": {description: ""}
  /interfaces/lagg_settings/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Lagg.lagg'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/loopback_settings/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Loopback.loopback'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/loopback_settings/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /interfaces/loopback_settings/get:
    get:
      responses:
        "200": {description: ""}
  /interfaces/loopback_settings/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Interfaces.Loopback.loopback'}
                type: object
          description: ""
  /interfaces/loopback_settings/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /interfaces/loopback_settings/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Interfaces.Loopback.loopback'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /interfaces/loopback_settings/set:
    post:
      responses:
        "200": {description: ""}
  /interfaces/loopback_settings/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Loopback.loopback'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/neighbor_settings/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Neighbor.neighbor'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/neighbor_settings/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /interfaces/neighbor_settings/get:
    get:
      responses:
        "200": {description: ""}
  /interfaces/neighbor_settings/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Interfaces.Neighbor.neighbor'}
                type: object
          description: ""
  /interfaces/neighbor_settings/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /interfaces/neighbor_settings/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Interfaces.Neighbor.neighbor'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /interfaces/neighbor_settings/set:
    post:
      responses:
        "200": {description: ""}
  /interfaces/neighbor_settings/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Neighbor.neighbor'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/overview/export:
    get:
      responses:
        "200": {description: ""}
  /interfaces/overview/get_interface/{if}:
    get:
      parameters:
        - in: path
          name: if
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /interfaces/overview/interfaces_info/{details}:
    get:
      parameters:
        - in: path
          name: details
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /interfaces/overview/reload_interface/{identifier}:
    post:
      parameters:
        - in: path
          name: identifier
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /interfaces/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Interfaces.Settings'}
                type: object
          description: ""
  /interfaces/settings/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /interfaces/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Settings'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/vip_settings/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Vip.vip'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/vip_settings/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /interfaces/vip_settings/get:
    get:
      responses:
        "200": {description: ""}
  /interfaces/vip_settings/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Interfaces.Vip.vip'}
                type: object
          description: ""
  /interfaces/vip_settings/get_unused_vhid:
    get:
      responses:
        "200": {description: ""}
  /interfaces/vip_settings/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /interfaces/vip_settings/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Interfaces.Vip.vip'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /interfaces/vip_settings/set:
    post:
      responses:
        "200": {description: ""}
  /interfaces/vip_settings/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Vip.vip'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/vlan_settings/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Vlan.vlan'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/vlan_settings/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /interfaces/vlan_settings/get:
    get:
      responses:
        "200": {description: ""}
  /interfaces/vlan_settings/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Interfaces.Vlan.vlan'}
                type: object
          description: ""
  /interfaces/vlan_settings/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /interfaces/vlan_settings/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Interfaces.Vlan.vlan'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /interfaces/vlan_settings/set:
    post:
      responses:
        "200": {description: ""}
  /interfaces/vlan_settings/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.Vlan.vlan'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/vxlan_settings/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.VxLan.vxlan'}
              type: object
      responses:
        "200": {description: ""}
  /interfaces/vxlan_settings/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /interfaces/vxlan_settings/get:
    get:
      responses:
        "200": {description: ""}
  /interfaces/vxlan_settings/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Interfaces.VxLan.vxlan'}
                type: object
          description: ""
  /interfaces/vxlan_settings/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /interfaces/vxlan_settings/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Interfaces.VxLan.vxlan'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /interfaces/vxlan_settings/set:
    post:
      responses:
        "200": {description: ""}
  /interfaces/vxlan_settings/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Interfaces.VxLan.vxlan'}
              type: object
      responses:
        "200": {description: ""}
  /iperf/instance/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/iperf.FakeInstance'}
                type: object
          description: ""
      x-plugin: true
  /iperf/instance/query:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /iperf/instance/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/iperf.FakeInstance'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /iperf/service/restart:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /iperf/service/start:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /iperf/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /iperf/service/stop:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ipsec/connections/add_child:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.Swanctl.children.child'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/connections/add_connection:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.Swanctl.Connections.Connection'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/connections/add_local:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.Swanctl.locals.local'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/connections/add_remote:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.Swanctl.remotes.remote'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/connections/connection_exists/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ipsec/connections/del_child/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ipsec/connections/del_connection/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ipsec/connections/del_local/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ipsec/connections/del_remote/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ipsec/connections/get:
    get:
      responses:
        "200": {description: ""}
  /ipsec/connections/get_child/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/IPsec.Swanctl.children.child'}
                type: object
          description: ""
  /ipsec/connections/get_connection/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/IPsec.Swanctl.Connections.Connection'}
                type: object
          description: ""
  /ipsec/connections/get_local/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/IPsec.Swanctl.locals.local'}
                type: object
          description: ""
  /ipsec/connections/get_remote/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/IPsec.Swanctl.remotes.remote'}
                type: object
          description: ""
  /ipsec/connections/is_enabled:
    get:
      responses:
        "200": {description: ""}
  /ipsec/connections/search_child:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/IPsec.Swanctl.children.child'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /ipsec/connections/search_connection:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/IPsec.Swanctl.Connections.Connection'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /ipsec/connections/search_local:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/IPsec.Swanctl.locals.local'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /ipsec/connections/search_remote:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/IPsec.Swanctl.remotes.remote'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /ipsec/connections/set:
    post:
      responses:
        "200": {description: ""}
  /ipsec/connections/set_child/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.Swanctl.children.child'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/connections/set_connection/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.Swanctl.Connections.Connection'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/connections/set_local/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.Swanctl.locals.local'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/connections/set_remote/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.Swanctl.remotes.remote'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/connections/swanctl:
    get:
      responses:
        "200": {description: ""}
  /ipsec/connections/toggle/{enabled}:
    post:
      parameters:
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/connections/toggle_child/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/connections/toggle_connection/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/connections/toggle_local/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/connections/toggle_remote/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/key_pairs/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.IPsec.keyPairs.keyPair'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/key_pairs/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ipsec/key_pairs/gen_key_pair/{type}/{size}:
    get:
      parameters:
        - in: path
          name: type
          required: true
          schema: {type: string}
        - in: path
          name: size
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/key_pairs/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/IPsec.IPsec'}
                type: object
          description: ""
  /ipsec/key_pairs/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/IPsec.IPsec.keyPairs.keyPair'}
                type: object
          description: ""
  /ipsec/key_pairs/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/IPsec.IPsec.keyPairs.keyPair'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /ipsec/key_pairs/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.IPsec'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/key_pairs/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.IPsec.keyPairs.keyPair'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/leases/pools:
    get:
      responses:
        "200": {description: ""}
  /ipsec/leases/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /ipsec/legacy_subsystem/apply_config:
    post:
      responses:
        "200": {description: ""}
  /ipsec/legacy_subsystem/status:
    get:
      responses:
        "200": {description: ""}
  /ipsec/manual_spd/add:
    post:
      responses:
        "200": {description: ""}
  /ipsec/manual_spd/del/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ipsec/manual_spd/get/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/manual_spd/search:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /ipsec/manual_spd/set/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/manual_spd/toggle/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/pools/add:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.Swanctl.Pools.Pool'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/pools/del/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ipsec/pools/get/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/pools/search:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/IPsec.Swanctl.Pools.Pool'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /ipsec/pools/set/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/pools/toggle/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/pre_shared_keys/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.IPsec.preSharedKeys.preSharedKey'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/pre_shared_keys/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ipsec/pre_shared_keys/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/IPsec.IPsec'}
                type: object
          description: ""
  /ipsec/pre_shared_keys/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/IPsec.IPsec.preSharedKeys.preSharedKey'}
                type: object
          description: ""
  /ipsec/pre_shared_keys/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/IPsec.IPsec.preSharedKeys.preSharedKey'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /ipsec/pre_shared_keys/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.IPsec'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/pre_shared_keys/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.IPsec.preSharedKeys.preSharedKey'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/sad/delete/{id}:
    post:
      parameters:
        - in: path
          name: id
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ipsec/sad/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /ipsec/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /ipsec/service/restart:
    post:
      responses:
        "200": {description: ""}
  /ipsec/service/start:
    post:
      responses:
        "200": {description: ""}
  /ipsec/service/status:
    get:
      responses:
        "200": {description: ""}
  /ipsec/service/stop:
    post:
      responses:
        "200": {description: ""}
  /ipsec/sessions/connect/{id}:
    post:
      parameters:
        - in: path
          name: id
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ipsec/sessions/disconnect/{id}:
    post:
      parameters:
        - in: path
          name: id
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ipsec/sessions/search_phase1:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /ipsec/sessions/search_phase2:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /ipsec/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/IPsec.IPsec'}
                type: object
          description: ""
  /ipsec/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.IPsec'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/spd/delete/{id}:
    post:
      parameters:
        - in: path
          name: id
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ipsec/spd/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /ipsec/tunnel/del_phase1/{ikeid}:
    post:
      parameters:
        - in: path
          name: ikeid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ipsec/tunnel/del_phase2/{seqid}:
    post:
      parameters:
        - in: path
          name: seqid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ipsec/tunnel/search_phase1:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /ipsec/tunnel/search_phase2:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /ipsec/tunnel/toggle/{enabled}:
    post:
      parameters:
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/tunnel/toggle_phase1/{ikeid}/{enabled}:
    post:
      parameters:
        - in: path
          name: ikeid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/tunnel/toggle_phase2/{seqid}/{enabled}:
    post:
      parameters:
        - in: path
          name: seqid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/vti/add:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/IPsec.Swanctl.VTIs.VTI'}
              type: object
      responses:
        "200": {description: ""}
  /ipsec/vti/del/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /ipsec/vti/get/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/vti/search:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/IPsec.Swanctl.VTIs.VTI'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /ipsec/vti/set/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /ipsec/vti/toggle/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /kea/ctrl_agent/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Kea.KeaCtrlAgent'}
                type: object
          description: ""
  /kea/ctrl_agent/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaCtrlAgent'}
              type: object
      responses:
        "200": {description: ""}
  /kea/ddns/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Kea.KeaDdns'}
                type: object
          description: ""
  /kea/ddns/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDdns'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv4/add_option:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv4.options.option'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv4/add_peer:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv4.ha_peers.peer'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv4/add_reservation:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv4.reservations.reservation'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv4/add_subnet:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv4.subnets.subnet4'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv4/del_option/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /kea/dhcpv4/del_peer/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /kea/dhcpv4/del_reservation/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /kea/dhcpv4/del_subnet/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /kea/dhcpv4/download_reservations:
    get:
      responses:
        "200": {description: ""}
  /kea/dhcpv4/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv4'}
                type: object
          description: ""
  /kea/dhcpv4/get_option/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv4.options.option'}
                type: object
          description: ""
  /kea/dhcpv4/get_peer/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv4.ha_peers.peer'}
                type: object
          description: ""
  /kea/dhcpv4/get_reservation/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv4.reservations.reservation'}
                type: object
          description: ""
  /kea/dhcpv4/get_subnet/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv4.subnets.subnet4'}
                type: object
          description: ""
  /kea/dhcpv4/search_option:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Kea.KeaDhcpv4.options.option'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /kea/dhcpv4/search_peer:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Kea.KeaDhcpv4.ha_peers.peer'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /kea/dhcpv4/search_reservation:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Kea.KeaDhcpv4.reservations.reservation'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /kea/dhcpv4/search_subnet:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Kea.KeaDhcpv4.subnets.subnet4'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /kea/dhcpv4/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv4'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv4/set_option/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv4.options.option'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv4/set_peer/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv4.ha_peers.peer'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv4/set_reservation/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv4.reservations.reservation'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv4/set_subnet/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv4.subnets.subnet4'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv4/upload_reservations:
    post:
      responses:
        "200": {description: ""}
  /kea/dhcpv6/add_option:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6.options.option'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv6/add_pd_pool:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6.pd_pools.pd_pool'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv6/add_peer:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6.ha_peers.peer'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv6/add_reservation:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6.reservations.reservation'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv6/add_subnet:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6.subnets.subnet6'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv6/del_option/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /kea/dhcpv6/del_pd_pool/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /kea/dhcpv6/del_peer/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /kea/dhcpv6/del_reservation/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /kea/dhcpv6/del_subnet/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /kea/dhcpv6/download_reservations:
    get:
      responses:
        "200": {description: ""}
  /kea/dhcpv6/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6'}
                type: object
          description: ""
  /kea/dhcpv6/get_option/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6.options.option'}
                type: object
          description: ""
  /kea/dhcpv6/get_pd_pool/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6.pd_pools.pd_pool'}
                type: object
          description: ""
  /kea/dhcpv6/get_peer/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6.ha_peers.peer'}
                type: object
          description: ""
  /kea/dhcpv6/get_reservation/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6.reservations.reservation'}
                type: object
          description: ""
  /kea/dhcpv6/get_subnet/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6.subnets.subnet6'}
                type: object
          description: ""
  /kea/dhcpv6/search_option:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Kea.KeaDhcpv6.options.option'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /kea/dhcpv6/search_pd_pool:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Kea.KeaDhcpv6.pd_pools.pd_pool'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /kea/dhcpv6/search_peer:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Kea.KeaDhcpv6.ha_peers.peer'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /kea/dhcpv6/search_reservation:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Kea.KeaDhcpv6.reservations.reservation'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /kea/dhcpv6/search_subnet:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Kea.KeaDhcpv6.subnets.subnet6'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /kea/dhcpv6/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv6/set_option/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6.options.option'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv6/set_pd_pool/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6.pd_pools.pd_pool'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv6/set_peer/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6.ha_peers.peer'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv6/set_reservation/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6.reservations.reservation'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv6/set_subnet/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Kea.KeaDhcpv6.subnets.subnet6'}
              type: object
      responses:
        "200": {description: ""}
  /kea/dhcpv6/upload_reservations:
    post:
      responses:
        "200": {description: ""}
  /kea/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /kea/service/restart:
    post:
      responses:
        "200": {description: ""}
  /kea/service/start:
    post:
      responses:
        "200": {description: ""}
  /kea/service/status:
    get:
      responses:
        "200": {description: ""}
  /kea/service/stop:
    post:
      responses:
        "200": {description: ""}
  /lldpd/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Lldpd.General'}
                type: object
          description: ""
      x-plugin: true
  /lldpd/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Lldpd.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /lldpd/service/neighbor:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /lldpd/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /lldpd/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /lldpd/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /lldpd/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /lldpd/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /maltrail/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Maltrail.General'}
                type: object
          description: ""
      x-plugin: true
  /maltrail/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Maltrail.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /maltrail/sensor/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Maltrail.Sensor'}
                type: object
          description: ""
      x-plugin: true
  /maltrail/sensor/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Maltrail.Sensor'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /maltrail/server/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Maltrail.Server'}
                type: object
          description: ""
      x-plugin: true
  /maltrail/server/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Maltrail.Server'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /maltrail/serverservice/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /maltrail/serverservice/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /maltrail/serverservice/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /maltrail/serverservice/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /maltrail/serverservice/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /maltrail/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /maltrail/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /maltrail/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /maltrail/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /maltrail/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /mdnsrepeater/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /mdnsrepeater/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /mdnsrepeater/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /mdnsrepeater/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /mdnsrepeater/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /mdnsrepeater/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/MDNSRepeater.MDNSRepeater'}
                type: object
          description: ""
      x-plugin: true
  /mdnsrepeater/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/MDNSRepeater.MDNSRepeater'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /monit/service/check:
    post:
      responses:
        "200": {description: ""}
  /monit/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /monit/service/restart:
    post:
      responses:
        "200": {description: ""}
  /monit/service/start:
    post:
      responses:
        "200": {description: ""}
  /monit/service/status:
    get:
      responses:
        "200": {description: ""}
  /monit/service/stop:
    post:
      responses:
        "200": {description: ""}
  /monit/settings/add_alert:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Monit.Monit.alert'}
              type: object
      responses:
        "200": {description: ""}
  /monit/settings/add_service:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Monit.Monit.service'}
              type: object
      responses:
        "200": {description: ""}
  /monit/settings/add_test:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Monit.Monit.test'}
              type: object
      responses:
        "200": {description: ""}
  /monit/settings/del_alert/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /monit/settings/del_service/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /monit/settings/del_test/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /monit/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Monit.Monit'}
                type: object
          description: ""
  /monit/settings/get_alert/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Monit.Monit.alert'}
                type: object
          description: ""
  /monit/settings/get_general:
    get:
      responses:
        "200": {description: ""}
  /monit/settings/get_service/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Monit.Monit.service'}
                type: object
          description: ""
  /monit/settings/get_test/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Monit.Monit.test'}
                type: object
          description: ""
  /monit/settings/search_alert:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Monit.Monit.alert'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /monit/settings/search_service:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Monit.Monit.service'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /monit/settings/search_test:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Monit.Monit.test'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /monit/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Monit.Monit'}
              type: object
      responses:
        "200": {description: ""}
  /monit/settings/set_alert/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Monit.Monit.alert'}
              type: object
      responses:
        "200": {description: ""}
  /monit/settings/set_service/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Monit.Monit.service'}
              type: object
      responses:
        "200": {description: ""}
  /monit/settings/set_test/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Monit.Monit.test'}
              type: object
      responses:
        "200": {description: ""}
  /monit/settings/toggle_alert/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /monit/settings/toggle_service/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /monit/status/get/{format}:
    get:
      parameters:
        - in: path
          name: format
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /muninnode/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Muninnode.General'}
                type: object
          description: ""
      x-plugin: true
  /muninnode/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Muninnode.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /muninnode/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /muninnode/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /muninnode/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /muninnode/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /muninnode/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ndpproxy/general/add_alias:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/NdpProxy.NdpProxy.aliases.alias'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /ndpproxy/general/del_alias/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /ndpproxy/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/NdpProxy.NdpProxy'}
                type: object
          description: ""
      x-plugin: true
  /ndpproxy/general/get_alias/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/NdpProxy.NdpProxy.aliases.alias'}
                type: object
          description: ""
      x-plugin: true
  /ndpproxy/general/search_alias:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/NdpProxy.NdpProxy.aliases.alias'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /ndpproxy/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/NdpProxy.NdpProxy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /ndpproxy/general/set_alias/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/NdpProxy.NdpProxy.aliases.alias'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /ndpproxy/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ndpproxy/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ndpproxy/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ndpproxy/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ndpproxy/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ndproxy/general/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ndproxy/general/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ndproxy/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ndproxy/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ndproxy/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ndproxy/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ndproxy/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netbird/authentication/down:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netbird/authentication/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Netbird.Authentication'}
                type: object
          description: ""
      x-plugin: true
  /netbird/authentication/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Netbird.Authentication'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /netbird/authentication/up:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netbird/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netbird/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netbird/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netbird/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netbird/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netbird/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Netbird.Settings'}
                type: object
          description: ""
      x-plugin: true
  /netbird/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Netbird.Settings'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /netbird/settings/sync:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netbird/status/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netbird/status/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netbird/status/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netdata/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Netdata.General'}
                type: object
          description: ""
      x-plugin: true
  /netdata/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Netdata.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /netdata/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netdata/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netdata/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netdata/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netdata/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netsnmp/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Netsnmp.General'}
                type: object
          description: ""
      x-plugin: true
  /netsnmp/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Netsnmp.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /netsnmp/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netsnmp/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netsnmp/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netsnmp/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netsnmp/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netsnmp/user/add_user:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Netsnmp.User.users.user'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /netsnmp/user/del_user/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /netsnmp/user/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netsnmp/user/get_user/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Netsnmp.User.users.user'}
                type: object
          description: ""
      x-plugin: true
  /netsnmp/user/search_user:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Netsnmp.User.users.user'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /netsnmp/user/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /netsnmp/user/set_user/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Netsnmp.User.users.user'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /netsnmp/user/toggle_user/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/bans/delban/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/bans/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx'}
                type: object
          description: ""
      x-plugin: true
  /nginx/bans/searchban:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.ban'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/bans/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/logs/accesses/{uuid}/{fileno}/{page}/{perPage}/{query}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: fileno
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: page
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: perPage
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: query
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/logs/errors/{uuid}/{fileno}/{page}/{perPage}/{query}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: fileno
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: page
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: perPage
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: query
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/logs/streamaccesses/{uuid}/{fileno}/{page}/{perPage}/{query}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: fileno
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: page
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: perPage
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: query
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/logs/streamerrors/{uuid}/{fileno}/{page}/{perPage}/{query}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: fileno
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: page
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: perPage
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: query
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/logs/tls_handshakes:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/service/stop:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/service/vts:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addcache_path:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.cache_path'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addcredential:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.credential'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addcustompolicy:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.custom_policy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/adderrorpage:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.errorpage'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addhttprewrite:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.http_rewrite'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addhttpserver:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.http_server'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addipacl:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.ip_acl'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addlimit_request_connection:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.limit_request_connection'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addlimit_zone:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.limit_zone'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addlocation:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.location'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addnaxsirule:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.naxsi_rule'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addproxy_cache_valid:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.proxy_cache_valid'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addresolver:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.resolver'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addsecurity_header:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.security_header'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addsnifwd:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addstreamserver:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.stream_server'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addsyslog_target:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.syslog_target'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addtls_fingerprint:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.tls_fingerprint'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addupstream:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.upstream'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/addupstreamserver:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.upstream_server'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/adduserlist:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.userlist'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/delcache_path/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/delcredential/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/delcustompolicy/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/delerrorpage/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/delhttprewrite/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/delhttpserver/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/delipacl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/dellimit_request_connection/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/dellimit_zone/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/dellocation/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/delnaxsirule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/delproxy_cache_valid/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/delresolver/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/delsecurity_header/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/delsnifwd/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/delstreamserver/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/delsyslog_target/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/deltls_fingerprint/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/delupstream/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/delupstreamserver/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/deluserlist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/downloadrules:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/getcache_path/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.cache_path'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/getcredential/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.credential'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/getcustompolicy/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.custom_policy'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/geterrorpage/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.errorpage'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/gethttprewrite/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.http_rewrite'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/gethttpserver/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.http_server'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/getipacl/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.ip_acl'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/getlimit_request_connection/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.limit_request_connection'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/getlimit_zone/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.limit_zone'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/getlocation/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.location'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/getnaxsirule/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.naxsi_rule'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/getproxy_cache_valid/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.proxy_cache_valid'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/getresolver/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.resolver'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/getsecurity_header/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.security_header'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/getsnifwd/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/getstreamserver/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.stream_server'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/getsyslog_target/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.syslog_target'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/gettls_fingerprint/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.tls_fingerprint'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/getupstream/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.upstream'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/getupstreamserver/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.upstream_server'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/getuserlist/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.userlist'}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchcache_path:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.cache_path'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchcredential:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.credential'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchcustompolicy:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.custom_policy'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searcherrorpage:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.errorpage'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchhttprewrite:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.http_rewrite'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchhttpserver:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.http_server'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchipacl:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.ip_acl'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchlimit_request_connection:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.limit_request_connection'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchlimit_zone:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.limit_zone'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchlocation:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.location'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchnaxsirule:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.naxsi_rule'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchproxy_cache_valid:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.proxy_cache_valid'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchresolver:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.resolver'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchsecurity_header:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.security_header'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchsnifwd:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/searchstreamserver:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.stream_server'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchsyslog_target:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.syslog_target'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchtls_fingerprint:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.tls_fingerprint'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchupstream:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.upstream'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchupstreamserver:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.upstream_server'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/searchuserlist:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nginx.Nginx.userlist'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nginx/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setcache_path/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.cache_path'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setcredential/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.credential'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setcustompolicy/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.custom_policy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/seterrorpage/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.errorpage'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/sethttprewrite/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.http_rewrite'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/sethttpserver/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.http_server'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setipacl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.ip_acl'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setlimit_request_connection/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.limit_request_connection'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setlimit_zone/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.limit_zone'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setlocation/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.location'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setnaxsirule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.naxsi_rule'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setproxy_cache_valid/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.proxy_cache_valid'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setresolver/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.resolver'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setsecurity_header/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.security_header'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setsnifwd/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setstreamserver/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.stream_server'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setsyslog_target/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.syslog_target'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/settls_fingerprint/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.tls_fingerprint'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setupstream/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.upstream'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setupstreamserver/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.upstream_server'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/setuserlist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nginx.Nginx.userlist'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/showconfig:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nginx/settings/testconfig:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nodeexporter/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/NodeExporter.General'}
                type: object
          description: ""
      x-plugin: true
  /nodeexporter/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/NodeExporter.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nodeexporter/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nodeexporter/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nodeexporter/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nodeexporter/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nodeexporter/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nrpe/command/add_command:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nrpe.Command.commands.command'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nrpe/command/del_command/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nrpe/command/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nrpe/command/get_command/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nrpe.Command.commands.command'}
                type: object
          description: ""
      x-plugin: true
  /nrpe/command/search_command:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Nrpe.Command.commands.command'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /nrpe/command/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nrpe/command/set_command/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nrpe.Command.commands.command'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nrpe/command/toggle_command/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /nrpe/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nrpe.General'}
                type: object
          description: ""
      x-plugin: true
  /nrpe/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nrpe.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /nrpe/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nrpe/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nrpe/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nrpe/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nrpe/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ntopng/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Ntopng.General'}
                type: object
          description: ""
      x-plugin: true
  /ntopng/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Ntopng.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /ntopng/service/checkredis:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ntopng/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ntopng/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ntopng/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ntopng/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ntopng/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /ntpd/service/gps:
    get:
      responses:
        "200": {description: ""}
  /ntpd/service/meta:
    get:
      responses:
        "200": {description: ""}
  /ntpd/service/status:
    get:
      responses:
        "200": {description: ""}
  /nut/diagnostics/upsstatus:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nut/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nut/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nut/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nut/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nut/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /nut/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Nut.Nut'}
                type: object
          description: ""
      x-plugin: true
  /nut/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Nut.Nut'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /openconnect/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Openconnect.General'}
                type: object
          description: ""
      x-plugin: true
  /openconnect/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Openconnect.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /openconnect/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /openconnect/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /openconnect/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /openconnect/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /openconnect/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /openvpn/client_overwrites/add:
    post:
      responses:
        "200": {description: ""}
  /openvpn/client_overwrites/del/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /openvpn/client_overwrites/get/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /openvpn/client_overwrites/search:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /openvpn/client_overwrites/set/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /openvpn/client_overwrites/toggle/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /openvpn/export/accounts/{vpnid}:
    get:
      parameters:
        - in: path
          name: vpnid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /openvpn/export/download/{vpnid}/{certref}:
    post:
      parameters:
        - in: path
          name: vpnid
          required: true
          schema: {type: string}
        - in: path
          name: certref
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /openvpn/export/providers:
    get:
      responses:
        "200": {description: ""}
  /openvpn/export/store_presets/{vpnid}:
    post:
      parameters:
        - in: path
          name: vpnid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /openvpn/export/templates:
    get:
      responses:
        "200": {description: ""}
  /openvpn/export/validate_presets/{vpnid}:
    post:
      parameters:
        - in: path
          name: vpnid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /openvpn/instances/add:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/OpenVPN.OpenVPN.Instances.Instance'}
              type: object
      responses:
        "200": {description: ""}
  /openvpn/instances/add_static_key:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/OpenVPN.OpenVPN.StaticKeys.StaticKey'}
              type: object
      responses:
        "200": {description: ""}
  /openvpn/instances/del/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /openvpn/instances/del_static_key/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /openvpn/instances/gen_key/{type}:
    get:
      parameters:
        - in: path
          name: type
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /openvpn/instances/get/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /openvpn/instances/get_static_key/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/OpenVPN.OpenVPN.StaticKeys.StaticKey'}
                type: object
          description: ""
  /openvpn/instances/search:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/OpenVPN.OpenVPN.Instances.Instance'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /openvpn/instances/search_static_key:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/OpenVPN.OpenVPN.StaticKeys.StaticKey'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /openvpn/instances/set/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /openvpn/instances/set_static_key/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/OpenVPN.OpenVPN.StaticKeys.StaticKey'}
              type: object
      responses:
        "200": {description: ""}
  /openvpn/instances/toggle/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /openvpn/service/kill_session:
    post:
      responses:
        "200": {description: ""}
  /openvpn/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /openvpn/service/restart_service/{id}:
    post:
      parameters:
        - in: path
          name: id
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /openvpn/service/search_routes:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /openvpn/service/search_sessions:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /openvpn/service/start_service/{id}:
    post:
      parameters:
        - in: path
          name: id
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /openvpn/service/stop_service/{id}:
    post:
      parameters:
        - in: path
          name: id
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /postfix/address/add_address:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Address.addresses.address'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/address/del_address/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/address/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/address/get_address/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Postfix.Address.addresses.address'}
                type: object
          description: ""
      x-plugin: true
  /postfix/address/search_address:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Postfix.Address.addresses.address'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /postfix/address/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/address/set_address/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Address.addresses.address'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/address/toggle_address/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/antispam/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Postfix.Antispam'}
                type: object
          description: ""
      x-plugin: true
  /postfix/antispam/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Antispam'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/domain/add_domain:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Domain.domains.domain'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/domain/del_domain/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/domain/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/domain/get_domain/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Postfix.Domain.domains.domain'}
                type: object
          description: ""
      x-plugin: true
  /postfix/domain/search_domain:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Postfix.Domain.domains.domain'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /postfix/domain/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/domain/set_domain/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Domain.domains.domain'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/domain/toggle_domain/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Postfix.General'}
                type: object
          description: ""
      x-plugin: true
  /postfix/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/headerchecks/add_headercheck:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Headerchecks.headerchecks.headercheck'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/headerchecks/del_headercheck/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/headerchecks/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/headerchecks/get_headercheck/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Postfix.Headerchecks.headerchecks.headercheck'}
                type: object
          description: ""
      x-plugin: true
  /postfix/headerchecks/search_headerchecks:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Postfix.Headerchecks.headerchecks.headercheck'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /postfix/headerchecks/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/headerchecks/set_headercheck/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Headerchecks.headerchecks.headercheck'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/headerchecks/toggle_headercheck/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/recipient/add_recipient:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Recipient.recipients.recipient'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/recipient/del_recipient/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/recipient/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/recipient/get_recipient/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Postfix.Recipient.recipients.recipient'}
                type: object
          description: ""
      x-plugin: true
  /postfix/recipient/search_recipient:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Postfix.Recipient.recipients.recipient'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /postfix/recipient/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/recipient/set_recipient/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Recipient.recipients.recipient'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/recipient/toggle_recipient/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/recipientbcc/add_recipientbcc:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Recipientbcc.recipientbccs.recipientbcc'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/recipientbcc/del_recipientbcc/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/recipientbcc/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/recipientbcc/get_recipientbcc/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Postfix.Recipientbcc.recipientbccs.recipientbcc'}
                type: object
          description: ""
      x-plugin: true
  /postfix/recipientbcc/search_recipientbcc:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Postfix.Recipientbcc.recipientbccs.recipientbcc'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /postfix/recipientbcc/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/recipientbcc/set_recipientbcc/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Recipientbcc.recipientbccs.recipientbcc'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/recipientbcc/toggle_recipientbcc/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/sender/add_sender:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Sender.senders.sender'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/sender/del_sender/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/sender/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/sender/get_sender/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Postfix.Sender.senders.sender'}
                type: object
          description: ""
      x-plugin: true
  /postfix/sender/search_sender:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Postfix.Sender.senders.sender'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /postfix/sender/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/sender/set_sender/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Sender.senders.sender'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/sender/toggle_sender/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/senderbcc/add_senderbcc:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Senderbcc.senderbccs.senderbcc'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/senderbcc/del_senderbcc/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/senderbcc/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/senderbcc/get_senderbcc/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Postfix.Senderbcc.senderbccs.senderbcc'}
                type: object
          description: ""
      x-plugin: true
  /postfix/senderbcc/search_senderbcc:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Postfix.Senderbcc.senderbccs.senderbcc'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /postfix/senderbcc/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/senderbcc/set_senderbcc/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Senderbcc.senderbccs.senderbcc'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/senderbcc/toggle_senderbcc/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/sendercanonical/add_sendercanonical:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Sendercanonical.sendercanonicals.sendercanonical'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/sendercanonical/del_sendercanonical/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/sendercanonical/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/sendercanonical/get_sendercanonical/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Postfix.Sendercanonical.sendercanonicals.sendercanonical'}
                type: object
          description: ""
      x-plugin: true
  /postfix/sendercanonical/search_sendercanonical:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Postfix.Sendercanonical.sendercanonicals.sendercanonical'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /postfix/sendercanonical/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/sendercanonical/set_sendercanonical/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Postfix.Sendercanonical.sendercanonicals.sendercanonical'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/sendercanonical/toggle_sendercanonical/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/service/checkrspamd:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /postfix/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/acl/add_custom_policy:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Proxy.ACL.custom_policies.policy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/acl/add_policy:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/acl/apply:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/acl/del_custom_policy/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/acl/del_policy/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/acl/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/acl/get_custom_policy/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Proxy.ACL.custom_policies.policy'}
                type: object
          description: ""
      x-plugin: true
  /proxy/acl/get_policy/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/acl/search_custom_policy:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Proxy.ACL.custom_policies.policy'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /proxy/acl/search_policy:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/acl/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/acl/set_custom_policy/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Proxy.ACL.custom_policies.policy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/acl/set_policy/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/acl/test:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/acl/toggle_custom_policy/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/acl/toggle_policy/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/service/downloadacls:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/service/fetchacls:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/service/refresh_template:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/service/reset:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/service/restart:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/service/start:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/add_p_a_c_rule:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/add_pac_match:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/add_pac_proxy:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/add_remote_blacklist:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/del_pac_match/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/del_pac_proxy/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/del_pac_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/del_remote_blacklist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/fetch_rb_cron:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Proxy.Proxy'}
                type: object
          description: ""
      x-plugin: true
  /proxy/settings/get_pac_match/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/get_pac_proxy/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/get_pac_rule/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/get_remote_blacklist/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/search_pac_match:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/search_pac_proxy:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/search_pac_rule:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/search_remote_blacklists:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Proxy.Proxy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/set_pac_match/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/set_pac_proxy/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/set_pac_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/set_remote_blacklist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/toggle_pac_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/settings/toggle_remote_blacklist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/template/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Proxy.Proxy'}
                type: object
          description: ""
      x-plugin: true
  /proxy/template/reset:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxy/template/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Proxy.Proxy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxysso/service/createkeytab:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxysso/service/deletekeytab:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxysso/service/get_check_list:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxysso/service/showkeytab:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxysso/service/testkerblogin:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxysso/settings/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /proxysso/settings/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /puppetagent/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /puppetagent/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /puppetagent/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /puppetagent/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /puppetagent/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /puppetagent/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/PuppetAgent.PuppetAgent'}
                type: object
          description: ""
      x-plugin: true
  /puppetagent/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/PuppetAgent.PuppetAgent'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /qemuguestagent/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /qemuguestagent/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /qemuguestagent/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /qemuguestagent/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /qemuguestagent/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /qemuguestagent/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/QemuGuestAgent.QemuGuestAgent'}
                type: object
          description: ""
      x-plugin: true
  /qemuguestagent/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/QemuGuestAgent.QemuGuestAgent'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /qfeeds/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/QFeeds.Connector'}
                type: object
          description: ""
      x-plugin: true
  /qfeeds/settings/reconfigure:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /qfeeds/settings/search_events:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /qfeeds/settings/search_feeds:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /qfeeds/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/QFeeds.Connector'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /qfeeds/settings/stats:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bfd/add_neighbor:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BFD.neighbors.neighbor'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bfd/del_neighbor/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bfd/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.BFD'}
                type: object
          description: ""
      x-plugin: true
  /quagga/bfd/get_neighbor/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.BFD.neighbors.neighbor'}
                type: object
          description: ""
      x-plugin: true
  /quagga/bfd/search_neighbor:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.BFD.neighbors.neighbor'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/bfd/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BFD'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bfd/set_neighbor/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BFD.neighbors.neighbor'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bfd/toggle_neighbor/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/add_aspath:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.aspaths.aspath'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/add_communitylist:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.communitylists.communitylist'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/add_neighbor:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.neighbors.neighbor'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/add_peergroup:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.peergroups.peergroup'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/add_prefixlist:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.prefixlists.prefixlist'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/add_redistribution:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.redistributions.redistribution'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/add_routemap:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.routemaps.routemap'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/del_aspath/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/del_communitylist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/del_neighbor/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/del_peergroup/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/del_prefixlist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/del_redistribution/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/del_routemap/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.BGP'}
                type: object
          description: ""
      x-plugin: true
  /quagga/bgp/get_aspath/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.aspaths.aspath'}
                type: object
          description: ""
      x-plugin: true
  /quagga/bgp/get_communitylist/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.communitylists.communitylist'}
                type: object
          description: ""
      x-plugin: true
  /quagga/bgp/get_neighbor/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.neighbors.neighbor'}
                type: object
          description: ""
      x-plugin: true
  /quagga/bgp/get_peergroup/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.peergroups.peergroup'}
                type: object
          description: ""
      x-plugin: true
  /quagga/bgp/get_prefixlist/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.prefixlists.prefixlist'}
                type: object
          description: ""
      x-plugin: true
  /quagga/bgp/get_redistribution/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.redistributions.redistribution'}
                type: object
          description: ""
      x-plugin: true
  /quagga/bgp/get_routemap/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.routemaps.routemap'}
                type: object
          description: ""
      x-plugin: true
  /quagga/bgp/search_aspath:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.BGP.aspaths.aspath'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/bgp/search_communitylist:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.BGP.communitylists.communitylist'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/bgp/search_neighbor:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.BGP.neighbors.neighbor'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/bgp/search_peergroup:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.BGP.peergroups.peergroup'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/bgp/search_prefixlist:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.BGP.prefixlists.prefixlist'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/bgp/search_redistribution:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.BGP.redistributions.redistribution'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/bgp/search_routemap:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.BGP.routemaps.routemap'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/bgp/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BGP'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/set_aspath/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.aspaths.aspath'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/set_communitylist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.communitylists.communitylist'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/set_neighbor/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.neighbors.neighbor'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/set_peergroup/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.peergroups.peergroup'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/set_prefixlist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.prefixlists.prefixlist'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/set_redistribution/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.redistributions.redistribution'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/set_routemap/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.BGP.routemaps.routemap'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/toggle_aspath/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/toggle_communitylist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/toggle_neighbor/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/toggle_peergroup/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/toggle_prefixlist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/toggle_redistribution/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/bgp/toggle_routemap/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/bfdcounters:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/bfdneighbors:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/bfdsummary:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/bgpneighbors:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/bgpsummary:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/generalrunningconfig:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/ospfdatabase:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/ospfinterface:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/ospfoverview:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/ospfv3interface:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/ospfv3overview:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/search_bgproute4:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/search_bgproute6:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/search_generalroute4:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/search_generalroute6:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/search_ospfneighbor:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/search_ospfroute:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/search_ospfv3database:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/diagnostics/search_ospfv3route/{format}:
    get:
      parameters:
        - in: path
          name: format
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.General'}
                type: object
          description: ""
      x-plugin: true
  /quagga/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/add_interface:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6.interfaces.interface'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/add_network:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6.networks.network'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/add_prefixlist:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6.prefixlists.prefixlist'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/add_redistribution:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6.redistributions.redistribution'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/add_routemap:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6.routemaps.routemap'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/del_interface/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/del_network/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/del_prefixlist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/del_redistribution/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/del_routemap/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6'}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospf6settings/get_interface/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6.interfaces.interface'}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospf6settings/get_network/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6.networks.network'}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospf6settings/get_prefixlist/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6.prefixlists.prefixlist'}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospf6settings/get_redistribution/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6.redistributions.redistribution'}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospf6settings/get_routemap/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6.routemaps.routemap'}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospf6settings/search_interface:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.OSPF6.interfaces.interface'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospf6settings/search_network:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.OSPF6.networks.network'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospf6settings/search_prefixlist:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.OSPF6.prefixlists.prefixlist'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospf6settings/search_redistribution:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.OSPF6.redistributions.redistribution'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospf6settings/search_routemap:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.OSPF6.routemaps.routemap'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospf6settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/set_interface/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6.interfaces.interface'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/set_network/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6.networks.network'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/set_prefixlist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6.prefixlists.prefixlist'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/set_redistribution/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6.redistributions.redistribution'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/set_routemap/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF6.routemaps.routemap'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/toggle_interface/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/toggle_network/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/toggle_prefixlist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/toggle_redistribution/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospf6settings/toggle_routemap/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/add_area:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.areas.area'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/add_interface:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.interfaces.interface'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/add_neighbor:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.neighbors.neighbor'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/add_network:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.networks.network'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/add_prefixlist:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.prefixlists.prefixlist'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/add_redistribution:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.redistributions.redistribution'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/add_routemap:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.routemaps.routemap'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/del_area/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/del_interface/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/del_neighbor/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/del_network/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/del_prefixlist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/del_redistribution/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/del_routemap/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF'}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospfsettings/get_area/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.areas.area'}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospfsettings/get_interface/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.interfaces.interface'}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospfsettings/get_neighbor/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.neighbors.neighbor'}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospfsettings/get_network/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.networks.network'}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospfsettings/get_prefixlist/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.prefixlists.prefixlist'}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospfsettings/get_redistribution/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.redistributions.redistribution'}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospfsettings/get_routemap/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.routemaps.routemap'}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospfsettings/search_area:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.OSPF.areas.area'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospfsettings/search_interface:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.OSPF.interfaces.interface'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospfsettings/search_neighbor:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.OSPF.neighbors.neighbor'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospfsettings/search_network:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.OSPF.networks.network'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospfsettings/search_prefixlist:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.OSPF.prefixlists.prefixlist'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospfsettings/search_redistribution:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.OSPF.redistributions.redistribution'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospfsettings/search_routemap:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.OSPF.routemaps.routemap'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/ospfsettings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/set_area/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.areas.area'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/set_interface/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.interfaces.interface'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/set_neighbor/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.neighbors.neighbor'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/set_network/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.networks.network'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/set_prefixlist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.prefixlists.prefixlist'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/set_redistribution/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.redistributions.redistribution'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/set_routemap/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.OSPF.routemaps.routemap'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/toggle_area/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/toggle_interface/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/toggle_neighbor/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/toggle_network/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/toggle_prefixlist/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/toggle_redistribution/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/ospfsettings/toggle_routemap/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/rip/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.RIP'}
                type: object
          description: ""
      x-plugin: true
  /quagga/rip/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.RIP'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/static/add_route:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.STATICd.routes.route'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/static/del_route/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/static/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.STATICd'}
                type: object
          description: ""
      x-plugin: true
  /quagga/static/get_route/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Quagga.STATICd.routes.route'}
                type: object
          description: ""
      x-plugin: true
  /quagga/static/search_route:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Quagga.STATICd.routes.route'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /quagga/static/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.STATICd'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/static/set_route/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Quagga.STATICd.routes.route'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /quagga/static/toggle_route/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/clients/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.clients.client'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/clients/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/clients/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy'}
                type: object
          description: ""
      x-plugin: true
  /radsecproxy/clients/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.clients.client'}
                type: object
          description: ""
      x-plugin: true
  /radsecproxy/clients/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.clients.client'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /radsecproxy/clients/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/clients/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.clients.client'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/clients/toggle_item/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy'}
                type: object
          description: ""
      x-plugin: true
  /radsecproxy/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/realms/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.realms.realm'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/realms/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/realms/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy'}
                type: object
          description: ""
      x-plugin: true
  /radsecproxy/realms/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.realms.realm'}
                type: object
          description: ""
      x-plugin: true
  /radsecproxy/realms/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.realms.realm'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /radsecproxy/realms/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/realms/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.realms.realm'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/realms/toggle_item/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/rewrites/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.rewrites.rewrite'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/rewrites/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/rewrites/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy'}
                type: object
          description: ""
      x-plugin: true
  /radsecproxy/rewrites/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.rewrites.rewrite'}
                type: object
          description: ""
      x-plugin: true
  /radsecproxy/rewrites/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.rewrites.rewrite'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /radsecproxy/rewrites/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/rewrites/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.rewrites.rewrite'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/rewrites/toggle_item/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/servers/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.servers.server'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/servers/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/servers/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy'}
                type: object
          description: ""
      x-plugin: true
  /radsecproxy/servers/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.servers.server'}
                type: object
          description: ""
      x-plugin: true
  /radsecproxy/servers/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.servers.server'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /radsecproxy/servers/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/servers/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.servers.server'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/servers/toggle_item/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/tls/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.tlsConfigs.tlsConfig'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/tls/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/tls/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy'}
                type: object
          description: ""
      x-plugin: true
  /radsecproxy/tls/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.tlsConfigs.tlsConfig'}
                type: object
          description: ""
      x-plugin: true
  /radsecproxy/tls/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.tlsConfigs.tlsConfig'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /radsecproxy/tls/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/tls/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/RadSecProxy.RadSecProxy.tlsConfigs.tlsConfig'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /radsecproxy/tls/toggle_item/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /radvd/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /radvd/service/restart:
    post:
      responses:
        "200": {description: ""}
  /radvd/service/start:
    post:
      responses:
        "200": {description: ""}
  /radvd/service/status:
    get:
      responses:
        "200": {description: ""}
  /radvd/service/stop:
    post:
      responses:
        "200": {description: ""}
  /radvd/settings/add_entry:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Radvd.Radvd.entries'}
              type: object
      responses:
        "200": {description: ""}
  /radvd/settings/del_entry/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /radvd/settings/get:
    get:
      responses:
        "200": {description: ""}
  /radvd/settings/get_entry/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Radvd.Radvd.entries'}
                type: object
          description: ""
  /radvd/settings/search_entry:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Radvd.Radvd.entries'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /radvd/settings/set:
    post:
      responses:
        "200": {description: ""}
  /radvd/settings/set_entry/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Radvd.Radvd.entries'}
              type: object
      responses:
        "200": {description: ""}
  /radvd/settings/toggle_entry/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /redis/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /redis/service/resetdb:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /redis/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /redis/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /redis/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /redis/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /redis/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Redis.Redis'}
                type: object
          description: ""
      x-plugin: true
  /redis/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Redis.Redis'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /relayd/service/configtest:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /relayd/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /relayd/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /relayd/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /relayd/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /relayd/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /relayd/settings/del/{nodeType}/{uuid}:
    get:
      parameters:
        - in: path
          name: nodeType
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /relayd/settings/dirty:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /relayd/settings/get/{nodeType}/{uuid}:
    get:
      parameters:
        - in: path
          name: nodeType
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Relayd.Relayd'}
                type: object
          description: ""
      x-plugin: true
  /relayd/settings/search/{nodeType}:
    post:
      parameters:
        - in: path
          name: nodeType
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /relayd/settings/set/{nodeType}/{uuid}:
    post:
      parameters:
        - in: path
          name: nodeType
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Relayd.Relayd'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /relayd/settings/toggle/{nodeType}/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: nodeType
          required: true
          schema: {type: string}
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /relayd/status/sum/{wait}:
    get:
      parameters:
        - in: path
          name: wait
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /relayd/status/toggle/{nodeType}/{id}/{action}:
    post:
      parameters:
        - in: path
          name: nodeType
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: id
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: action
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /routes/gateway/status:
    get:
      responses:
        "200": {description: ""}
  /routes/routes/addroute:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Routes.Route.route'}
              type: object
      responses:
        "200": {description: ""}
  /routes/routes/delroute/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /routes/routes/get:
    get:
      responses:
        "200": {description: ""}
  /routes/routes/getroute/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Routes.Route.route'}
                type: object
          description: ""
  /routes/routes/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /routes/routes/searchroute:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Routes.Route.route'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /routes/routes/set:
    post:
      responses:
        "200": {description: ""}
  /routes/routes/setroute/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Routes.Route.route'}
              type: object
      responses:
        "200": {description: ""}
  /routes/routes/toggleroute/{uuid}/{disabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: disabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /routing/settings/add_gateway:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Routing.Gateways.gateway_item'}
              type: object
      responses:
        "200": {description: ""}
  /routing/settings/del_gateway/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /routing/settings/get:
    get:
      responses:
        "200": {description: ""}
  /routing/settings/get_gateway/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Routing.Gateways.gateway_item'}
                type: object
          description: ""
  /routing/settings/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /routing/settings/search_gateway:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Routing.Gateways.gateway_item'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /routing/settings/set:
    post:
      responses:
        "200": {description: ""}
  /routing/settings/set_gateway/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Routing.Gateways.gateway_item'}
              type: object
      responses:
        "200": {description: ""}
  /routing/settings/toggle_gateway/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /rspamd/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /rspamd/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /rspamd/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /rspamd/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /rspamd/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /rspamd/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Rspamd.RSpamd'}
                type: object
          description: ""
      x-plugin: true
  /rspamd/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Rspamd.RSpamd'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /shadowsocks/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Shadowsocks.General'}
                type: object
          description: ""
      x-plugin: true
  /shadowsocks/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Shadowsocks.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /shadowsocks/local/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Shadowsocks.Local'}
                type: object
          description: ""
      x-plugin: true
  /shadowsocks/local/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Shadowsocks.Local'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /shadowsocks/localservice/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /shadowsocks/localservice/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /shadowsocks/localservice/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /shadowsocks/localservice/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /shadowsocks/localservice/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /shadowsocks/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /shadowsocks/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /shadowsocks/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /shadowsocks/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /shadowsocks/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/domain/add_domain:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Siproxd.Domain.domains.domain'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/domain/del_domain/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/domain/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/domain/get_domain/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Siproxd.Domain.domains.domain'}
                type: object
          description: ""
      x-plugin: true
  /siproxd/domain/search_domain:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Siproxd.Domain.domains.domain'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /siproxd/domain/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/domain/set_domain/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Siproxd.Domain.domains.domain'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/domain/toggle_domain/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/general/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/general/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/service/showregistrations:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/user/add_user:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Siproxd.User.users.user'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/user/del_user/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/user/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/user/get_user/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Siproxd.User.users.user'}
                type: object
          description: ""
      x-plugin: true
  /siproxd/user/search_user:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Siproxd.User.users.user'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /siproxd/user/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/user/set_user/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Siproxd.User.users.user'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /siproxd/user/toggle_user/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /smart/service/abort:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /smart/service/info:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /smart/service/list/{details}:
    post:
      parameters:
        - in: path
          name: details
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /smart/service/logs:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /smart/service/test:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /softether/general/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /softether/general/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /softether/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /softether/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /softether/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /softether/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /softether/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /sslh/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /sslh/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /sslh/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /sslh/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /sslh/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /sslh/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Sslh.Settings'}
                type: object
          description: ""
      x-plugin: true
  /sslh/settings/index:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /sslh/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Sslh.Settings'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /stunnel/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /stunnel/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /stunnel/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /stunnel/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /stunnel/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /stunnel/services/add_item:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Stunnel.Stunnel.services.service'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /stunnel/services/del_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /stunnel/services/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Stunnel.Stunnel'}
                type: object
          description: ""
      x-plugin: true
  /stunnel/services/get_item/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Stunnel.Stunnel.services.service'}
                type: object
          description: ""
      x-plugin: true
  /stunnel/services/search_item:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Stunnel.Stunnel.services.service'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /stunnel/services/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Stunnel.Stunnel'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /stunnel/services/set_item/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Stunnel.Stunnel.services.service'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /stunnel/services/toggle_item/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /syslog/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /syslog/service/reset:
    post:
      responses:
        "200": {description: ""}
  /syslog/service/restart:
    post:
      responses:
        "200": {description: ""}
  /syslog/service/start:
    post:
      responses:
        "200": {description: ""}
  /syslog/service/stats:
    get:
      responses:
        "200": {description: ""}
  /syslog/service/status:
    get:
      responses:
        "200": {description: ""}
  /syslog/service/stop:
    post:
      responses:
        "200": {description: ""}
  /syslog/settings/add_destination:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Syslog.Syslog.destinations.destination'}
              type: object
      responses:
        "200": {description: ""}
  /syslog/settings/del_destination/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /syslog/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Syslog.Syslog'}
                type: object
          description: ""
  /syslog/settings/get_destination/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Syslog.Syslog.destinations.destination'}
                type: object
          description: ""
  /syslog/settings/search_destinations:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Syslog.Syslog.destinations.destination'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /syslog/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Syslog.Syslog'}
              type: object
      responses:
        "200": {description: ""}
  /syslog/settings/set_destination/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Syslog.Syslog.destinations.destination'}
              type: object
      responses:
        "200": {description: ""}
  /syslog/settings/toggle_destination/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /tailscale/authentication/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Tailscale.Authentication'}
                type: object
          description: ""
      x-plugin: true
  /tailscale/authentication/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Tailscale.Authentication'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /tailscale/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tailscale/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tailscale/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tailscale/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tailscale/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tailscale/settings/add_subnet:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Tailscale.Settings.subnets.subnet4'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /tailscale/settings/del_subnet/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tailscale/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Tailscale.Settings'}
                type: object
          description: ""
      x-plugin: true
  /tailscale/settings/get_subnet/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Tailscale.Settings.subnets.subnet4'}
                type: object
          description: ""
      x-plugin: true
  /tailscale/settings/reload:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tailscale/settings/search_subnet:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Tailscale.Settings.subnets.subnet4'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /tailscale/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Tailscale.Settings'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /tailscale/settings/set_subnet/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Tailscale.Settings.subnets.subnet4'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /tailscale/status/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tailscale/status/ip:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tailscale/status/net:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tailscale/status/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tailscale/status/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tayga/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Tayga.General'}
                type: object
          description: ""
      x-plugin: true
  /tayga/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Tayga.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /tayga/mapping/add_staticmapping:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Tayga.StaticMapping.staticmappings.staticmapping'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /tayga/mapping/del_staticmapping/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tayga/mapping/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tayga/mapping/get_staticmapping/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Tayga.StaticMapping.staticmappings.staticmapping'}
                type: object
          description: ""
      x-plugin: true
  /tayga/mapping/search_staticmapping:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Tayga.StaticMapping.staticmappings.staticmapping'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /tayga/mapping/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tayga/mapping/set_staticmapping/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Tayga.StaticMapping.staticmappings.staticmapping'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /tayga/mapping/toggle_staticmapping/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tayga/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tayga/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tayga/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tayga/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tayga/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/general/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/general/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/input/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/input/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/key/add_key:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Telegraf.Key.keys.key'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/key/del_key/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/key/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/key/get_key/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Telegraf.Key.keys.key'}
                type: object
          description: ""
      x-plugin: true
  /telegraf/key/search_key:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Telegraf.Key.keys.key'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /telegraf/key/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/key/set_key/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Telegraf.Key.keys.key'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/key/toggle_key/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/output/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/output/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /telegraf/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tftp/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Tftp.General'}
                type: object
          description: ""
      x-plugin: true
  /tftp/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Tftp.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /tftp/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tftp/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tftp/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tftp/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tftp/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tinc/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tinc/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tinc/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tinc/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tinc/settings/del_host/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tinc/settings/del_network/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tinc/settings/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tinc/settings/get_host/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Tinc.Tinc.hosts.host'}
                type: object
          description: ""
      x-plugin: true
  /tinc/settings/get_network/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Tinc.Tinc.networks.network'}
                type: object
          description: ""
      x-plugin: true
  /tinc/settings/search_host:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Tinc.Tinc.hosts.host'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /tinc/settings/search_network:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Tinc.Tinc.networks.network'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /tinc/settings/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tinc/settings/set_host/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Tinc.Tinc.hosts.host'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /tinc/settings/set_network/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Tinc.Tinc.networks.network'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /tinc/settings/toggle_host/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /tinc/settings/toggle_network/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/exitacl/addacl:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/exitacl/delacl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/exitacl/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/exitacl/getacl/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/exitacl/searchacl:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/exitacl/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/exitacl/setacl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/exitacl/toggleacl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/general/addhidservauth:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/general/delhidservauth/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Tor.General'}
                type: object
          description: ""
      x-plugin: true
  /tor/general/gethidservauth/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/general/searchhidservauth:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Tor.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/general/sethidservauth/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/general/togglehidservauth/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/hiddenservice/addservice:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Tor.HiddenService.service'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/hiddenservice/delservice/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/hiddenservice/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/hiddenservice/getservice/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Tor.HiddenService.service'}
                type: object
          description: ""
      x-plugin: true
  /tor/hiddenservice/searchservice:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Tor.HiddenService.service'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /tor/hiddenservice/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/hiddenservice/setservice/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Tor.HiddenService.service'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/hiddenservice/toggleservice/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/hiddenserviceacl/addacl:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Tor.HiddenServiceACL.hiddenserviceacl'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/hiddenserviceacl/delacl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/hiddenserviceacl/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/hiddenserviceacl/getacl/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Tor.HiddenServiceACL.hiddenserviceacl'}
                type: object
          description: ""
      x-plugin: true
  /tor/hiddenserviceacl/searchacl:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Tor.HiddenServiceACL.hiddenserviceacl'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /tor/hiddenserviceacl/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/hiddenserviceacl/setacl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Tor.HiddenServiceACL.hiddenserviceacl'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/hiddenserviceacl/toggleacl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/relay/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Tor.Relay'}
                type: object
          description: ""
      x-plugin: true
  /tor/relay/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Tor.Relay'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/service/circuits:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/service/get_hidden_services:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/service/streams:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/socksacl/addacl:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/socksacl/delacl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/socksacl/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/socksacl/getacl/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/socksacl/searchacl:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/socksacl/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/socksacl/setacl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /tor/socksacl/toggleacl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /trafficshaper/service/flushreload:
    post:
      responses:
        "200": {description: ""}
  /trafficshaper/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /trafficshaper/service/statistics:
    get:
      responses:
        "200": {description: ""}
  /trafficshaper/settings/add_pipe:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/TrafficShaper.TrafficShaper.pipes.pipe'}
              type: object
      responses:
        "200": {description: ""}
  /trafficshaper/settings/add_queue:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/TrafficShaper.TrafficShaper.queues.queue'}
              type: object
      responses:
        "200": {description: ""}
  /trafficshaper/settings/add_rule:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/TrafficShaper.TrafficShaper.rules.rule'}
              type: object
      responses:
        "200": {description: ""}
  /trafficshaper/settings/del_pipe/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /trafficshaper/settings/del_queue/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /trafficshaper/settings/del_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /trafficshaper/settings/download_pipes:
    get:
      responses:
        "200": {description: ""}
  /trafficshaper/settings/download_queues:
    get:
      responses:
        "200": {description: ""}
  /trafficshaper/settings/get:
    get:
      responses:
        "200": {description: ""}
  /trafficshaper/settings/get_pipe/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/TrafficShaper.TrafficShaper.pipes.pipe'}
                type: object
          description: ""
  /trafficshaper/settings/get_queue/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/TrafficShaper.TrafficShaper.queues.queue'}
                type: object
          description: ""
  /trafficshaper/settings/get_rule/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/TrafficShaper.TrafficShaper.rules.rule'}
                type: object
          description: ""
  /trafficshaper/settings/search_pipes:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/TrafficShaper.TrafficShaper.pipes.pipe'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /trafficshaper/settings/search_queues:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/TrafficShaper.TrafficShaper.queues.queue'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /trafficshaper/settings/search_rules:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/TrafficShaper.TrafficShaper.rules.rule'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /trafficshaper/settings/set:
    post:
      responses:
        "200": {description: ""}
  /trafficshaper/settings/set_pipe/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/TrafficShaper.TrafficShaper.pipes.pipe'}
              type: object
      responses:
        "200": {description: ""}
  /trafficshaper/settings/set_queue/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/TrafficShaper.TrafficShaper.queues.queue'}
              type: object
      responses:
        "200": {description: ""}
  /trafficshaper/settings/set_rule/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/TrafficShaper.TrafficShaper.rules.rule'}
              type: object
      responses:
        "200": {description: ""}
  /trafficshaper/settings/toggle_pipe/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /trafficshaper/settings/toggle_queue/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /trafficshaper/settings/toggle_rule/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /trafficshaper/settings/upload_pipes:
    post:
      responses:
        "200": {description: ""}
  /trafficshaper/settings/upload_queues:
    post:
      responses:
        "200": {description: ""}
  /trust/ca/add:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Trust.Ca.ca'}
              type: object
      responses:
        "200": {description: ""}
  /trust/ca/ca_info/{caref}:
    get:
      parameters:
        - in: path
          name: caref
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /trust/ca/ca_list:
    get:
      responses:
        "200": {description: ""}
  /trust/ca/del/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /trust/ca/generate_file/{uuid}/{type}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: type
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /trust/ca/get/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /trust/ca/raw_dump/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /trust/ca/search:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Trust.Ca.ca'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /trust/ca/set/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /trust/cert/add:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Trust.Cert.cert'}
              type: object
      responses:
        "200": {description: ""}
  /trust/cert/ca_info/{caref}:
    get:
      parameters:
        - in: path
          name: caref
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /trust/cert/ca_list:
    get:
      responses:
        "200": {description: ""}
  /trust/cert/del/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /trust/cert/generate_file/{uuid}/{type}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
        - in: path
          name: type
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /trust/cert/get/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /trust/cert/raw_dump/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /trust/cert/search:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Trust.Cert.cert'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /trust/cert/set/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /trust/cert/user_list:
    get:
      responses:
        "200": {description: ""}
  /trust/crl/del/{caref}:
    post:
      parameters:
        - in: path
          name: caref
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /trust/crl/get/{caref}:
    get:
      parameters:
        - in: path
          name: caref
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /trust/crl/get_ocsp_info_data/{caref}:
    get:
      parameters:
        - in: path
          name: caref
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /trust/crl/raw_dump/{caref}:
    get:
      parameters:
        - in: path
          name: caref
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /trust/crl/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /trust/crl/set/{caref}:
    post:
      parameters:
        - in: path
          name: caref
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /trust/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Trust.General'}
                type: object
          description: ""
  /trust/settings/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /trust/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Trust.General'}
              type: object
      responses:
        "200": {description: ""}
  /turnserver/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /turnserver/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /turnserver/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /turnserver/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /turnserver/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /turnserver/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Turnserver.Turnserver'}
                type: object
          description: ""
      x-plugin: true
  /turnserver/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Turnserver.Turnserver'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /udpbroadcastrelay/service/config:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /udpbroadcastrelay/service/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /udpbroadcastrelay/service/reload:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /udpbroadcastrelay/service/restart/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /udpbroadcastrelay/service/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /udpbroadcastrelay/service/start/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /udpbroadcastrelay/service/status/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /udpbroadcastrelay/service/stop/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /udpbroadcastrelay/settings/add_relay:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /udpbroadcastrelay/settings/del_relay/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /udpbroadcastrelay/settings/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /udpbroadcastrelay/settings/get_relay/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /udpbroadcastrelay/settings/search_relay:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /udpbroadcastrelay/settings/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /udpbroadcastrelay/settings/set_relay/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /udpbroadcastrelay/settings/toggle_relay/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /unbound/diagnostics/dumpcache:
    get:
      responses:
        "200": {description: ""}
  /unbound/diagnostics/dumpinfra:
    get:
      responses:
        "200": {description: ""}
  /unbound/diagnostics/listinsecure:
    get:
      responses:
        "200": {description: ""}
  /unbound/diagnostics/listlocaldata:
    get:
      responses:
        "200": {description: ""}
  /unbound/diagnostics/listlocalzones:
    get:
      responses:
        "200": {description: ""}
  /unbound/diagnostics/stats:
    get:
      responses:
        "200": {description: ""}
  /unbound/diagnostics/test_blocklist:
    post:
      responses:
        "200": {description: ""}
  /unbound/overview/get_policies:
    get:
      responses:
        "200": {description: ""}
  /unbound/overview/is_block_list_enabled:
    get:
      responses:
        "200": {description: ""}
  /unbound/overview/is_enabled:
    get:
      responses:
        "200": {description: ""}
  /unbound/overview/rolling/{timeperiod}/{clients}:
    get:
      parameters:
        - in: path
          name: timeperiod
          required: true
          schema: {type: string}
        - in: path
          name: clients
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /unbound/overview/search_queries:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /unbound/overview/totals/{maximum}:
    get:
      parameters:
        - in: path
          name: maximum
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /unbound/service/dnsbl:
    post:
      responses:
        "200": {description: ""}
  /unbound/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /unbound/service/reconfigure_general:
    post:
      responses:
        "200": {description: ""}
  /unbound/service/restart:
    post:
      responses:
        "200": {description: ""}
  /unbound/service/start:
    post:
      responses:
        "200": {description: ""}
  /unbound/service/status:
    get:
      responses:
        "200": {description: ""}
  /unbound/service/stop:
    post:
      responses:
        "200": {description: ""}
  /unbound/settings/add_acl:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Unbound.Unbound.acls.acl'}
              type: object
      responses:
        "200": {description: ""}
  /unbound/settings/add_dnsbl:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Unbound.Unbound.dnsbl.blocklist'}
              type: object
      responses:
        "200": {description: ""}
  /unbound/settings/add_forward:
    post:
      responses:
        "200": {description: ""}
  /unbound/settings/add_host_alias:
    post:
      responses:
        "200": {description: ""}
  /unbound/settings/add_host_override:
    post:
      responses:
        "200": {description: ""}
  /unbound/settings/del_acl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /unbound/settings/del_dnsbl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /unbound/settings/del_forward/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /unbound/settings/del_host_alias/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /unbound/settings/del_host_override/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /unbound/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Unbound.Unbound'}
                type: object
          description: ""
  /unbound/settings/get_acl/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Unbound.Unbound.acls.acl'}
                type: object
          description: ""
  /unbound/settings/get_dnsbl/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Unbound.Unbound.dnsbl.blocklist'}
                type: object
          description: ""
  /unbound/settings/get_forward/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /unbound/settings/get_host_alias/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /unbound/settings/get_host_override/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /unbound/settings/get_nameservers:
    get:
      responses:
        "200": {description: ""}
  /unbound/settings/search_acl:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Unbound.Unbound.acls.acl'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /unbound/settings/search_dnsbl:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Unbound.Unbound.dnsbl.blocklist'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /unbound/settings/search_forward:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /unbound/settings/search_host_alias:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /unbound/settings/search_host_override:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
  /unbound/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Unbound.Unbound'}
              type: object
      responses:
        "200": {description: ""}
  /unbound/settings/set_acl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Unbound.Unbound.acls.acl'}
              type: object
      responses:
        "200": {description: ""}
  /unbound/settings/set_dnsbl/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Unbound.Unbound.dnsbl.blocklist'}
              type: object
      responses:
        "200": {description: ""}
  /unbound/settings/set_forward/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /unbound/settings/set_host_alias/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /unbound/settings/set_host_override/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /unbound/settings/toggle_acl/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /unbound/settings/toggle_dnsbl/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /unbound/settings/toggle_forward/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /unbound/settings/toggle_host_alias/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /unbound/settings/toggle_host_override/{uuid}/{enabled}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
        - in: path
          name: enabled
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /unbound/settings/update_blocklist:
    post:
      responses:
        "200": {description: ""}
  /vnstat/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Vnstat.General'}
                type: object
          description: ""
      x-plugin: true
  /vnstat/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Vnstat.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /vnstat/service/daily:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /vnstat/service/hourly:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /vnstat/service/monthly:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /vnstat/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /vnstat/service/resetdb:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /vnstat/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /vnstat/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /vnstat/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /vnstat/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /vnstat/service/yearly:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /wazuhagent/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /wazuhagent/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /wazuhagent/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /wazuhagent/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /wazuhagent/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /wazuhagent/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/WazuhAgent.WazuhAgent'}
                type: object
          description: ""
      x-plugin: true
  /wazuhagent/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/WazuhAgent.WazuhAgent'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /wireguard/client/add_client:
    get:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Wireguard.Client.clients.client'}
              type: object
      responses:
        "200": {description: ""}
  /wireguard/client/add_client_builder:
    post:
      responses:
        "200": {description: ""}
  /wireguard/client/del_client/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /wireguard/client/get:
    get:
      responses:
        "200": {description: ""}
  /wireguard/client/get_client/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Wireguard.Client.clients.client'}
                type: object
          description: ""
  /wireguard/client/get_client_builder:
    get:
      responses:
        "200": {description: ""}
  /wireguard/client/get_server_info/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
  /wireguard/client/list_servers:
    get:
      responses:
        "200": {description: ""}
  /wireguard/client/psk:
    get:
      responses:
        "200": {description: ""}
  /wireguard/client/search_client:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Wireguard.Client.clients.client'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /wireguard/client/set:
    post:
      responses:
        "200": {description: ""}
  /wireguard/client/set_client/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Wireguard.Client.clients.client'}
              type: object
      responses:
        "200": {description: ""}
  /wireguard/client/toggle_client/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /wireguard/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Wireguard.General'}
                type: object
          description: ""
  /wireguard/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Wireguard.General'}
              type: object
      responses:
        "200": {description: ""}
  /wireguard/server/add_server/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Wireguard.Server.servers.server'}
              type: object
      responses:
        "200": {description: ""}
  /wireguard/server/del_server/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /wireguard/server/get:
    get:
      responses:
        "200": {description: ""}
  /wireguard/server/get_server/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Wireguard.Server.servers.server'}
                type: object
          description: ""
  /wireguard/server/key_pair:
    get:
      responses:
        "200": {description: ""}
  /wireguard/server/search_server:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Wireguard.Server.servers.server'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
  /wireguard/server/set:
    post:
      responses:
        "200": {description: ""}
  /wireguard/server/set_server/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Wireguard.Server.servers.server'}
              type: object
      responses:
        "200": {description: ""}
  /wireguard/server/toggle_server/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
  /wireguard/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
  /wireguard/service/restart:
    post:
      responses:
        "200": {description: ""}
  /wireguard/service/show:
    get:
      responses:
        "200": {description: ""}
  /wireguard/service/start:
    post:
      responses:
        "200": {description: ""}
  /wireguard/service/status:
    get:
      responses:
        "200": {description: ""}
  /wireguard/service/stop:
    post:
      responses:
        "200": {description: ""}
  /wol/wol/add_host:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /wol/wol/del_host/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /wol/wol/get:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /wol/wol/get_host/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /wol/wol/getwake:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /wol/wol/search_host:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200": {description: ""}
      x-plugin: true
  /wol/wol/set:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /wol/wol/set_host/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /wol/wol/wakeall:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixagent/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixagent/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixagent/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixagent/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixagent/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixagent/settings/add_alias:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/ZabbixAgent.ZabbixAgent.aliases.alias'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixagent/settings/add_userparameter:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/ZabbixAgent.ZabbixAgent.userparameters.userparameter'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixagent/settings/del_alias/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixagent/settings/del_userparameter/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixagent/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/ZabbixAgent.ZabbixAgent'}
                type: object
          description: ""
      x-plugin: true
  /zabbixagent/settings/get_alias/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/ZabbixAgent.ZabbixAgent.aliases.alias'}
                type: object
          description: ""
      x-plugin: true
  /zabbixagent/settings/get_userparameter/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/ZabbixAgent.ZabbixAgent.userparameters.userparameter'}
                type: object
          description: ""
      x-plugin: true
  /zabbixagent/settings/search_aliases:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/ZabbixAgent.ZabbixAgent.aliases.alias'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /zabbixagent/settings/search_userparameters:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/ZabbixAgent.ZabbixAgent.userparameters.userparameter'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /zabbixagent/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/ZabbixAgent.ZabbixAgent'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixagent/settings/set_alias/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/ZabbixAgent.ZabbixAgent.aliases.alias'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixagent/settings/set_userparameter/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/ZabbixAgent.ZabbixAgent.userparameters.userparameter'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixagent/settings/toggle_alias/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixagent/settings/toggle_userparameter/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixproxy/general/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Zabbixproxy.General'}
                type: object
          description: ""
      x-plugin: true
  /zabbixproxy/general/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Zabbixproxy.General'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixproxy/service/reconfigure:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixproxy/service/restart:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixproxy/service/start:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixproxy/service/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
  /zabbixproxy/service/stop:
    post:
      responses:
        "200": {description: ""}
      x-plugin: true
  /zerotier/network/add:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Zerotier.Zerotier.networks.network'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /zerotier/network/del/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /zerotier/network/get/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Zerotier.Zerotier'}
                type: object
          description: ""
      x-plugin: true
  /zerotier/network/info/{uuid}:
    get:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /zerotier/network/search:
    get:
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Grid'}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  rows:
                    items: {$ref: '#/components/schemas/Zerotier.Zerotier.networks.network'}
                    type: array
                  total: {type: integer}
                type: object
          description: ""
      x-plugin: true
  /zerotier/network/set/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Zerotier.Zerotier'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /zerotier/network/toggle/{uuid}:
    post:
      parameters:
        - in: path
          name: uuid
          required: true
          schema: {type: string}
          x-optional: true
      responses:
        "200": {description: ""}
      x-plugin: true
  /zerotier/settings/get:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                additionalProperties: {$ref: '#/components/schemas/Zerotier.Zerotier'}
                type: object
          description: ""
      x-plugin: true
  /zerotier/settings/set:
    post:
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: {$ref: '#/components/schemas/Zerotier.Zerotier'}
              type: object
      responses:
        "200": {description: ""}
      x-plugin: true
  /zerotier/settings/status:
    get:
      responses:
        "200": {description: ""}
      x-plugin: true
x-privileges:
  page-Antispam: {name: antispam, patterns: [rspamd/*]}
  page-Iperf: {name: iperf, patterns: [iperf/*]}
  page-Nginx: {name: nginx, patterns: [nginx/*]}
  page-Redis: {name: redis, patterns: [redis/*]}
  page-caddy: {name: 'Services: Caddy', patterns: [caddy/*, diagnostics/log/core/caddy/*]}
  page-cloudflared-general: {name: 'Services: Cloudflare Tunnel', patterns: [cloudflared/*]}
  page-cloudflared-log: {name: 'Services: Cloudflare Tunnel: Log File', patterns: [diagnostics/log/core/cloudflared/*]}
  page-dashboard-widget-dechw: {name: 'Dashboard: Deciso Hardware Information widget', patterns: [dechw/info/powerstatus]}
  page-dashboard-widget-etpro-telemetry: {name: 'Dashboard: ET Pro Telemetry widget', patterns: [diagnostics/proofpoint_et/status]}
  page-dhcp-kea-ctrl-agent: {name: 'Services: DHCP: Kea Ctrl Agent', patterns: [kea/ctrl_agent/*, kea/service/*]}
  page-dhcp-kea-ddns: {name: 'Services: DHCP: Kea DDNS Agent', patterns: [kea/ddns/*, kea/service/*]}
  page-dhcp-kea-v4: {name: 'Services: DHCP: Kea(v4)', patterns: [kea/dhcpv4/*, kea/leases4/*, kea/service/*]}
  page-dhcp-kea-v6: {name: 'Services: DHCP: Kea(v6)', patterns: [kea/dhcpv6/*, kea/leases6/*, kea/service/*]}
  page-diagnostics-arptable: {name: 'Diagnostics: ARP Table', patterns: [diagnostics/interface/get_arp*, diagnostics/interface/search_arp*]}
  page-diagnostics-configurationhistory: {name: 'Diagnostics: Configuration History', patterns: [core/backup/*]}
  page-diagnostics-dns_diagnostics: {name: 'Interfaces: Diagnostics: DNS Lookup', patterns: [diagnostics/dns_diagnostics/*]}
  page-diagnostics-factorydefaults: {name: 'Diagnostics: Factory defaults', patterns: [core/defaults/*]}
  page-diagnostics-haltsystem: {name: 'Diagnostics: Halt system', patterns: [core/system/halt]}
  page-diagnostics-health: {name: 'Diagnostics: System Health', patterns: [diagnostics/systemhealth/*]}
  page-diagnostics-limiter-info: {name: 'Diagnostics: Shaper status', patterns: [trafficshaper/service/statistics/*]}
  page-diagnostics-logs-dhcp: {name: 'Services: ISC DHCPv4: Log File', patterns: [diagnostics/log/core/dhcpd/*]}
  page-diagnostics-logs-dnsmasq: {name: 'Services: Dnsmasq DNS/DHCP: Log File', patterns: [diagnostics/log/core/dnsmasq/*]}
  page-diagnostics-logs-firewall-dynamic: {name: 'Diagnostics: Logs: Firewall: Live View', patterns: [diagnostics/firewall/stream_log, diagnostics/firewall/log*, diagnostics/interface/get_interface_names, diagnostics/dns/reverse_lookup*, diagnostics/lvtemplate/*]}
  page-diagnostics-logs-firewall-general: {name: 'Diagnostics: Log: Firewall: General', patterns: [diagnostics/log/core/firewall/*]}
  page-diagnostics-logs-firewall-plain: {name: 'Diagnostics: Logs: Firewall: Plain View', patterns: [diagnostics/log/core/filter/*]}
  page-diagnostics-logs-firewall-summary: {name: 'Diagnostics: Logs: Firewall: Summary View', patterns: [diagnostics/firewall/stats*]}
  page-diagnostics-logs-gateways: {name: 'Diagnostics: Logs: Gateways', patterns: [diagnostics/log/core/gateways/*]}
  page-diagnostics-logs-hostdiscovery: {name: 'Interfaces: Neighbors: Discovery Log', patterns: [diagnostics/log/core/hostdiscovery/*]}
  page-diagnostics-logs-kea: {name: 'Services: DHCP: Kea Log File', patterns: [diagnostics/log/core/kea/*]}
  page-diagnostics-logs-resolver: {name: 'Services: Unbound DNS: Log File', patterns: [diagnostics/log/core/resolver/*]}
  page-diagnostics-logs-settings-targets: {name: 'System: Settings: Logging', patterns: [syslog/*]}
  page-diagnostics-logs-system: {name: 'Diagnostics: Logs: System', patterns: [diagnostics/log/core/configd/*, diagnostics/log/core/system/*, diagnostics/log/core/lighttpd/*]}
  page-diagnostics-logs-upnp: {name: 'Services: UPnP IGD & PCP: Log File', patterns: [diagnostics/log/core/miniupnpd/*]}
  page-diagnostics-ndptable: {name: 'Diagnostics: NDP Table', patterns: [diagnostics/interface/get_ndp*, diagnostics/interface/search_ndp*]}
  page-diagnostics-netflow: {name: 'Diagnostics: Netflow configuration', patterns: [diagnostics/netflow/*]}
  page-diagnostics-netstat: {name: 'Diagnostics: Netstat', patterns: [diagnostics/interface/get_interface_statistics*, diagnostics/interface/get_protocol_statistics*, diagnostics/interface/get_socket_statistics*, diagnostics/interface/get_bpf_statistics*, diagnostics/interface/get_memory_statistics*, diagnostics/interface/get_netisr_statistics*]}
  page-diagnostics-networkinsight: {name: 'Diagnostics: Network Insight', patterns: [diagnostics/networkinsight/*, diagnostics/dns/reverse_lookup*]}
  page-diagnostics-packetcapture: {name: 'Diagnostics: Packet Capture', patterns: [diagnostics/packet_capture/*]}
  page-diagnostics-pf-info: {name: 'Diagnostics: Firewall statistics', patterns: [diagnostics/firewall/pf_statistics/*]}
  page-diagnostics-ping: {name: 'Diagnostics: Ping', patterns: [diagnostics/ping/*]}
  page-diagnostics-rebootsystem: {name: 'Diagnostics: Reboot System', patterns: [core/system/reboot]}
  page-diagnostics-routingtables: {name: 'Diagnostics: Routing tables', patterns: [diagnostics/interface/get_routes*]}
  page-diagnostics-showstates: {name: 'Diagnostics: Show States', patterns: [diagnostics/firewall/query_states*, diagnostics/firewall/del_state*, diagnostics/firewall/kill_states*, diagnostics/firewall/flush_sources*, diagnostics/firewall/flush_states*]}
  page-diagnostics-system-activity: {name: 'Diagnostics: System Activity', patterns: [diagnostics/activity/*]}
  page-diagnostics-system-pftop: {name: 'Diagnostics: Firewall sessions', patterns: [diagnostics/firewall/query_pf_top, diagnostics/firewall/list_rule_ids]}
  page-diagnostics-tables: {name: 'Diagnostics: PF Table IP addresses', patterns: [firewall/alias_util/*]}
  page-diagnostics-testport: {name: 'Diagnostics: Test Port', patterns: [diagnostics/portprobe/*]}
  page-diagnostics-traceroute: {name: 'Diagnostics: Traceroute', patterns: [diagnostics/traceroute/*]}
  page-dnscryptproxy-config: {name: 'Services: dnscrypt-proxy', patterns: [dnscryptproxy/*]}
  page-filter-api: {name: 'Firewall: Rules [new]', patterns: [firewall/filter/*]}
  page-filter-snat-api: {name: 'Firewall: NAT: Source NAT', patterns: [firewall/source_nat/*]}
  page-firewall-alias-edit: {name: 'Firewall: Alias: Edit', patterns: [firewall/alias/*]}
  page-firewall-aliases: {name: 'Firewall: Aliases', patterns: [firewall/alias/export, firewall/alias/search*, firewall/alias/list*, firewall/alias/get*]}
  page-firewall-categories: {name: 'Firewall: Categories', patterns: [firewall/category/*]}
  page-firewall-nat-1-1-edit: {name: 'Firewall: NAT: 1:1', patterns: [firewall/one_to_one/*]}
  page-firewall-nat-npt: {name: 'Firewall: NAT: NPTv6', patterns: [firewall/npt/*]}
  page-firewall-nat-outbound: {name: 'Firewall: NAT: Outbound', patterns: [firewall/category/search_item*]}
  page-firewall-nat-portforward-edit: {name: 'Firewall: NAT: Destination NAT', patterns: [firewall/d_nat/*, firewall/category/search_item*]}
  page-firewall-qfeeds: {name: 'Services: QFeeds', patterns: [q_feeds/*]}
  page-firewall-rules: {name: 'Firewall: Rules', patterns: [firewall/category/search_item*, firewall/filter_util/rule_stats*]}
  page-firewall-trafficshaper: {name: 'Firewall: Shaper', patterns: [trafficshaper/*]}
  page-firewall-virtualipaddress-edit: {name: 'Interfaces: Virtual IPs: Settings', patterns: [interfaces/vip_settings/*]}
  page-hostdiscovery: {name: 'Interfaces: Neighbors: Automatic discovery', patterns: [hostdiscovery/settings/*, hostdiscovery/service/*]}
  page-interfaces-assignnetworkports: {name: 'Interfaces: Assign network ports', patterns: [interfaces/assignment/*]}
  page-interfaces-bridge-edit: {name: 'Interfaces: Bridge', patterns: [interfaces/bridge_settings/*]}
  page-interfaces-groups-edit: {name: 'Firewall: Groups', patterns: [firewall/group/*]}
  page-interfaces-lagg-edit: {name: 'Interfaces: LAGG: Edit', patterns: [interfaces/lagg_settings/*]}
  page-interfaces-loopback: {name: 'Interfaces: Loopback', patterns: [interfaces/loopback_settings/*]}
  page-interfaces-neighbor: {name: 'Interfaces: Neighbors', patterns: [interfaces/neighbor/*]}
  page-interfaces-vlan-edit: {name: 'Interfaces: VLAN', patterns: [interfaces/vlan_settings/*]}
  page-interfaces-vxlan: {name: 'Interfaces: VXLAN', patterns: [interfaces/vxlan_settings/*]}
  page-ndp-proxy-general: {name: 'Services: NDP Proxy: General Settings', patterns: [ndpproxy/general/*]}
  page-ndp-proxy-log: {name: 'Services: NDP Proxy: Log File', patterns: [diagnostics/log/core/ndpproxy/*]}
  page-nrpe-config: {name: 'Services: NRPE', patterns: [nrpe/*]}
  page-ntopng-config: {name: 'Services: ntopng', patterns: [ntopng/*]}
  page-nut: {name: Nut, patterns: [nut/*]}
  page-openconnect-config: {name: 'VPN: OpenConnect configuration', patterns: [openconnect/*]}
  page-openvpn-client-export: {name: 'VPN: OpenVPN: Client Export Utility', patterns: [openvpn/export/*]}
  page-openvpn-csc: {name: 'VPN: OpenVPN: Client Specific Override', patterns: [openvpn/client_overwrites/*]}
  page-openvpn-instances: {name: 'VPN: OpenVPN: Instances', patterns: [openvpn/instances/*]}
  page-routing: {name: Routing, patterns: [quagga/*]}
  page-service-dmidecode: {name: 'Service: DMI Data Widget', patterns: [dmidecode/service/get]}
  page-services-acmeclient: {name: 'Services: ACME Client', patterns: [acmeclient/*]}
  page-services-apcupsd: {name: 'Services: Apcupsd System Monitoring page', patterns: [apcupsd/service/*, apcupsd/settings/*]}
  page-services-beats: {name: 'Services: Beats', patterns: [beats/*]}
  page-services-bind: {name: 'Services: BIND', patterns: [bind/*, diagnostics/log/named/*]}
  page-services-captiveportal: {name: 'Services: Captive Portal', patterns: [captiveportal/*]}
  page-services-chrony: {name: 'Services: Chrony', patterns: [chrony/*]}
  page-services-cicap: {name: 'Services: C-ICAP', patterns: [cicap/*]}
  page-services-clamav: {name: 'Services: ClamAV', patterns: [clamav/*, diagnostics/log/core/clamd/*]}
  page-services-collectd: {name: 'Services: Collectd', patterns: [collectd/*]}
  page-services-dhcprelay: {name: 'Services: DHCRelay', patterns: [dhcrelay/*]}
  page-services-dnsforwarder: {name: 'Services: Dnsmasq DNS/DHCP: Settings', patterns: [dnsmasq/*]}
  page-services-dnsresolver: {name: 'Services: Unbound DNS: General', patterns: [unbound/general/*]}
  page-services-dnsresolver-acls: {name: 'Services: Unbound DNS: Access Lists', patterns: [unbound/acl/*]}
  page-services-dnsresolver-advanced: {name: 'Services: Unbound DNS: Advanced', patterns: [unbound/advanced/*]}
  page-services-dnsresolver-overrides: {name: 'Services: Unbound DNS: Edit Host and Domain Override', patterns: [unbound/settings/search_host_override/*, unbound/settings/get_host_override/*, unbound/settings/set_host_override/*, unbound/settings/add_host_override/*, unbound/settings/del_host_override/*, unbound/settings/toggle_host_override/*, unbound/settings/search_host_alias/*, unbound/settings/get_host_alias/*, unbound/settings/set_host_alias/*, unbound/settings/add_host_alias/*, unbound/settings/del_host_alias/*, unbound/settings/toggle_host_alias/*, unbound/settings/search_domain_override/*, unbound/settings/get_domain_override/*, unbound/settings/set_domain_override/*, unbound/settings/add_domain_override/*, unbound/settings/del_domain_override/*, unbound/settings/toggle_domain_override/*]}
  page-services-dyndns: {name: 'Services: Dynamic DNS', patterns: [dyndns/accounts/*, dyndns/service/*, dyndns/settings/*, diagnostics/log/core/ddclient/*]}
  page-services-freeradius: {name: 'Services: FreeRADIUS', patterns: [freeradius/*]}
  page-services-ftpproxy: {name: 'Services: FTP Proxy', patterns: [ftpproxy/*]}
  page-services-haproxy: {name: 'Services: HAProxy', patterns: [haproxy/*, diagnostics/log/core/haproxy/*]}
  page-services-hwprobe: {name: 'Services: HWProbe', patterns: [hwprobe/*]}
  page-services-ids: {name: 'Services: Intrusion Detection', patterns: [ids/*, diagnostics/log/core/suricata/*]}
  page-services-lldpd: {name: 'Services: Lldpd', patterns: [lldpd/*]}
  page-services-maltrail: {name: 'Services: Maltrail', patterns: [maltrail/*]}
  page-services-mdnsrepeater: {name: 'Services: mDNS Repeater', patterns: [mdnsrepeater/*]}
  page-services-monit: {name: 'WebCfg - Services: Monit System Monitoring page', patterns: [monit/service/*, monit/settings/*, monit/status/*]}
  page-services-muninnode: {name: 'Services: Munin-Node', patterns: [muninnode/*]}
  page-services-netdata: {name: 'Services: Netdata', patterns: [netdata/*]}
  page-services-netsnmp: {name: 'Services: Net-SNMP', patterns: [netsnmp/*]}
  page-services-nodeexporter: {name: 'Services: Prometheus Exporter', patterns: [nodeexporter/*]}
  page-services-postfix: {name: 'Services: Postfix', patterns: [postfix/*]}
  page-services-postfix-log: {name: 'Services: Postfix: Log File', patterns: [diagnostics/log/core/mail/*]}
  page-services-proxy: {name: 'Services: Proxy', patterns: [proxy/*, diagnostics/log/squid/*]}
  page-services-qemuguestagent: {name: 'Services: QEMU Guest Agent', patterns: [qemuguestagent/*, diagnostics/log/core/qemu-ga/*]}
  page-services-relayd: {name: 'Services: Relayd', patterns: [relayd/*, diagnostics/log/core/relayd/*]}
  page-services-router-advertisements: {name: 'Services: Router Advertisements: Settings', patterns: [radvd/settings/*]}
  page-services-shadowsocks: {name: 'Services: Shadowsocks', patterns: [shadowsocks/*]}
  page-services-siproxd: {name: 'Services: Siproxd', patterns: [siproxd/*]}
  page-services-smart: {name: 'Services: SMART', patterns: [smart/service/*]}
  page-services-sslh: {name: 'Services: SSLH', patterns: [sslh/*]}
  page-services-stunnel: {name: 'Services: Stunnel', patterns: [stunnel/*]}
  page-services-telegraf: {name: 'Services: Telegraf', patterns: [telegraf/*]}
  page-services-tftp: {name: 'Services: TFTP', patterns: [tftp/*]}
  page-services-turnserver: {name: 'Services: Turnserver', patterns: [turnserver/*, diagnostics/log/core/turnserver/*]}
  page-services-udpbroadcastrelay: {name: 'Services: UDP Broadcast Relay', patterns: [udpbroadcastrelay/*]}
  page-services-unbound: {name: 'Services: Unbound', patterns: [unbound/*]}
  page-services-vnstat: {name: 'Services: Vnstat', patterns: [vnstat/*]}
  page-services-wakeonlan: {name: 'Services: Wake on LAN', patterns: [wol/wol/*, diagnostics/interface/get_arp*]}
  page-services-wazuh_agent: {name: 'Services: Wazuh Agent', patterns: [wazuh_agent/*]}
  page-services-zabbixagent: {name: 'Services: Zabbix Agent', patterns: [zabbixagent/*, diagnostics/log/zabbix/zabbix_agentd/*]}
  page-services-zabbixproxy: {name: 'Services: Zabbix Proxy', patterns: [zabbixproxy/*, diagnostics/log/zabbix/zabbix_proxy/*]}
  page-snapshots: {name: 'System: Snapshots', patterns: [core/snapshots/*]}
  page-status-carp: {name: 'Interfaces: Virtual IPs: Status', patterns: [diagnostics/interface/carp_status/*, diagnostics/interface/get_vip_status, diagnostics/interface/get_pfsync_nodes]}
  page-status-dhcpleases: {name: 'Services: ISC DHCPv4: Leases', patterns: [dhcpv4/leases/*]}
  page-status-dhcpv6leases: {name: 'Status: ISC DHCPv6: Leases', patterns: [dhcpv6/leases/*]}
  page-status-dnsoverview: {name: 'Status: DNS Overview', patterns: [unbound/overview*]}
  page-status-habackup: {name: 'Status: HA backup', patterns: [core/hasync_status/*]}
  page-status-interfaces: {name: 'Status: Interfaces', patterns: [interfaces/overview/*]}
  page-status-ipsec: {name: 'Status: IPsec', patterns: [ipsec/sessions/*]}
  page-status-ipsec-leases: {name: 'Status: IPsec: Leasespage', patterns: [ipsec/leases/*]}
  page-status-ipsec-sad: {name: 'Status: IPsec: SAD', patterns: [ipsec/sad/*]}
  page-status-ipsec-spd: {name: 'Status: IPsec: SPD', patterns: [ipsec/spd/*, ipsec/manual_spd/*, ipsec/service/*]}
  page-status-ntp: {name: 'Status: NTP', patterns: [ntpd/service/status]}
  page-status-openvpn: {name: 'Status: OpenVPN', patterns: [openvpn/service/*]}
  page-status-services: {name: 'Status: Services', patterns: [core/service/*]}
  page-status-systemlogs-ipsecvpn: {name: 'Status: System logs: IPsec VPN', patterns: [diagnostics/log/core/ipsec/*]}
  page-status-systemlogs-ntpd: {name: 'Status: System logs: NTP', patterns: [diagnostics/log/core/ntpd/*]}
  page-status-systemlogs-openvpn: {name: 'Status: System logs: OpenVPN', patterns: [diagnostics/log/core/openvpn/*]}
  page-status-systemlogs-portalauth: {name: 'Status: System logs: Captive portal', patterns: [diagnostics/log/core/portalauth/*]}
  page-status-systemlogs-ppp: {name: 'Status: System logs: PPP', patterns: [diagnostics/log/core/ppp/*]}
  page-status-systemlogs-routing: {name: 'Status: System logs: Routing', patterns: [diagnostics/log/core/routing/*]}
  page-status-systemlogs-wireless: {name: 'Status: System logs: Wireless', patterns: [diagnostics/log/core/wireless/*]}
  page-status-trafficgraph: {name: 'Reporting: Traffic', patterns: [diagnostics/traffic/*]}
  page-system-advanced-network: {name: 'Interfaces: Settings', patterns: [interfaces/settings/*]}
  page-system-advanced-sysctl: {name: 'System: Advanced: Tunables', patterns: [core/tunables/*]}
  page-system-camanager: {name: 'System: CA Manager', patterns: [trust/ca/*]}
  page-system-certmanager: {name: 'System: Certificate Manager', patterns: [trust/cert/*]}
  page-system-crlmanager: {name: 'System: CRL Manager', patterns: [trust/crl/*]}
  page-system-cron: {name: 'System: Settings: Cron', patterns: [cron/*]}
  page-system-firmware-manualupdate: {name: 'System: Firmware', patterns: [core/firmware/*, diagnostics/log/core/pkg/*]}
  page-system-gatewaygroups: {name: 'System: Gateway Groups', patterns: [routing/groupsettings/*]}
  page-system-gateways: {name: 'System: Gateways', patterns: [routing/settings/*, routes/gateway/status]}
  page-system-hasync: {name: 'System: High Availability', patterns: [core/hasync/*]}
  page-system-login-logout: {name: 'Lobby: Dashboard', patterns: [core/dashboard/*, diagnostics/cpu_usage/*, diagnostics/firewall/pf_states, diagnostics/system/system_disk, diagnostics/system/system_information, diagnostics/system/system_resources, diagnostics/system/system_temperature, diagnostics/system/system_time, diagnostics/system/system_mbuf, diagnostics/system/system_swap]}
  page-system-staticroutes: {name: 'System: Static Routes', patterns: [routes/*]}
  page-system-status: {name: 'System: Status', patterns: [core/system/status*, core/system/dismiss_status]}
  page-system-usermanager: {name: 'System: Access: Management', patterns: [auth/user/*, auth/group/*, auth/priv/*]}
  page-system-usermanager-passwordmg: {name: 'Lobby: Password', patterns: [user_portal/user/*]}
  page-tailscale-config: {name: Tailscale, patterns: [tailscale/service/*, tailscale/settings/*, tailscale/status/*]}
  page-tayga-config: {name: 'Services: Tayga configuration', patterns: [tayga/*]}
  page-tinc-config: {name: 'VPN: Tinc configuration', patterns: [tinc/*]}
  page-tor: {name: tor, patterns: [tor/*]}
  page-user-crowdsec: {name: CrowdSec, patterns: [crowdsec/*]}
  page-user-gridexample: {name: 'Lobby: GridExample', patterns: [gridexample/*]}
  page-user-helloworld: {name: 'Lobby: Hello World!', patterns: [helloworld/*]}
  page-user-puppetagent: {name: 'Services: Puppet Agent', patterns: [puppetagent/*]}
  page-vpn-ipsec: {name: 'VPN: IPsec: Tunnels [legacy]', patterns: [ipsec/tunnel/*, ipsec/legacy_subsystem/*]}
  page-vpn-ipsec-connections: {name: 'VPN: IPsec: Connections', patterns: [ipsec/connections/*, ipsec/pools/*, ipsec/service/*, ipsec/vti/*]}
  page-vpn-ipsec-editkeys: {name: 'VPN: IPsec: Edit Pre-Shared Keys', patterns: [ipsec/pre_shared_keys/*, ipsec/service/*]}
  page-vpn-ipsec-keypairs: {name: 'VPN: IPsec: Key Pairs', patterns: [ipsec/key_pairs/*, ipsec/service/*]}
  page-vpn-netbird: {name: 'VPN: NetBird', patterns: [netbird/*]}
  page-vpn-zerotier: {name: 'VPN: Zerotier', patterns: [zerotier/*]}
  page-wireguard-config: {name: 'VPN: WireGuard: Configuration', patterns: [wireguard/server/*, wireguard/client/*, wireguard/general/*, wireguard/service/*]}
  page-wireguard-diagnostics: {name: 'VPN: WireGuard: Status', patterns: [wireguard/service/*]}
  page-wireguard-logs: {name: 'VPN: WireGuard: Log', patterns: [diagnostics/log/core/wireguard/*]}
  page-wizard-system: {name: 'System: Configuration: Wizard', patterns: [core/initial_setup/*]}
