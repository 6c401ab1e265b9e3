package mirror

import (
	"slices"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/ftlconfig"
)

func TestTheKeysThatDecideAnswersExist(t *testing.T) {
	for _, key := range slices.Concat(answerKeysElsewhere, dnsKeysWithoutAnswers) {
		if _, known := ftlconfig.Lookup(key); !known {
			t.Errorf("FTL has no key %s", key)
		}
	}
	ftltest.Equal(t, "a key of a later release", decidesAnswers("dns.next"), true)
	ftltest.Equal(t, "a credential", decidesAnswers("webserver.api.pwhash"), false)
}
