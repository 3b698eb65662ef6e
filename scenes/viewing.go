package scenes

import (
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/scenes/internal/viewer"
)

func (a *App) view(s *session.Session) {
	saveClip := func(gif []byte) { a.saveFile(fileName(s.Replay.Header, ".gif"), gif) }
	a.scenes.Push(viewer.New(a.kit, navigator{a}, saveClip, s, a.keeper.Best(s.Run)))
}
