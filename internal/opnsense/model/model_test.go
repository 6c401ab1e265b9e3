package model

import "testing"

func TestModelsAndFieldsAreFoundByName(t *testing.T) {
	table := Table{
		{Name: "a/settings/host", FieldsJSON: `[{"name":"domain","type":"Text"},{"name":"ttl","type":"Integer","min":0}]`},
		{Name: "b/settings/route"},
	}
	if m := table.Find("a/settings"); m != nil {
		t.Errorf("a part of a name found %s", m.Name)
	}
	host := table.Find("a/settings/host")
	ttl, ok := host.Field("ttl")
	if !ok || ttl.Type != Integer || ttl.Min == nil || *ttl.Min != 0 || ttl.Max != nil {
		t.Errorf("ttl is %+v, want an integer from 0 without an upper bound", ttl)
	}
	if f, ok := host.Field("mx"); ok {
		t.Errorf("an unknown name found %+v", f)
	}
}
