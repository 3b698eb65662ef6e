package scenes

import (
	"errors"
	"strings"
	"time"

	"github.com/arcade/arcade/internal/storage"
)

// Host is what the arcade needs from the system that it runs on.
type Host struct {
	Store storage.Store
	// Tell also gets each message that the player is shown about files and sound.
	Tell func(message string)
	// Now returns the time, and Seed the seed for a new run.
	Now  func() time.Time
	Seed func() uint64
	// Page is the web page, or nil on the desktop.
	Page Page
	// Desktop is the clipboard and the player's folders, if there is no page. It may be nil.
	Desktop Desktop
	// Server is the address of one, with a scheme and no final slash, or "". On the desktop it
	// overrides the settings. A page's own server gives way to them.
	Server string
	// Languages are the system's, the most wanted first, as tags such as "sv-FI".
	Languages []string
}

// Desktop is how things enter and leave an arcade that has a window of its own.
type Desktop interface {
	// Site returns the address of a browser version for links to lead to, or "".
	Site() string
	// Copy and Paste use the clipboard. They may be slow, and any goroutine may call them.
	Copy(text string) error
	Paste() (string, error)
	// SaveFile writes a file where the player will look for it, over no other, and says where.
	SaveFile(name string, data []byte) (where string, err error)
}

type noDesktop struct{}

func (noDesktop) Site() string                            { return "" }
func (noDesktop) Copy(string) error                       { return errors.ErrUnsupported }
func (noDesktop) Paste() (string, error)                  { return "", errors.ErrUnsupported }
func (noDesktop) SaveFile(string, []byte) (string, error) { return "", errors.ErrUnsupported }

// Page is the web page round the arcade.
type Page interface {
	SetTitle(title string)
	// CopyLink copies the page's address, with a query, to the clipboard.
	CopyLink(query string)
	Download(name string, data []byte)
	// ChooseFile lets the player pick a replay, which comes back through [App.Drop].
	ChooseFile()
	// Insets returns how much of each edge is covered, in CSS pixels.
	Insets() (top, right, bottom, left float64)
	// Touchy reports whether the main pointer is a finger.
	Touchy() bool
}

// browser is what a [Page] can do as well, if it is in a real browser.
type browser interface {
	// TryCopyLink is CopyLink for a query or a whole link, and later says whether the clipboard took it.
	TryCopyLink(query string, done func(copied bool))
	CanFullscreen() bool
	// ClaimShortcuts says whether keys pressed with Ctrl or Command are the game's.
	ClaimShortcuts(claim bool)
}

// sharer is what a [Page] can do as well, if it passes runs between friends.
type sharer interface {
	Address() string
	// AskForLink reads the clipboard, or asks the player. The text comes back through [App.Paste].
	AskForLink()
	// CanSend reports whether the system has a share sheet for pictures, which Send opens.
	CanSend() bool
	Send(name string, picture []byte, message string)
}

// speakingPage is what a [Page] can do as well, if it has words of its own and a screen reader.
type speakingPage interface {
	SetLanguage(code string)
	// Announce has the screen reader say something. Any goroutine may call it.
	Announce(text string)
	ClaimTab(claim bool)
}

// webPage is the host's page, if it has one, in the forms that the screens want.
type webPage struct{ Page }

func (p webPage) touchy() bool { return p.Page != nil && p.Touchy() }

func (p webPage) canFullscreen() bool {
	b, ok := p.Page.(browser)
	return !ok || b.CanFullscreen()
}

func (p webPage) claimShortcuts(claim bool) {
	if b, ok := p.Page.(browser); ok {
		b.ClaimShortcuts(claim)
	}
}

func (p webPage) setLanguage(code string) {
	if s, ok := p.Page.(speakingPage); ok {
		s.SetLanguage(code)
	}
}

func (p webPage) claimTab(claim bool) {
	if s, ok := p.Page.(speakingPage); ok {
		s.ClaimTab(claim)
	}
}

// copyLink never calls done for a page that cannot tell whether it worked.
func (p webPage) copyLink(link string, done func(copied bool)) {
	if b, ok := p.Page.(browser); ok {
		b.TryCopyLink(link, done)
	} else {
		p.CopyLink(link[strings.Index(link, "?"):])
	}
}

// filePicker returns nil on the desktop.
func (p webPage) filePicker() func() {
	if p.Page == nil {
		return nil
	}
	return p.ChooseFile
}
