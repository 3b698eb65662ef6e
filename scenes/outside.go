package scenes

import (
	"fmt"

	"github.com/arcade/arcade/internal/replay"
)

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
