package filter

import "testing"

func TestTiesGoByNaturalOrder(t *testing.T) {
	for _, c := range [][2]string{{"9aaa", "10aa"}, {"a9-f", "a10-0"}, {"010a", "09aa"}, {"09aa", "1aaa"}, {"9fff", "a000"}, {"0a", "00"}, {"12-9", "12a"}, {"aaaa", "BBBB"}} {
		if CompareSequences("5", c[0], "5", c[1]) >= 0 || CompareSequences("5", c[1], "5", c[0]) <= 0 {
			t.Errorf("%s does not come before %s", c[0], c[1])
		}
	}
	block := map[string]string{"action": "block", "sequence": "5"}
	if rules := WithRule(WithRule(nil, "10aa", map[string]string{"sequence": "5"}, nil), "9aaa", block, nil); rules[0].Action != "block" {
		t.Errorf("got %s first", rules[0].UUID)
	}
}
