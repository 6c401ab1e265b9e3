package ftl

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base32"
	"encoding/base64"
	"encoding/binary"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/settings"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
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
func (*Server) proposeAppPassword(*wire.Call) *wire.Reply {
	password := base64.StdEncoding.EncodeToString(randomBytes(32))
	return wire.OKAs("app", map[string]string{"password": password, "hash": hashPassword(password)})
}

// TOTPSecret is the second factor of a server made with [Options.TOTP].
const TOTPSecret = "KNUW25LMMF2GKZCQNFUG63DFKRHVIUBB"

const totpPeriod = 30

// totpCodes returns n consecutive codes, starting one period before now.
func totpCodes(secret string, now time.Time, n int) []int {
	key, err := base32.StdEncoding.DecodeString(secret)
	if err != nil {
		return nil
	}
	codes := make([]int, n)
	for i := range codes {
		mac := hmac.New(sha1.New, key)
		_ = binary.Write(mac, binary.BigEndian, now.Unix()/totpPeriod+int64(i-1)) // a hash never fails
		sum := mac.Sum(nil)
		codes[i] = int(binary.BigEndian.Uint32(sum[sum[len(sum)-1]&0xf:]) & 0x7fffffff % 1e6)
	}
	return codes
}

// checkCode returns the refusal for a second factor, or nil.
func (s *Server) checkCode(field gjson.Result) *wire.Reply {
	if !field.Exists() {
		return wire.BadRequest("No 2FA token found in JSON payload", "")
	}
	if s.auth.codeSecond == s.now.Unix() {
		return wire.TooMany("rate_limiting", "Rate-limiting 2FA token requests, try again later", "")
	}
	s.auth.codeSecond = s.now.Unix()
	code := int(field.Num) // a code sent as a string counts as 0
	switch {
	case !slices.Contains(totpCodes(s.config.Text(settings.KeyTOTP), s.now, 3), code):
		return wire.Unauthorized("Invalid 2FA token", "")
	case code == s.auth.usedCode:
		return wire.Unauthorized("Reused 2FA token", "wait for new token")
	}
	s.auth.usedCode = code
	return nil
}

// proposeTOTP changes nothing: storing the secret turns 2FA on.
func (s *Server) proposeTOTP(*wire.Call) *wire.Reply {
	secret := base32.StdEncoding.EncodeToString(randomBytes(20))
	return wire.OKAs("totp", struct {
		Type      string `json:"type"`
		Account   string `json:"account"`
		Issuer    string `json:"issuer"`
		Algorithm string `json:"algorithm"`
		Digits    int    `json:"digits"`
		Period    int    `json:"period"`
		Offset    int    `json:"offset"`
		Secret    string `json:"secret"`
		Codes     []int  `json:"codes"`
	}{"totp", s.config.Text("webserver.domain"), "Pi-hole%20API", "SHA1", 6, totpPeriod, 0, secret, totpCodes(secret, s.now, 5)})
}
