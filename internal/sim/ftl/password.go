package ftl

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"strings"
)

// hashPrefix makes a hash look like FTL's. What follows it is one round of
// SHA-256, which keeps logins quick and protects nothing.
const hashPrefix = "$BALLOON-SHA256$v=1$s=1024,t=32$"

func hashPassword(password string) string {
	if password == "" {
		return ""
	}
	return saltedHash(password, base64.StdEncoding.EncodeToString(randomBytes(16)))
}

func saltedHash(password, salt string) string {
	sum := sha256.Sum256([]byte(salt + password))
	return hashPrefix + salt + "$" + base64.StdEncoding.EncodeToString(sum[:])
}

func matchesHash(password, hash string) bool {
	salt, _, _ := strings.Cut(strings.TrimPrefix(hash, hashPrefix), "$")
	return saltedHash(password, salt) == hash
}

// newToken makes a sid or a CSRF token: base64, one padding character short.
func newToken() string {
	return strings.TrimSuffix(base64.StdEncoding.EncodeToString(randomBytes(16)), "=")
}

func randomBytes(n int) []byte {
	b := make([]byte, n)
	rand.Read(b)
	return b
}

// proposeAppPassword changes nothing: storing the hash activates the password.
func (*Server) proposeAppPassword(*call) *reply {
	password := base64.StdEncoding.EncodeToString(randomBytes(32))
	return okAs("app", map[string]string{"password": password, "hash": hashPassword(password)})
}
