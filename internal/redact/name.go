package redact

import (
	"slices"
	"strings"
)

var separators = strings.NewReplacer("_", "", "-", "")

// SecretName reports whether a field of that name is taken to hold a secret.
func SecretName(name string) bool {
	name = strings.ToLower(separators.Replace(name))
	has := func(test func(string, string) bool, parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return test(name, part) })
	}
	if has(strings.HasPrefix, "pubkey", "publickey") || has(strings.HasSuffix, "pubkey", "publickey") {
		return false
	}
	return has(strings.Contains, "password", "passwd", "passphrase", "secret") ||
		has(strings.HasSuffix, "key", "keys", "token", "psk", "authpass", "community", "cookie", "seed", "sessionid") ||
		has(strings.HasPrefix, "prv", "otp", "payload") ||
		slices.Contains([]string{"subscription", "mmoniturl"}, name)
}
