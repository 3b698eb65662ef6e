package api

import (
	"fmt"
	"net/netip"
	"net/url"
	"strings"
	"unicode"

	"github.com/arcade/arcade/internal/words"
)

// NameLength is the most characters in a player's name.
const NameLength = 12

// Plain makes a server's text safe for a screen or a terminal, and cuts it to so many characters.
func Plain(text string, most int) string {
	return fmt.Sprintf("%.*s", most, strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, text))
}

// IsID reports whether a text has the form of a player's or a run's id, and so is safe in a path.
func IsID(text string) bool {
	const least, most = 4, 32
	return least <= len(text) && len(text) <= most && strings.Trim(text, "0123456789abcdefghijklmnopqrstuvwxyz") == ""
}

// TidyCode spells a typed code as it was issued: in capitals, with no spaces or dashes,
// and with letters for the digits that look like them.
func TidyCode(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) {
			return -1
		} else if i := strings.IndexRune("018", r); i >= 0 {
			return rune("OIB"[i])
		}
		return unicode.ToUpper(r)
	}, typed)
}

// Address returns a server's, as people type it, in the one form that it is known by: with
// a scheme, and with no slash at its end.
func Address(typed string) (string, error) {
	const longest = 120
	typed = strings.TrimSpace(typed)
	if !strings.Contains(typed, "://") {
		typed = usualScheme(typed) + typed
	}
	u, err := url.Parse(typed)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil {
		return "", words.New("online.bad-address")
	}
	address := strings.TrimRight((&url.URL{Scheme: u.Scheme, Host: strings.ToLower(u.Host), Path: u.Path}).String(), "/")
	if len(address) > longest { // which escaping may have made it
		return "", words.New("online.bad-address")
	}
	return address, nil
}

// usualScheme is HTTPS, except for a bare IP address or a local name, which seldom has a certificate.
func usualScheme(address string) string {
	if u, err := url.Parse("//" + strings.ToLower(address)); err == nil {
		host := u.Hostname()
		if _, err := netip.ParseAddr(host); err == nil || host == "localhost" || strings.HasSuffix(host, ".local") {
			return "http://"
		}
	}
	return "https://"
}

// ShortLink returns the link that opens the race against a run.
func ShortLink(server, run string) string { return server + "/r/" + run }

// ParseShortLink finds one in a text.
func ParseShortLink(text string) (server, run string, ok bool) {
	for word := range strings.FieldsSeq(text) {
		word, _, _ = strings.Cut(word[max(strings.Index(word, "http"), 0):], "?")
		if at := strings.LastIndex(word, "/r/"); at > 0 && strings.Contains(word, "://") {
			run = strings.ToLower(strings.TrimRight(word[at+len("/r/"):], "/.,!)>"))
			if server, err := Address(word[:at]); err == nil && IsID(run) {
				return server, run, true
			}
		}
	}
	return "", "", false
}
