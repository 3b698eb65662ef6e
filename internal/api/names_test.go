package api_test

import (
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/api"
)

func TestAnAddressHasOneFormHoweverItIsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"arcade.example.org":                      "https://arcade.example.org",
		" HTTPS://Arcade.Example.org/ \r\n":       "https://arcade.example.org",
		"http://127.0.0.1:8080/":                  "http://127.0.0.1:8080",
		"192.168.1.20:8080":                       "http://192.168.1.20:8080",
		"LocalHost:8080/":                         "http://localhost:8080",
		"den.local:8080":                          "http://den.local:8080",
		"example.org:8443":                        "https://example.org:8443",
		"http://[::1]:8080":                       "http://[::1]:8080",
		"https://example.org/Our Games/?race=a#b": "https://example.org/Our%20Games",
		"":                                "",
		"ftp://example.org":               "",
		"javascript://example.org":        "",
		"https://example.org@example.net": "",
		"example.org/" + strings.Repeat("я", 30): "",
		"two words":              "",
		strings.Repeat("a", 200): "",
	} {
		if got, err := api.Address(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestAShortLinkIsFoundInAMessage(t *testing.T) {
	for text, want := range map[string]string{
		"https://example.org/r/abc123":                      "https://example.org abc123",
		"Beat this (https://example.org/games/r/ABC123/).":  "https://example.org/games abc123",
		"<http://127.0.0.1:8080/r/abc123?utm_source=chat>!": "http://127.0.0.1:8080 abc123",
		"https://example.org/r/ab":                          " ",
		"https://example.org/r/../players":                  " ",
		"replays/r/abc123":                                  " ",
	} {
		if server, run, ok := api.ParseShortLink(text); server+" "+run != want || ok != (want != " ") {
			t.Errorf("%q gives %q, %q, %v", text, server, run, ok)
		}
	}
}

func FuzzParseShortLink(f *testing.F) {
	f.Add("Beat this: https://example.org/games/r/abc123.")
	f.Add("http://[::1]:80/a%20b/r/abc123?x")
	f.Fuzz(func(t *testing.T, text string) {
		server, run, ok := api.ParseShortLink(text)
		if !ok {
			return
		}
		if again, same, _ := api.ParseShortLink(api.ShortLink(server, run)); again != server || same != run {
			t.Errorf("%q and %q come back as %q and %q", server, run, again, same)
		}
	})
}
