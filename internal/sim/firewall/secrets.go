package firewall

import (
	"encoding/base64"
	"strings"
)

// PlantSecrets puts the marker, as it is, into every secret that the firewall
// serves, so that a test can look for it in whatever a client passes on.
func (s *Server) PlantSecrets(marker string) {
	defer s.lock()()
	for grid, paths := range map[string][]string{
		"users":             {"password", "apikeys", "otp_seed", "authorizedkeys"},
		"wireguard_servers": {"privkey"},
		"wireguard_clients": {"psk"},
		"kea_subnets":       {"ddns_domain_key_secret"},
		"interfaces":        {"config.adv_dhcp6_key_info_statement_secret"},
		"certificates":      {"prv"},
	} {
		for _, path := range paths {
			s.editRows(grid, func(row object) object { return row.withPath(strings.Split(path, "."), marker) })
		}
	}
	s.editRows("certificates", func(row object) object { return row.with("prv_payload", privateKey(marker)) })
	for _, alias := range s.aliases.items {
		if strings.HasPrefix(alias["type"], "url") {
			urls := each(alias.lines(), func(url string) string { return url + "?token=" + marker })
			s.aliases.put(alias.with("username", marker).with("password", marker).with("content", strings.Join(urls, "\n")))
		}
	}
}

// addPrivateKeys gives each certificate a key that is one in shape only.
func (s *Server) addPrivateKeys() {
	encode := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	key := privateKey(encode("not a real private key"))
	s.editRows("certificates", func(row object) object { return row.with("prv", encode(key)).with("prv_payload", key) })
}

func privateKey(body string) string {
	const label = "PRIVATE KEY-----\n"
	return "-----BEGIN " + label + body + "\n-----END " + label
}
