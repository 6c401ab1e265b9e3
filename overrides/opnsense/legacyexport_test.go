package opnsense

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestExportIsReadAsPHPWritesIt(t *testing.T) {
	const (
		short = "@uuid;action;description"
		full  = short + ";source_not;source_net;source_port;destination_not;destination_net;destination_port\n"
	)
	for name, c := range map[string]struct {
		text string
		want []string // the fields of each record that are set
	}{
		"no rules":                 {"", nil},
		"commas":                   {"@uuid,action,description\nu,pass,\"a, b;c\"\n", []string{"@uuid=u action=pass description=a, b;c"}},
		"quotes and a line break":  {short + "\n;pass;\"a \"\"b\"\"\nc\"\n", []string{"action=pass description=a \"b\"\nc"}},
		"a quote after backslash":  {short + "\n;pass;\"a \\\"b\\\";c\"\n", []string{`action=pass description=a \"b\";c`}},
		"two quotes after one":     {short + "\n;pass;\"a\\\"\"\"b\"\n", []string{`action=pass description=a\""b`}},
		"a backslash ends a value": {full + ";pass;\"C:\\\";0;lan;;;any;\n", []string{`action=pass description=C:\ destination_net=any source_net=lan source_not=0`}},
		"all of those at once":     {short + "\n;pass;\"\\\"a\\\"; \"\"b\"\"\nc\"\n", []string{"action=pass description=\\\"a\\\"; \"b\"\nc"}},
		"a backslash and a quote":  {short + "\n;pass;\"a\\\"\"\n", []string{`action=pass description=a\"`}},
		"a header without sides": {short + "\n;pass;\n;block;;1;lan;;;nas;445\n;block;;;nas;22\n", []string{
			"action=pass",
			"action=block destination_net=nas destination_port=445 source_net=lan source_not=1",
			"action=block side_net=nas side_port=22",
		}},
		"a header with one side": {short + ";destination_not;destination_net;destination_port\n;pass;;;nas;\n;pass;;;lan;\n;pass;\n", []string{
			"action=pass destination_net=nas", "action=pass side_net=lan", "action=pass",
		}},
	} {
		records, err := readExport(c.text)
		var got []string
		for _, record := range records {
			var set []string
			for _, name := range slices.Sorted(maps.Keys(record)) {
				if record[name] != "" {
					set = append(set, name+"="+record[name])
				}
			}
			got = append(got, strings.Join(set, " "))
		}
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}

func TestADamagedExportIsAnError(t *testing.T) {
	for _, text := range []string{
		"Execute error", "a;b\n", "@uuid;action\n;pa", "@uuid;action\n;\"pass\n", "@uuid;action\n;pass\n;pass;x\n", "@uuid;action\n;\"pass\"x\n",
	} {
		if records, err := readExport(text); err == nil {
			t.Errorf("%q was read as %v", text, records)
		}
	}
}
