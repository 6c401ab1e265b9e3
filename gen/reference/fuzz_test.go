package reference

import (
	"bytes"
	"maps"
	"regexp"
	"testing"
	"testing/fstest"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
)

// A reference is refused, or gives plain paths and the same contract each time.
func FuzzImport(f *testing.F) {
	const page, model, acl = "docs/source/development/api/core/garden.rst", "core/models/Garden/Beds.xml", "core/models/Garden/ACL/ACL.xml"
	f.Add(sample[page].Data, sample[model].Data, sample[acl].Data)
	f.Add(sample[page].Data, []byte("<model/>"), []byte("<acl/>"))
	f.Add([]byte(".. csv-table:: (A.php) extends : A\n\"``GET``\",\"a\",\"b\",\"c\",\"$d\""), []byte{}, sample[acl].Data)
	f.Add(bytes.ReplaceAll(sample[page].Data, []byte("bed_base\",\"apply"), []byte("bed_base\",\"add")), sample[model].Data, []byte("<acl><a><patterns><pattern>api/(*</pattern></patterns></a></acl>"))
	plain := regexp.MustCompile(`^(/\w+){3}(/\{\w+\})*$`)
	f.Fuzz(func(t *testing.T, pageData, modelData, aclData []byte) {
		fsys := maps.Clone(sample)
		fsys[page], fsys[model], fsys[acl] = &fstest.MapFile{Data: pageData}, &fstest.MapFile{Data: modelData}, &fstest.MapFile{Data: aclData}
		var written [2][]byte
		for i := range written {
			doc, _, err := Import(fsys)
			if err != nil {
				return
			}
			for path := range doc.Paths.Map() {
				if !plain.MatchString(path) {
					t.Fatalf("it has the path %q", path)
				}
			}
			if written[i], err = contract.Marshal(doc); err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(written[0], written[1]) {
			t.Fatalf("first:\n%s\nthen:\n%s", written[0], written[1])
		}
	})
}
