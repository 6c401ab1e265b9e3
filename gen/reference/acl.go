package reference

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io/fs"
	"strings"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
)

// privileges returns those that open any part of the API, by id.
func (im *importer) privileges() (map[string]contract.Privilege, error) {
	all := map[string]contract.Privilege{}
	err := fs.WalkDir(im.fsys, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, "/ACL/ACL.xml") {
			return err
		}
		data, err := im.readFile(file)
		if err != nil {
			return err
		}
		var acl node
		if err := xml.Unmarshal(data, &acl); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		for _, page := range acl.Children {
			p := all[page.XMLName.Local]
			p.Name = cmp.Or(p.Name, strings.TrimSpace(page.child("name").Text))
			for _, pattern := range page.child("patterns").Children {
				if uri, ok := strings.CutPrefix(strings.TrimSpace(pattern.Text), "api/"); ok {
					p.Patterns = append(p.Patterns, uri)
				}
			}
			if p.Patterns != nil {
				all[page.XMLName.Local] = p
			}
		}
		return nil
	})
	return all, err
}
