// Package source reads which generated names the hand-written code uses, so
// that the generator writes only those, and can point at one that a contract has lost.
package source

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
)

// dirs hold the hand-written code that may import generated packages.
var dirs = []string{"cmd", "internal", "overrides", "packaging"}

// Uses is what the hand-written code refers to, tests included.
type Uses struct {
	members  map[string]bool                      // every x.Name where x is not a package
	packages map[string]map[string]token.Position // the first use of each pkg.Name, by import path
}

// Read parses the Go files below root. It needs no types, so it works while the code does not build.
func Read(root string) (*Uses, error) {
	u := &Uses{members: map[string]bool{}, packages: map[string]map[string]token.Position{}}
	fsys := os.DirFS(root)
	for _, dir := range dirs {
		err := fs.WalkDir(fsys, dir, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" {
				return err
			}
			return u.readFile(fsys, name)
		})
		if err != nil {
			return nil, err
		}
	}
	return u, nil
}

func (u *Uses) readFile(fsys fs.FS, name string) error {
	code, err := fs.ReadFile(fsys, name)
	if err != nil {
		return err
	}
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, code, 0)
	if err != nil {
		return err
	}
	imports := map[string]string{} // the paths, by the names that the file uses for them
	for _, spec := range file.Imports {
		pkg := strings.Trim(spec.Path.Value, `"`)
		imports[cmp.Or(spec.Name, ast.NewIdent(path.Base(pkg))).Name] = pkg
	}
	for node := range ast.Preorder(file) {
		selector, ok := node.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		// The parser resolves a local variable, which may have the name of a package.
		if x, ok := selector.X.(*ast.Ident); ok && x.Obj == nil && imports[x.Name] != "" {
			u.add(imports[x.Name], selector.Sel.Name, positions.Position(selector.Pos()))
		} else {
			u.members[selector.Sel.Name] = true
		}
	}
	return nil
}

func (u *Uses) add(pkg, name string, at token.Position) {
	if u.packages[pkg] == nil {
		u.packages[pkg] = map[string]token.Position{}
	}
	if _, seen := u.packages[pkg][name]; !seen {
		u.packages[pkg][name] = at
	}
}

// Member reports whether the code selects a method or a struct field of that name, on any type.
func (u *Uses) Member(name string) bool { return u.members[name] }

// Name reports whether the code uses a name of a package.
func (u *Uses) Name(pkg, name string) bool {
	_, used := u.packages[pkg][name]
	return used
}

// Constants returns those of the offered constants that the code uses. It is an error if the code
// uses a name of pkg that has the prefix and is not on offer. what says what such a name stands for.
func (u *Uses) Constants(pkg, prefix string, offered map[string]string, what string) (map[string]string, error) {
	used := map[string]string{}
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(u.packages[pkg])) {
		if value, ok := offered[name]; ok {
			used[name] = value
		} else if strings.HasPrefix(name, prefix) {
			errs = append(errs, fmt.Errorf("%s: %s.%s is not %s", u.packages[pkg][name], path.Base(pkg), name, what))
		}
	}
	return used, errors.Join(errs...)
}
