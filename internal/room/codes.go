package room

import (
	"net/url"
	"strings"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/words"
)

// A code is so many of these letters, which hold five bits each.
const (
	CodeLength  = 8
	CodeLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
)

// ErrBadCode says what a code looks like.
var ErrBadCode error = words.New("room.bad-code")

// ParseCode reads a code as [api.TidyCode] does. It returns "" for what is no code.
func ParseCode(typed string) (code string, ok bool) {
	code = api.TidyCode(typed)
	if len(code) != CodeLength || strings.Trim(code, CodeLetters) != "" {
		return "", false
	}
	return code, true
}

// Spaced returns a code as it is shown.
func Spaced(code string) string { return code[:len(code)/2] + "-" + code[len(code)/2:] }

// Invitation is what a room's link holds.
type Invitation struct {
	Server string // or "" for the page's own
	Code   string
	Watch  bool // the code is the one to watch
}

// Link returns the invitation at the address of a site. One with no site leads to the server's own.
func (i Invitation) Link(site string) string {
	if site == "" {
		site = i.Server + "/"
	}
	link := site + "?room=" + i.Code
	if i.Watch {
		link = site + "?watch=" + i.Code
	}
	if site != i.Server+"/" {
		link += "&server=" + url.QueryEscape(i.Server)
	}
	return link
}

// ParseInvitation finds a room's link, or only its query, in a text. It reports whether the
// text has one, and leaves the code empty if that is cut short or changed.
func ParseInvitation(text string) (i Invitation, found bool) {
	for word := range strings.FieldsSeq(text) {
		site, query, _ := strings.Cut(word[max(strings.Index(word, "http"), 0):], "?")
		if i = (Invitation{}); strings.Contains(site, "://") {
			i.Server, _ = api.Address(strings.TrimSuffix(site, "index.html"))
		}
		query, _, _ = strings.Cut(query, "#")
		for pair := range strings.SplitSeq(strings.TrimRight(query, ".,!)>"), "&") {
			name, value, _ := strings.Cut(pair, "=")
			switch value, _ = url.QueryUnescape(value); strings.ToLower(name) {
			case "server":
				i.Server, _ = api.Address(value)
			case "room", "watch":
				i.Code, _ = ParseCode(value)
				i.Watch, found = strings.EqualFold(name, "watch"), true
			}
		}
		if found {
			return i, true
		}
	}
	return Invitation{}, false
}
