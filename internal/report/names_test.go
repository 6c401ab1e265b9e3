package report

import "testing"

func TestOnlyHostNamesBecomeArguments(t *testing.T) {
	for name, want := range map[string]bool{
		"ads.example": true, "_dmarc.a-b.example.co.uk": true, "s3.amazonaws.com": true, "xn--bcher-kva.example": true,
		"": false, "com": false, "co.uk": false, "17": false, "192.0.2.1": false, "a.example.": false, ".a.example": false,
		"*.a.example": false, "a.example b.example": false, "a.example,b.example": false, "a.example;b.example": false,
		`a\032b.example`: false, "a.example\nb.example": false, " a.example": false, "a.example#b": false, "bücher.example": false,
		"http://a.example/": false, "a.example:80": false, "||a.example^": false,
	} {
		plain := NewFix("allow", Domains("domains", []string{"ok.example", name}, false))
		regex := NewFix("allow", Domains("domains", []string{Exactly(name)}, true))
		if (plain != nil) != want || (regex != nil) != want {
			t.Errorf("%q gives %v, and as a regex %v", name, plain, regex)
		}
	}
	for _, wider := range []string{`a\.example`, `^a.example$`, `^a\.example`, `^.*\.example$`} {
		if NewFix("allow", Domains("domains", []string{wider}, true)) != nil {
			t.Errorf("%s is proposed", wider)
		}
	}
	for host, want := range map[string]bool{"tv": true, "2001:db8::1": true, "00:00:5e:00:53:01": true, "": true, "!tv": false, "a,b": false, "0.0.0.0/0": false} {
		if got := NewFix("block", Host("device", host)).For("a purpose").On("spare"); (got != nil) != want {
			t.Errorf("%q gives %v", host, got)
		}
	}
}
