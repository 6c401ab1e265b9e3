package device

import "github.com/homenetmcp/homenet-mcp/internal/tool"

// Quoted returns its label for a sentence. A device chooses its own name, so a name is quoted.
func (d Device) Quoted() string {
	if d.Names() == nil {
		return d.Label()
	}
	return tool.Quote(d.Label())
}
