package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/restriction"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// On a Pi-hole a restriction is a group of its own, whose comment says what it is. The group holds the client rows
// of its members and some regex entries, and is enabled while it is in force. So deleting the group ends it at once.
// Each regex begins with a regex comment that names its restriction, so that it is never the same as an owner's entry.

// The names of these groups begin with one of these.
const (
	restrictionPrefix = "Restriction: "
	pausePrefix       = "Pause: "
)

// A Restriction is a restriction with its group.
type Restriction struct {
	restriction.Restriction
	Group Group
}

// Restrictions returns those of some groups whose comment can be read as one.
func Restrictions(groups []Group) (all []Restriction) {
	for _, g := range slice.Where(groups, Group.IsRestriction) {
		if r, err := restriction.Parse(g.Comment); err == nil && g.ID != DefaultGroup {
			all = append(all, Restriction{r, g})
		}
	}
	return all
}

// IsRestriction reports whether the group's comment is meant as a restriction.
func (g Group) IsRestriction() bool { return restriction.IsComment(g.Comment) }

// RestrictionGroupName returns the name for a new restriction's group. It has no slash, which some proxies do not pass on.
func RestrictionGroupName(r restriction.Restriction) string {
	prefix := restrictionPrefix
	if r.Pause {
		prefix = pausePrefix
	}
	return prefix + strings.NewReplacer("/", "-", `\`, "-").Replace(r.Name)
}

// IsRestrictionName reports whether a group that is gone may have been a restriction's.
func IsRestrictionName(name string) bool {
	return strings.HasPrefix(name, restrictionPrefix) || strings.HasPrefix(name, pausePrefix)
}

const markPrefix = "(?#restriction-"

// IsMarked reports whether the entry is a part of some restriction.
func (e Entry) IsMarked() bool {
	return e.Kind == pihole.DomainKindRegex && strings.HasPrefix(e.Domain, markPrefix)
}

// Owns reports whether an entry is a part of this restriction.
func (r Restriction) Owns(e Entry) bool {
	return e.IsMarked() && (strings.HasPrefix(e.Domain, markPrefix+r.Tag()) || slices.Contains(e.Groups, r.Group.Name))
}

// Renewed returns a restriction's entry with the next number in its mark. FTL takes that for another entry, and tries it last.
func (e Entry) Renewed() Entry {
	mark, regex, _ := strings.Cut(strings.TrimPrefix(e.Domain, markPrefix), ")")
	tag, number, _ := strings.Cut(mark, "-")
	n, _ := strconv.Atoi(number) // the first has none
	return Entry{
		Domain: fmt.Sprintf("%s%s-%d)%s", markPrefix, tag, n+1, regex),
		Type:   e.Type, Kind: e.Kind, Enabled: e.Enabled, Groups: e.Groups, Comment: e.Comment,
	}
}

// Unmarked returns an entry's regex and options without the mark.
func (e Entry) Unmarked() string { return withoutComments(e.Domain) }

// marked returns an entry of a restriction, which is yet to be given its groups.
func marked(r restriction.Restriction, of pihole.DomainType, regex string) Entry {
	return Entry{
		Domain: markPrefix + r.Tag() + ")" + regex, Type: of, Kind: pihole.DomainKindRegex, Enabled: true,
		Comment: "Part of the group " + strconv.Quote(RestrictionGroupName(r)),
	}
}

// anyOf returns a regex for any one of some names.
func anyOf(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = regexp.QuoteMeta(name)
	}
	return "(" + strings.Join(quoted, "|") + ")"
}

// SiteEntry returns the entry that blocks a site's domains and their subdomains.
func SiteEntry(r restriction.Restriction, site restriction.Site) Entry {
	return overSafeSearch(marked(r, pihole.DomainTypeDeny, subdomainsPrefix+anyOf(site.Domains)+"$"))
}

// InternetEntry returns the entry that blocks all but local names: those without a dot, and those in or below some domains.
func InternetEntry(r restriction.Restriction, local []string) Entry {
	return overSafeSearch(marked(r, pihole.DomainTypeDeny, "^[^.]+$|"+subdomainsPrefix+anyOf(local)+"$;invert"))
}

// maxSpared keeps a pause's entry within the size of a row.
const maxSpared = 9000

// PauseEntry returns the entry that allows every name, apart from those that some deny entries match. It also spares
// the names by which a device would learn to go around Pi-hole. It returns the entries that it has no way to spare.
func PauseEntry(r restriction.Restriction, spare []Entry) (_ Entry, unspared []Entry) {
	regex := `^(use-application-dns\.net|mask(-h2)?\.icloud\.com)$|(\.|^)resolver\.arpa$`
	var seen []string
	for _, e := range spare {
		pattern, options, _ := strings.Cut(e.Unmarked(), ";")
		if e.Kind == pihole.DomainKindExact {
			pattern = "^" + regexp.QuoteMeta(e.Domain) + "$"
		}
		switch _, unreadable := Compile(e); {
		case slices.Contains(seen, pattern):
		case unreadable != nil, isInverted(options), strings.Contains(pattern, "(?"), len(regex)+len(pattern) > maxSpared:
			unspared = append(unspared, e)
		default:
			regex, seen = regex+"|"+pattern, append(seen, pattern)
		}
	}
	return marked(r, pihole.DomainTypeAllow, regex+";invert"), unspared
}
