package pihole

import (
	"slices"
	"testing"
)

func TestTheKeysThatDecideAnswersExist(t *testing.T) {
	for _, key := range slices.Concat(answerKeysElsewhere, dnsKeysWithoutAnswers) {
		if _, known := lookupKey(key); !known {
			t.Errorf("FTL has no key %s", key)
		}
	}
	equal(t, "a key of a later release", DecidesAnswers("dns.next"), true)
	equal(t, "a credential", DecidesAnswers("webserver.api.pwhash"), false)
}
