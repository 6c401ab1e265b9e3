package doctor

import (
	"fmt"

	"github.com/homenetmcp/homenet-mcp/internal/services"
)

// Services checks the owner's additions to the catalogue of services.
func (d Doctor) Services(path string) (ok bool) {
	fmt.Fprintln(d.Out, "Services")
	catalog, err := services.Load(path)
	if err != nil {
		return d.report("file", "", err)
	}
	ownServices, ownDomains := size(catalog)
	builtInServices, builtInDomains := size(services.BuiltIn())
	return d.report("file", fmt.Sprintf("%s adds %d services and %d domains", path, ownServices-builtInServices, ownDomains-builtInDomains), nil)
}

func size(c *services.Catalog) (count, domains int) {
	for _, s := range c.Search("") {
		count, domains = count+1, domains+len(s.Domains)
	}
	return count, domains
}
