package scenes

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/room"
)

// Drop opens a file on the next tick: a replay in the viewer, and a card or the text of a
// challenge in its briefing. Any goroutine may call it.
func (a *App) Drop(file io.Reader) {
	data, err := io.ReadAll(io.LimitReader(file, replay.MaxSize+1))
	if err != nil {
		a.refuseFile(err)
		return
	}
	a.soon(func() { a.openFile(data) })
}

// soon has a job done on the next tick, unless one is waiting. Any goroutine may call it.
func (a *App) soon(job func()) {
	select {
	case a.arrivals <- job:
	default:
	}
}

func (a *App) openFile(file []byte) {
	if a.importRecords(file) {
		return
	}
	r, err := replay.Decode(bytes.NewReader(file))
	switch {
	case err == nil && replay.IsCard(file):
		a.Race(r)
	case err == nil:
		a.Watch(r)
	case len(file) <= challenge.MaxText && isChallenge(string(file)):
		a.openLink(string(file))
	default:
		a.Suspend()
		a.refuseFile(err)
	}
}

func isChallenge(text string) bool {
	_, _, err := challenge.Parse(text)
	return !errors.Is(err, challenge.ErrNone)
}

// refuseFile says why one cannot be opened. Any goroutine may call it.
func (a *App) refuseFile(err error) {
	spoken := a.prefs.spoken.Load()
	a.Tell(spoken.Say("notice.bad-file", "cause", spoken.Explain(err)))
}

// Paste takes a text on the next tick: into the line that is being written, or else as a link to follow. Any goroutine may call it.
func (a *App) Paste(text string) { a.soon(func() { a.openLink(text) }) }

func (a *App) openLink(text string) {
	if err := a.follow(text); err != nil {
		a.Tell(a.kit.Say("link.refused", "cause", a.kit.Words.Explain(err)))
	}
}

// textField is a scene in which a line is being written.
type textField interface{ Write(text string) }

// takesPaste reports whether Ctrl+V pastes. A page hears of that by itself, and over a run the keys may be a player's.
func (a *App) takesPaste() bool {
	_, writing := a.scenes.Top().(textField)
	return a.page.Page == nil && (writing || a.Running() == nil)
}

func (a *App) follow(text string) error {
	if invitation, ok := room.ParseInvitation(text); ok {
		return a.invite(invitation)
	}
	if field, ok := a.scenes.Top().(textField); ok {
		field.Write(strings.TrimSpace(text))
		return nil
	}
	err := a.Challenge(text)
	if server, run, ok := api.ParseShortLink(text); ok && errors.Is(err, challenge.ErrNone) {
		return a.Visit(server, run)
	}
	return err
}

// paste asks for what is on the clipboard, which comes back through [App.Paste].
func (a *App) paste() {
	if page, ok := a.page.Page.(sharer); ok {
		page.AskForLink()
		return
	}
	go func() { // it may start another program
		if text, err := a.desktop.Paste(); err != nil {
			a.refuseClipboard(err)
		} else {
			a.Paste(text)
		}
	}()
}

// refuseClipboard says why it cannot be used. Any goroutine may call it.
func (a *App) refuseClipboard(err error) {
	spoken := a.prefs.spoken.Load()
	a.Tell(spoken.Say("outside.no-clipboard", "cause", strings.TrimSuffix(spoken.Explain(err), ".")))
}

func (a *App) copyLink(link string) { a.copy(link, a.kit.Say("notice.copied")) }

// copy puts a link on the clipboard, and then says so. Where a desktop has none, its terminal gets the link.
func (a *App) copy(link, notice string) {
	copied := func(ok bool) {
		if ok {
			a.notices.Notify(notice)
		}
	}
	if a.page.Page != nil {
		a.page.copyLink(link, copied)
		return
	}
	go func() {
		err := a.desktop.Copy(link)
		if copied(err == nil); err != nil {
			a.refuseClipboard(err)
			a.notices.Host(link)
		}
	}()
}

// site returns the address that this arcade's links begin with, or "" if it knows none.
// On the desktop, an answer goes back to where its challenge came from.
func (a *App) site(answering string) string {
	if page, ok := a.page.Page.(sharer); ok {
		return cmp.Or(challenge.Site(page.Address()), answering)
	}
	return cmp.Or(answering, challenge.Site(a.desktop.Site()), challenge.Site(a.connection.server()+"/"))
}

// saveFile hands the player a file: a download in a browser, and otherwise where the desktop keeps those.
func (a *App) saveFile(name string, data []byte) {
	if a.page.Page != nil {
		a.page.Download(name, data)
		return
	}
	if where, err := a.desktop.SaveFile(name, data); err != nil {
		a.Tell(a.kit.Say("outside.unsaved", "cause", a.kit.Words.Explain(err)))
	} else {
		a.Tell(a.kit.Say("outside.saved", "file", where))
	}
}

// fileName names a file that is made of a run.
func fileName(h replay.Header, extension string) string {
	return fmt.Sprintf("%s-%s-%d%s", h.Game, h.Mode, h.Result.Score, extension)
}
