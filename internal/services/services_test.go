package services_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/services"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

func ids(all []services.Service) string {
	return strings.Join(slice.Each(all, func(s services.Service) string { return s.ID }), " ")
}

func TestResolveTakesPeoplesWords(t *testing.T) {
	c := services.BuiltIn()
	for words, want := range map[string]string{
		"Disney+|disney-plus|DisneyPlus|the Disney app": "disney-plus",
		"you tube, Tik Tok|YT":                          "youtube tiktok",
		"Twitter|fortnite|Apple TV+":                    "x epic-games apple-tv",
		"https://www.netflix.com/browse|Character.AI":   "netflix character-ai",
		"deezer|music":                                  "deezer spotify apple-music soundcloud tidal",
	} {
		if found, err := c.Resolve(strings.Split(words, "|")); err != nil || ids(found) != want {
			t.Errorf("%s: %s, %v", words, ids(found), err)
		}
	}
	for word, want := range map[string]string{
		"netflx":            `similar: "Netflix"`,
		"tictoc":            `similar: "TikTok"`,
		"YouTube Shorts":    `similar: "YouTube"`,
		"music.youtube.com": `similar: "YouTube"`,
		"clash":             `similar: "Clash of Clans", "Clash Royale"`,
		"zzzzzz":            `"zzzzzz". The categories are video, social`,
		" ":                 `no service is called " "`,
		"qqq,zzz":           `"qqq"; no service is called "zzz"`,
	} {
		if found, err := c.Resolve([]string{"steam", word}); found != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %s, %v", word, ids(found), err)
		}
	}
}

func TestEveryServiceIsFoundByEachOfItsNames(t *testing.T) {
	c := services.BuiltIn()
	all := c.Search("")
	if len(all) < 60 {
		t.Errorf("there are %d services", len(all))
	}
	for _, s := range all {
		for _, word := range slices.Concat([]string{s.ID, s.Name}, s.Aliases, s.Domains) {
			if found, err := c.Resolve([]string{word}); err != nil || ids(found) != s.ID {
				t.Errorf("%s: %s, %v", word, ids(found), err)
			}
		}
	}
	if found, err := c.Resolve(c.Categories()); err != nil || len(found) != len(all) {
		t.Errorf("the categories hold %d of %d: %v", len(found), len(all), err)
	}
}

func TestOfLeavesSharedHostsAndOtherProductsAlone(t *testing.T) {
	c := services.BuiltIn()
	for name, want := range map[string]string{
		"rr3.googlevideo.com": "youtube", "youtubei.googleapis.com": "youtube", "atv-ps.amazon.com": "prime-video", "x.com": "x",
		"netflix.com": "netflix", "notnetflix.com": "", "netflix.com.example": "", "dropbox.com": "",
		"mail.google.com": "", "maps.googleapis.com": "", "www.amazon.de": "", "login.live.com": "", "scontent.xx.fbcdn.net": "",
		"d111.cloudfront.net": "", "espn.api.edge.bamgrid.com": "", "itunes.apple.com": "",
	} {
		if s, ok := c.Of(name); s.ID != want || ok != (want != "") {
			t.Errorf("%s is of %q, not %q", name, s.ID, want)
		}
	}
}

func TestSearch(t *testing.T) {
	for query, want := range map[string]string{
		"Disney+": "disney-plus", "dating": "tinder", "clash": "clash-of-clans clash-royale", "nflx": "netflix",
		"scontent.xx.fbcdn.net": "instagram facebook threads whatsapp", "+++": "", "zzzzzz": "",
	} {
		if got := ids(services.BuiltIn().Search(query)); got != want {
			t.Errorf("%s: %s", query, got)
		}
	}
}

func load(t *testing.T, text string) (*services.Catalog, error) {
	path := filepath.Join(t.TempDir(), "services.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return services.Load(path)
}

func TestTheOwnerAddsServicesAndDomains(t *testing.T) {
	c, err := load(t, "\uFEFF# Ours\r\nForum: forum.example\r\nyoutube, Tube: mirror.example # a front end\r\n\r\n"+
		"[Gaming]\r\nBlock World, BW: *.Blocks.example, https://cdn.example/x\r\n[School work]\r\nMaths: maths.example kids.youtube.com\r\n")
	if err != nil {
		t.Fatal(err)
	}
	if found, err := c.Resolve([]string{"other", "tube", "bw", "school work"}); err != nil || ids(found) != "forum youtube block-world maths" {
		t.Errorf("%s, %v", ids(found), err)
	}
	if s, _ := c.Find("Block World"); s.Category != "games" || !slices.Equal(s.Domains, []string{"blocks.example", "cdn.example"}) {
		t.Error(s)
	}
	for name, want := range map[string]string{"a.mirror.example": "youtube", "www.youtube.com": "youtube", "kids.youtube.com": "maths"} {
		if s, _ := c.Of(name); s.ID != want {
			t.Errorf("%s is of %q", name, s.ID)
		}
	}
	if s, ok := services.BuiltIn().Of("mirror.example"); ok {
		t.Errorf("the file changed the built-in %s", s.ID)
	}
}

func TestAMistakeInTheOwnersFileIsNamedByItsLine(t *testing.T) {
	for line, want := range map[string]string{
		"hunter2":                  "write a service on one line",
		"Forum:":                   "write a service on one line",
		"+: a.example":             "write a service on one line",
		"https://a.example":        "write a service on one line",
		"Forum: a.example hunter2": "word 2 after the colon",
		"Forum: 192.0.2.1":         "word 1 after the colon",
		"Forum: cloudfront.net":    "would break other products",
		"Forum: co.uk":             "would break other products",
		"Forum, Insta: a.example":  `"Insta" already means "Instagram"`,
		"Games: a.example":         "is the name of a category",
	} {
		_, err := load(t, "# Ours\n"+line)
		if err == nil || !strings.Contains(err.Error(), "line 2 of") || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", line, err)
		}
	}
	if _, err := load(t, "[Netflix]\nForum: a.example"); err == nil || !strings.Contains(err.Error(), "one that no service has") {
		t.Error(err)
	}
	if _, err := services.Load(filepath.Join(t.TempDir(), "missing")); err == nil || !strings.Contains(err.Error(), "HOMENET_SERVICES_FILE") {
		t.Error(err)
	}
}
