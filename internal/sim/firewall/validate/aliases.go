package validate

import (
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/model"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/syntax"
)

// Alias checks an alias's name, lifetime and content.
func Alias(aliases *model.Model, alias model.Item, p *model.Problems) {
	name := alias["name"]
	badName := len(name) > 31 || !syntax.MadeOf(name, syntax.NameChars) || php.LeadingDigits(name) > 0 || strings.HasPrefix(name, "__")
	p.AddIf(badName, "name", "The name must start with a letter or single underscore, be less than 32 characters "+
		"and only consist of alphanumeric characters or underscores.")
	p.AddIf(slices.ContainsFunc(aliases.Others(alias), func(other model.Item) bool { return other["name"] == name }),
		"name", "An alias with this name already exists.")
	expire := alias["expire"]
	p.AddIf(expire != "" && php.Number(expire) < 60, "expire", "Entries cannot expire in less than 60 seconds.")
	for _, entry := range alias.Lines() {
		valid, wanted := AliasEntry(aliases, alias["type"], entry)
		p.AddIf(!valid, "content", `Entry "`+entry+`" is not `+wanted+".")
	}
}

// AliasEntry checks one line of an alias's content, and says what the alias's type wants.
func AliasEntry(aliases *model.Model, aliasType, entry string) (valid bool, wanted string) {
	nested := entry == "" || aliases.Find("name", entry) != nil
	entry = strings.TrimPrefix(entry, "!")
	_, _, isRange := syntax.ParseRange(entry)
	switch aliasType {
	case "host":
		return nested || isRange || syntax.IsAddress(entry) || syntax.IsHostname(entry), "a valid hostname, IP address or range"
	case "network":
		return nested || isRange || syntax.IsNetwork(entry), "a network"
	case "networkgroup":
		return nested, "an alias"
	case "port":
		return nested || syntax.IsPort(entry, ":"), "a port"
	}
	return true, ""
}
