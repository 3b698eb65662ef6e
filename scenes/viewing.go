package scenes

import (
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/scenes/internal/viewer"
)

func (a *App) view(s *session.Session) {
	a.scenes.Push(viewer.New(a.kit, navigator{a}, a.page.downloader(), s, a.keeper.Best(s.Run)))
}
