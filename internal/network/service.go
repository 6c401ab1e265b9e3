package network

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A service is something on the internet whose names are under several domains.
type service struct {
	words   string // what people call it, as [wordOf] spells that
	domains string // those that do not hold its first word
}

// services lists the well-known ones that depend on domains which do not carry their name.
var services = []service{
	{"disney", "bamgrid.com dssott.com dssedge.com"},
	{"netflix", "nflxvideo.net nflximg.net nflximg.com nflxso.net nflxext.com"},
	{"youtube", "youtu.be googlevideo.com ytimg.com ggpht.com youtubei.googleapis.com"},
	{"primevideo prime amazonprime amazonprimevideo amazonvideo", "amazonvideo.com aiv-cdn.net aiv-delivery.net pv-cdn.net atv-ps.amazon.com"},
	{"hbo hbomax max", "hbomax.com hbogo.com max.com"},
	{"paramount", "pplusstatic.com cbsi.com cbsaavideo.com cbsivideo.com"},
	{"spotify", "scdn.co"},
	{"twitch", "ttvnw.net jtvnw.net"},
	{"tiktok", "ibytedtos.com byteoversea.com muscdn.com"},
	{"facebook messenger", "fbcdn.net fbsbx.com messenger.com"},
	{"snapchat", "sc-cdn.net sc-static.net snapkit.com"},
	{"twitter x", "x.com twimg.com t.co"},
	{"reddit", "redd.it"},
	{"roblox", "rbxcdn.com rbx.com"},
	{"fortnite epicgames", "epicgames.com epicgames.dev"},
	{"minecraft", "mojang.com"},
}

// owns reports whether a name is the service's.
func (s service) owns(name string) bool {
	word, _, _ := strings.Cut(s.words, " ")
	return hasWord(tool.FirstLabel(tool.Site(name)), word) || slices.ContainsFunc(strings.Fields(s.domains), func(domain string) bool {
		return strings.HasSuffix("."+name, "."+domain)
	})
}

// serviceOf returns the well-known service that a name belongs to, or the zero value.
func serviceOf(name string) service {
	return slice.Find(services, func(s service) bool { return s.owns(name) })
}

// A site is what a device cannot reach on the internet. The zero value has no names.
type site struct {
	name    string  // if it was given as a domain
	word    string  // if it was not
	service service // if it is a well-known one
}

func siteAt(domain string) site { return site{name: domain, service: serviceOf(domain)} }

// siteCalled reads people's words for a service, such as "Disney+" or "the YouTube app".
func siteCalled(text string) site {
	word := wordOf(text)
	return site{word: word, service: slice.Find(services, func(s service) bool { return slices.Contains(strings.Fields(s.words), word) })}
}

// wordOf returns the letters and digits that a domain would have of a service's name.
func wordOf(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	telling := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return slices.Contains([]string{"the", "app", "plus", "site", "website"}, word)
	})
	word := cmp.Or(strings.Join(telling, ""), strings.Join(words, ""))
	if stem := strings.TrimSuffix(word, "plus"); len(stem) >= shortestPart {
		return stem
	}
	return word
}

// has reports whether a name is one of the site's.
func (s site) has(name string) bool {
	switch {
	case s.service != service{}:
		return s.service.owns(name)
	case s.name != "":
		return tool.Site(name) == tool.Site(s.name)
	}
	return s.word != "" && hasWord(name, s.word)
}

// shortestPart is the length from which a word is unlikely to be part of a label by chance.
const shortestPart = 4

// hasWord reports whether a label of a name holds a word, with or without hyphens. A short word must be the whole label.
func hasWord(name, word string) bool {
	for label := range strings.SplitSeq(strings.ReplaceAll(name, "-", ""), ".") {
		if label == word || len(word) >= shortestPart && strings.Contains(label, word) {
			return true
		}
	}
	return false
}
