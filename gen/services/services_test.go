package services_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/gen/services"
)

func TestAServiceThatWouldBreakAnotherIsRefused(t *testing.T) {
	spec, err := os.ReadFile("../../spec/services.yaml")
	if err != nil {
		t.Fatal(err)
	}
	load := func(service string) error {
		path := filepath.Join(t.TempDir(), "services.yaml")
		if err := os.WriteFile(path, fmt.Appendf(nil, "%s  - {%s}\n", spec, service), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := services.Load(path)
		return err
	}
	with := func(domains string) string { return "name: New, category: games, domains: [" + domains + "]" }
	if err := load(with("new.example, new-a.akamaihd.net, new.googleapis.com")); err != nil {
		t.Error(err)
	}
	position := fmt.Sprintf("services.yaml:%d: ", strings.Count(string(spec), "\n")+1)
	for service, want := range map[string]string{
		with("cloudfront.net"):             "share cloudfront.net",
		with("akamaihd.net"):               "share akamaihd.net",
		with("googleapis.com"):             "share www.googleapis.com",
		with("googleusercontent.com"):      "share lh3.googleusercontent.com",
		with("fbcdn.net"):                  "share fbcdn.net",
		with("google.com"):                 "share accounts.google.com",
		with("amazon.com"):                 "share api.amazon.com",
		with("live.com"):                   "share login.live.com",
		with("github.io"):                  "anyone can have a name below it",
		with("netflix.com"):                "overlaps netflix.com of Netflix",
		with("deepseek.com"):               "overlaps chat.deepseek.com of DeepSeek",
		with("new.example, a.new.example"): "overlaps a.new.example of New",
		with("cbsi.com"):                   "which Paramount+ needs",
		with("id.supercell.com"):           "which Brawl Stars needs",
		with("New.example"):                "not a domain name",
		with(""):                           "has no domains",

		with("new.example") + ", aliases: [disney plus]":     `reads the same as "Disney+"`,
		with("new.example") + ", aliases: [Gaming]":          `reads the same as "gaming"`,
		"name: New, category: sport, domains: [new.example]": "needs one of the categories",
	} {
		if err := load(service); err == nil || !strings.Contains(err.Error(), position) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want %s%s, got %v", service, position, want, err)
		}
	}
	if err := load(with("kids.netflix.com")); err == nil || !strings.Contains(err.Error(), "netflix.com overlaps kids.netflix.com of New") {
		t.Error(err)
	}
}
