package reference

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
)

var sample = fstest.MapFS{
	"docs/source/development/api/core/garden.rst": {Data: []byte(strings.ReplaceAll(`PROSE

.. csv-table:: Abstract [non-callable] (BedBaseController.php)
   :header: "Method", "Module", "Controller", "Command", "Parameters"

    "~~POST~~","garden","bed_base","apply",""
    "~~<<uses>>~~", "", "", "", "*model* <https://github.com/opnsense/core/blob/master/models/Garden/Beds.xml>"

.. csv-table:: Resources (BedController.php)  -- extends : BedBaseController

    "~~GET,POST~~","garden","bed","search_plants",""
    "~~GET~~","garden","bed","getPlant","$uuid,$depth=null"
`, "~", "`"))},
	"core/models/Garden/Beds.xml": {Data: []byte(`<model><description>PROSE</description><items><plants><plant type="ArrayField">
		<enabled type="BooleanField"><Default>1</Default></enabled>
		<depth type=".\DepthField" volatile="true"><Required>Y</Required><MinimumValue>0</MinimumValue><mask>/^\d+$/</mask>
			<ValidationMessage>PROSE</ValidationMessage></depth>
		<beside type="ModelRelationField"><Multiple>Y</Multiple><Model><any>
			<source>OPNsense.Garden.Beds</source><items>plants.plant</items><display>name,depth</display></any></Model></beside>
		<soil><kind type="OptionField"><OptionValues><clay>PROSE</clay><o2 value="sand/loam">PROSE</o2></OptionValues></kind></soil>
	</plant></plants></items></model>`)},
	"core/models/Garden/ACL/ACL.xml": {Data: []byte(`<acl><page-garden><name>Garden</name><description>PROSE</description>
		<patterns><pattern>ui/garden/*</pattern><pattern>api/garden/bed/*</pattern></patterns></page-garden></acl>`)},
}

func TestImport(t *testing.T) {
	doc, sums, err := Import(sample)
	if err != nil {
		t.Fatal(err)
	}
	data, err := contract.Marshal(doc)
	file := filepath.Join(t.TempDir(), "openapi.yaml")
	if err != nil || strings.Contains(string(data), "PROSE") || len(sums) != 2 || os.WriteFile(file, data, 0o600) != nil {
		t.Fatalf("%v\n%s", err, data)
	}
	c, err := contract.Load("garden", file, "")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{
		"enabled: {type: boolean, x-default: \"1\", x-type: Boolean}",
		`depth: {type: string, x-mask: /^\d+$/, x-min: 0, x-required: true, x-type: Depth, x-volatile: true}`,
		"beside: {type: string, x-multiple: true, x-refers: [Garden.Beds.plants.plant name depth], x-type: ModelRelation}",
	} {
		if !strings.Contains(string(data), line) {
			t.Errorf("the contract lacks %s:\n%s", line, data)
		}
	}
	var got []string
	for _, op := range c.Operations {
		line := fmt.Sprint(op, " ", op.Optional(), op.Privileges)
		if _, model := op.Model(); model != nil {
			line += fmt.Sprint(" ", contract.Type(model.Properties["enabled"].Value), contract.Enum(model.Properties["soil.kind"].Value))
		}
		got = append(got, line)
	}
	want := []string{
		"POST /garden/bed/apply 0 [Garden]",
		"GET /garden/bed/get_plant/{uuid}/{depth} 1 [Garden] boolean[clay sand/loam]",
		"POST /garden/bed/search_plants 0 [Garden] boolean[clay sand/loam]",
	}
	if !slices.Equal(got, want) {
		t.Fatalf("%q", got)
	}
}

func TestAModelThatNoTableLinksToGivesOnlyItsArrays(t *testing.T) {
	fsys := maps.Clone(sample)
	fsys["plugins/misc/pond/src/opnsense/mvc/app/models/OPNsense/Pond/Pond.xml"] = &fstest.MapFile{Data: []byte(`<model><items>
		<depth type="IntegerField"/><fish type="ArrayField"><name type="TextField"/></fish></items></model>`)}
	doc, _, err := Import(fsys)
	if err != nil {
		t.Fatal(err)
	}
	got := slices.Sorted(maps.Keys(doc.Components.Schemas))
	if want := []string{"Garden.Beds.plants.plant", "Grid", "Pond.Pond.fish"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnIncompleteReferenceIsAnError(t *testing.T) {
	for missing, want := range map[string]string{"core/models/Garden/Beds.xml": "Beds.xml", "docs/source/development/api/core/garden.rst": "no API tables"} {
		fsys := maps.Clone(sample)
		delete(fsys, missing)
		if _, _, err := Import(fsys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("without %s: %v", missing, err)
		}
	}
}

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
