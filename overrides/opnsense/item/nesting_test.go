package item

import "testing"

func TestAnItemIsReadFlatAndWrittenNested(t *testing.T) {
	const forward = `{"rule":{"pass":{"":{"value":"Manual","selected":0},"rule":{"value":"Rule","selected":1}},"category":[],` +
		`"source":{"network":"wanip","%network":"WAN address","not":"0"}}}`
	const want = `{"rule":{"category":"","pass":"rule","source":{"network":"wanip","not":"0"}}}`
	if got := string(Nest(Flatten([]byte(forward), "rule"), "rule")); got != want {
		t.Errorf("got %s", got)
	}

	const noted = `{"rule":{"audit":{"userdata":{"note":"mine"}},"log":"1"}}`
	if got := string(Nest(Flatten([]byte(noted), "rule"), "rule")); got != noted {
		t.Errorf("got %s", got)
	}

	const content = `"content":{"80":{"value":"80","selected":1},"443":{"value":"443","selected":1},"nas":{"value":"nas","selected":0}}`
	if got := Flatten([]byte(`{"alias":{"name":"web",`+content+`}}`), "alias")["content"]; got != "80\n443" {
		t.Errorf("got the content %q", got)
	}
	for _, unknown := range []string{`[]`, `{"alias":{` + content + `}}`} {
		if got := Flatten([]byte(unknown), "alias"); got != nil {
			t.Errorf("%s is the item %v", unknown, got)
		}
	}
}

func TestAnItemMayHaveOneField(t *testing.T) {
	if got := Flatten([]byte(`{"tag":{"tag":"cameras"}}`), "tag"); got["tag"] != "cameras" {
		t.Errorf("got %v", got)
	}
}
