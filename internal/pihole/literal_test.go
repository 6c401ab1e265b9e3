package pihole_test

import "testing"

func TestAnUnderscoreInAFilterIsACharacter(t *testing.T) {
	b := fresh(t)
	for _, name := range []string{"_https.a.example", "xhttps.a.example", "_https.b.example", "xhttps.b.example"} {
		b.Sim.Lookup("10.0.0.1", name, "A")
		b.Sim.AddDomain("deny", "exact", name, "")
	}
	b.equal(b.Rows("query_log", args{"domain": "*_https*"}, "domain"), "_https.b.example _https.a.example")
	b.Text("query_log", args{"domain": "*_https*", "offset": 1, "limit": 1}, "_https.a.example", "of 2.")
	b.equal(b.Rows("query_log", args{"domain": "*_https*", "group_by": "client"}, "count"), "2")

	b.equal(b.Rows("search_domain", args{"domain": "_https", "partial": true}, "match"), "_https.a.example _https.b.example")
	b.Text("search_domain", args{"domain": "https%example", "partial": true}, "No rows")
	b.Sim.AddDomain("deny", "regex", `^ads\.test$`, "")
	b.equal(b.Rows("search_domain", args{"domain": `ads\.te`, "partial": true}, "match"), `^ads\.test$`)
}
