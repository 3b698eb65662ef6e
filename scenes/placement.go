package scenes

import (
	"encoding/json"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/ui"
)

// placementName is apart from the settings, since it belongs to one machine and no export should carry it.
const placementName = "window.json"

// placement is where the desktop's window stands on a monitor, in points.
type placement struct {
	Monitor   string `json:"monitor"`
	X         int    `json:"x"`
	Y         int    `json:"y"`
	W         int    `json:"w"`
	H         int    `json:"h"`
	Maximized bool   `json:"maximized"`
}

// within returns the nearest placement that is all on a monitor of some size.
func (p placement) within(w, h int) placement {
	p.W, p.H = min(max(p.W, ui.WideW/4), w), min(max(p.H, ui.WideH/4), h)
	p.X, p.Y = min(max(p.X, 0), w-p.W), min(max(p.Y, 0), h-p.H)
	return p
}

// placer puts the window back where it was left, and keeps where it is.
type placer struct {
	store      storage.Store
	kept, seen placement
}

// restore comes before the window opens. A file that cannot be read costs only the place.
func (p *placer) restore() {
	const most = 1 << 10 // bytes
	data, err := p.store.Read(placementName, most)
	if err != nil || json.Unmarshal(data, &p.kept) != nil || p.kept.W == 0 {
		return
	}
	monitors := ebiten.AppendMonitors(nil)
	if len(monitors) == 0 {
		return
	}
	monitor := monitors[max(slices.IndexFunc(monitors, func(m *ebiten.MonitorType) bool { return m.Name() == p.kept.Monitor }), 0)]
	p.seen = p.kept.within(monitor.Size())
	ebiten.SetMonitor(monitor)
	ebiten.SetWindowSize(p.seen.W, p.seen.H)
	ebiten.SetWindowPosition(p.seen.X, p.seen.Y)
	if p.seen.Maximized {
		ebiten.MaximizeWindow()
	}
}

// follow looks at the window twice a second, and keeps its place once it has come to rest, or is about to close.
func (p *placer) follow(tick int, closing bool) {
	if tick%(sim.Second/2) != 0 && !closing || ebiten.IsFullscreen() || ebiten.IsWindowMinimized() {
		return
	}
	now := p.seen
	if now.Maximized = ebiten.IsWindowMaximized(); !now.Maximized {
		now.X, now.Y = ebiten.WindowPosition()
		now.W, now.H = ebiten.WindowSize()
	}
	if monitor := ebiten.Monitor(); monitor != nil {
		now.Monitor = monitor.Name()
	}
	if now != p.kept && (now == p.seen || closing) {
		data, _ := json.Marshal(now)           // plain fields cannot fail
		_ = p.store.Write(placementName, data) // the player is told if nothing else can be saved either
		p.kept = now
	}
	p.seen = now
}
