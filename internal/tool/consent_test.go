package tool

import "testing"

func TestAYesOutlastsOnlyADriftingCountAndAFreshUUID(t *testing.T) {
	const approved = `rule 0b0e4f6a-1111-4222-8333-444455556666 on 10.0.0.20 breaks 100 names, such as "a 50 b"`
	for reason, want := range map[string]bool{
		`rule 9c9d8e7f-1111-4222-8333-444455556666 on 10.0.0.20 breaks 112 names, such as "a 50 b"`: true,
		`rule 0b0e4f6a-1111-4222-8333-444455556666 on 10.0.0.20 breaks 200 names, such as "a 50 b"`: false,
		`rule 0b0e4f6a-1111-4222-8333-444455556666 on 10.0.0.21 breaks 100 names, such as "a 50 b"`: false,
		`rule 0b0e4f6a-1111-4222-8333-444455556666 on 10.0.0.20 breaks 100 names, such as "a 51 b"`: false,
		approved + "; it also cuts this server off":                                                 false,
	} {
		_, consent := WithConsent(t.Context(), []Risk{{Reason: approved}})
		if consent.Allows(Risk{Reason: reason}) != want || len(consent.Open()) == 0 != want {
			t.Errorf("%s: allowed is not %t", reason, want)
		}
	}
}
