package config

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func file(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestURLsAsPeoplePasteThem(t *testing.T) {
	for text, want := range map[string]string{
		"Box.Example": "http://box.example",
		`"http://box.example:80/admin/queries?x=1#y"`: "http://box.example",
		"https://box.example:443/pihole/api/":         "https://box.example/pihole",
		"192.0.2.1:8080/admin":                        "http://192.0.2.1:8080",
		"2001:db8::":                                  "http://[2001:db8::]",
	} {
		s, err := Load(Env{"PIHOLE_URL": text})
		if err != nil || s.Piholes[0].URL.String() != want {
			t.Errorf("%s: %v, %v", text, s.Piholes[0].URL, err)
		}
	}
}

func TestBadSettingsNameTheFixAndNoSecret(t *testing.T) {
	for _, tc := range []struct{ name, value, want string }{
		{"PIHOLE_URL", "http://me:SECRET@box.example", "must not hold"},
		{"PIHOLE_URL", "ftp://box.example", "http://"},
		{"PIHOLE_URL", "box.example:99999", "port"},
		{"PIHOLE_READ_ONLY", "ture", "true or false"},
		{"PIHOLE_READONLY", "true", "PIHOLE_READ_ONLY"},
		{"PIHOLE_TIMEOUT", "0", "seconds"},
		{"PIHOLE_PASSWORD_FILE", "SECRET", "path of a file"},
		{"PIHOLE_PASSWORD_FILE", file(t, "SECRET\nSECRET"), "2 lines"},
		{"PIHOLE_PASSWORD_FILE", file(t, "SECRET\xe9"), "UTF-8"},
		{"PIHOLE_TLS_FINGERPRINT", "AB:CD", "64 hexadecimal"},
		{"PIHOLE_TLS_FINGERPRINT", strings.Repeat("AB", 32), "https://"},
		{"PIHOLE_CA_BUNDLE", file(t, "SECRET"), "PEM"},
	} {
		env := Env{"PIHOLE_URL": "box.example"}
		env[tc.name] = tc.value
		if _, err := Load(env); err == nil || !strings.Contains(err.Error(), tc.want) || strings.Contains(err.Error(), "SECRET") {
			t.Errorf("%s=%s: %v", tc.name, tc.value, err)
		}
	}
}

func TestBlankAndUnexpandedValuesAreUnset(t *testing.T) {
	if _, err := Load(Env{"PIHOLE_URL": "${user_config.url}", "PIHOLE_PASSWORD": " ", "PIHOLE_READ_ONLY": "${x}"}); !errors.Is(err, ErrNoBox) {
		t.Fatal(err)
	}
}

func TestPasswordFilesAsEditorsSaveThem(t *testing.T) {
	for _, content := range []string{"p w", "p w\r\n\r\n", "\uFEFFp w\n", "\n \np w\r", "\xff\xfep\x00 \x00w\x00\r\x00\n\x00"} {
		s, err := Load(Env{"PIHOLE_URL": "box.example", "PIHOLE_PASSWORD_FILE": file(t, content)})
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := s.Piholes[0].Password(); got != "p w" {
			t.Errorf("%q is read as %q", content, got)
		}
	}
}

func TestEnvFile(t *testing.T) {
	env := Env{"A": "environment", "B": ""}
	if err := env.AddFile(file(t, "\uFEFF# comment\r\nA=file\r\nexport B = \"pa$SWORD #1\"\r\n\r\nC=x # why\r\n")); err != nil {
		t.Fatal(err)
	}
	if want := (Env{"A": "environment", "B": "pa$SWORD #1", "C": "x"}); !maps.Equal(env, want) {
		t.Fatal(env)
	}
	for _, content := range []string{"A=1\nB=\"SECRET", "A=1\nSECRET"} {
		if err := env.AddFile(file(t, content)); err == nil || !strings.Contains(err.Error(), "line 2") || strings.Contains(err.Error(), "SECRET") {
			t.Errorf("%q: %v", content, err)
		}
	}
}

func TestAPIKeyFilesAsTheyAreSaved(t *testing.T) {
	for _, content := range []string{"key=a+/b==\nsecret=c/d+\n", "\uFEFFKey = \"a+/b==\"\r\n\r\nsecret=c/d+ \r\n"} {
		s, err := Load(Env{"OPNSENSE_URL": "fw.example/ui/core/dashboard", "OPNSENSE_API_KEY_FILE": file(t, content)})
		if err != nil {
			t.Fatal(err)
		}
		if o := s.OPNsense; o.Key != "a+/b==" || o.Secret != "c/d+" || o.URL.String() != "https://fw.example" || o.AllowWrite {
			t.Errorf("%q is read as %+v", content, o)
		}
	}
	for name, value := range map[string]string{"OPNSENSE_API_KEY_FILE": file(t, "key=SECRET"), "OPNSENSE_API_SECRET": "SECRET", "OPNSENSE_ALLOW_WRITE": "maybe"} {
		if _, err := Load(Env{"OPNSENSE_URL": "fw.example", name: value}); err == nil || !strings.Contains(err.Error(), name) || strings.Contains(err.Error(), "=SECRET") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestSeveralPiholes(t *testing.T) {
	s, err := Load(Env{"PIHOLE_URL": "192.0.2.1", "PIHOLE_PASSWORD": "first", "PIHOLE_READ_ONLY": "on", "PIHOLE_10_URL": "192.0.2.10", "PIHOLE_3_URL": "192.0.2.3", "PIHOLE_3_NAME": "Attic", "PIHOLE_2_URL": "${user_config.url}"})
	var got []string
	for _, p := range s.Piholes {
		password, _ := p.Password()
		got = append(got, strings.Join([]string{p.Name, p.URL.Host, password, p.ReadOnly}, " "))
	}
	if want := "pihole1 192.0.2.1 first PIHOLE_READ_ONLY,attic 192.0.2.3  PIHOLE_READ_ONLY,pihole10 192.0.2.10  PIHOLE_READ_ONLY"; err != nil || strings.Join(got, ",") != want {
		t.Errorf("%q, %v", got, err)
	}
	for want, env := range map[string]Env{
		"PIHOLE_2_URL is not set":  {"PIHOLE_2_PASSWORD": "x"},
		"are the same Pi-hole":     {"PIHOLE_2_URL": "http://192.0.2.1/admin"},
		"Write it as PIHOLE_2_URL": {"PIHOLE2_URL": "192.0.2.2"},
		"two Pi-holes are called":  {"PIHOLE_1_URL": "192.0.2.2"},
		"other than all":           {"PIHOLE_2_URL": "192.0.2.2", "PIHOLE_2_NAME": "All"},
	} {
		env["PIHOLE_URL"] = "192.0.2.1"
		if _, err := Load(env); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v", env, err)
		}
	}
}
