package scenes

import (
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/internal/viewer"
)

// Watch opens a replay in the viewer.
func (a *App) Watch(r *replay.Replay) {
	a.Suspend()
	a.open(route.Menu{})
	a.open(route.Watch{Replay: a.keeper.MarkForeign(r)})
}

// view opens the viewer on a replay that has been loaded.
func (a *App) view(s *session.Session) {
	saveClip := func(gif []byte) { a.saveFile(fileName(s.Replay.Header, ".gif"), gif) }
	a.scenes.Push(viewer.New(a.kit, navigator{a}, saveClip, s, a.keeper.Best(s.Run)))
}
