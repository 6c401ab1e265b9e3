# Where OPNsense's controllers differ from what gen/models derives from the reference.
# Each entry was read from the PHP of core 26.7.2, or of the plugins of that date.
#
#   item     the component that describes an item, where the action's name does not lead to it
#   wrapper  the member that holds an item, where it is not the array's tag in lower case
#   like     the noun of the get, set and del actions, where several kinds of item share them
#   secret   fields that hold a secret under an innocent name
#   public   fields that are only named like a secret
#   lines    fields whose PHP class makes them a list with one element on each line

acmeclient/validations: {secret: [dns_kas_authdata]}
bind/domain/forward_domain: {item: Bind.Domain.domains.domain, like: domain}
bind/domain/primary_domain: {item: Bind.Domain.domains.domain, like: domain}
bind/domain/secondary_domain: {item: Bind.Domain.domains.domain, like: domain}
caddy/reverse_proxy/reverse_proxy: {item: Caddy.Caddy.reverseproxy.reverse}
clamav/url/url: {item: ClamAV.Url.lists.list}
core/tunables/item: {wrapper: sysctl}
dhcrelay/settings/dest: {wrapper: destination}
dhcrelay/settings/relay: {wrapper: relay}
dnsmasq/settings/boot: {wrapper: boot}
dnsmasq/settings/domain: {wrapper: domainoverride}
dnsmasq/settings/host: {wrapper: host}
dnsmasq/settings/option: {wrapper: option}
dnsmasq/settings/range: {wrapper: range}
dnsmasq/settings/tag: {wrapper: tag}
firewall/alias/item: {secret: [username], lines: [content]}
firewall/group/item: {wrapper: group}
ftpproxy/settings/proxy: {item: FtpProxy.FtpProxy.ftpproxy}
haproxy/settings/frontend: {public: [stickiness_counter_key]}
ids/settings/policy_rule: {item: IDS.IDS.rules.rule}
ids/settings/user_rule: {item: IDS.IDS.userDefinedRules.rule}
interfaces/assignment/item: {item: Interfaces.NetworkInterface.interface}
interfaces/bridge_settings/item: {wrapper: bridge}
ipsec/key_pairs/item: {wrapper: keyPair}
ipsec/manual_spd: {item: IPsec.Swanctl.SPDs.SPD}
ipsec/pre_shared_keys/item: {wrapper: preSharedKey}
kea/dhcpv4/subnet: {lines: [pools]}
kea/dhcpv6/subnet: {lines: [pools]}
nginx/settings/custompolicy: {wrapper: custompolicy}
nginx/settings/httprewrite: {wrapper: httprewrite}
nginx/settings/httpserver: {wrapper: httpserver}
nginx/settings/ipacl: {wrapper: ipacl}
nginx/settings/snifwd: {item: Nginx.Nginx.sni_hostname_upstream_map, wrapper: snihostname}
nginx/settings/streamserver: {wrapper: streamserver}
openvpn/client_overwrites: {item: OpenVPN.OpenVPN.Overwrites.Overwrite, wrapper: cso}
proxy/acl/custom_policy: {wrapper: custom_policy}
proxy/acl/policy: {item: Proxy.ACL.policies.policy}
proxy/settings/p_a_c_rule: {item: Proxy.Proxy.pac.rule}
proxy/settings/pac_match: {item: Proxy.Proxy.pac.match}
proxy/settings/pac_proxy: {item: Proxy.Proxy.pac.proxy}
proxy/settings/remote_blacklist: {item: Proxy.Proxy.forward.acl.remoteACLs.blacklists.blacklist}
quagga/bgp/communitylist: {public: [community]}
radsecproxy/tls/item: {wrapper: tlsConfig}
routing/group_settings: {item: Routing.GatewayGroups.gateway_group}
tor/exitacl/acl: {item: Tor.ACLExitPolicy.policy, wrapper: exitpolicy}
tor/general/hidservauth: {item: Tor.General.client_authentications.client_auth}
tor/hiddenservice/service: {wrapper: hiddenservice}
tor/socksacl/acl: {item: Tor.ACLSocksPolicy.policy}
udpbroadcastrelay/settings/relay: {item: UDPBroadcastRelay.UDPBroadcastRelay.udpbroadcastrelay}
unbound/settings/forward: {item: Unbound.Unbound.dots.dot}
wol/wol/host: {item: Wol.Wol.wolentry, wrapper: host}
zabbixagent/settings/alias: {public: [key, sourceKey]}
zabbixagent/settings/userparameter: {public: [key]}
