package ftl

import (
	"crypto/hmac"
	"crypto/sha1"
	"encoding/base32"
	"encoding/binary"
	"slices"
	"time"
)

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
func (s *Server) checkCode(field *node) *reply {
	if field == nil {
		return badRequest("No 2FA token found in JSON payload", "")
	}
	if s.auth.codeSecond == s.now.Unix() {
		return tooMany("rate_limiting", "Rate-limiting 2FA token requests, try again later", "")
	}
	s.auth.codeSecond = s.now.Unix()
	number, _ := scalar[float64](field) // a code sent as a string counts as 0
	code := int(number)
	switch {
	case !slices.Contains(totpCodes(s.config.text(keyTOTP), s.now, 3), code):
		return unauthorized("Invalid 2FA token", "")
	case code == s.auth.usedCode:
		return unauthorized("Reused 2FA token", "wait for new token")
	}
	s.auth.usedCode = code
	return nil
}

// proposeTOTP changes nothing: storing the secret turns 2FA on.
func (s *Server) proposeTOTP(*call) *reply {
	secret := base32.StdEncoding.EncodeToString(randomBytes(20))
	return okAs("totp", struct {
		Type      string `json:"type"`
		Account   string `json:"account"`
		Issuer    string `json:"issuer"`
		Algorithm string `json:"algorithm"`
		Digits    int    `json:"digits"`
		Period    int    `json:"period"`
		Offset    int    `json:"offset"`
		Secret    string `json:"secret"`
		Codes     []int  `json:"codes"`
	}{"totp", s.config.text("webserver.domain"), "Pi-hole%20API", "SHA1", 6, totpPeriod, 0, secret, totpCodes(secret, s.now, 5)})
}
