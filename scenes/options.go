package scenes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/ui"
)

func (a *App) loadSettings() {
	var err error
	a.settings, err = a.profile.Settings()
	a.report(err)
	for _, fault := range slices.Concat(a.in.Keys.Load(a.settings.Keys), a.in.Pad.Load(a.settings.Pad)) {
		a.Tell("settings.json: " + fault + ".")
	}
	// A page can fill the screen only in answer to a press.
	a.settings.Fullscreen = a.settings.Fullscreen && a.host.Page == nil
	a.applySettings()
}

func (a *App) applySettings() {
	s := a.settings
	if s.Mute {
		s.Music, s.Effects = 0, 0
	}
	a.mixer.SetVolumes(float64(s.Music)/100, float64(s.Effects)/100)
	a.in.DeadZone = float64(s.DeadZone) / 100
}

func (a *App) saveSettings() {
	a.settings.Keys, a.settings.Pad = a.in.Keys.Stored(), a.in.Pad.Stored()
	a.applySettings()
	a.report(a.profile.SaveSettings(a.settings))
}

// options is the settings screen. Each change is applied and kept at once.
type options struct {
	*App
	back    func()
	menu    ui.Menu
	notes   []string // one for each setting
	caption ui.Rect
}

func (s *options) title() string { return "Settings" }

func (s *options) box() ui.Rect { return s.room(720, 1100) }

func (s *options) update() {
	room := s.box()
	room.CutTop(headingHeight, 0)
	rebind := func(device controls.Device) func() {
		return func() { s.enter(&rebinding{App: s.App, device: device, back: func() { s.enter(s) }}) }
	}
	buttons := s.footer(&room, 3, button("KEYBOARD", rebind(controls.Keyboard)), button("GAMEPAD", rebind(controls.Gamepad)), button("BACK", s.back))
	s.caption = room.CutBottom(choose(s.App, 22.0, 44), gap)
	s.operate(&s.menu, append(s.list(&s.menu, room, 1, s.rows()), buttons...), s.back)
}

func (s *options) rows() (rows []ui.Item) {
	set := &s.settings
	s.notes = s.notes[:0]
	row := func(label, value, note string, step func(by int)) {
		rows = append(rows, ui.Item{Label: label, Value: value, Step: func(by int) {
			step(by)
			s.saveSettings()
		}})
		s.notes = append(s.notes, note)
	}
	number := func(label string, n *int, within profile.Range, step int, note string) {
		row(label, strconv.Itoa(*n)+"%", note, func(by int) { *n = min(max(*n+by*step, within.Least), within.Most) })
	}
	toggle := func(label string, on *bool, note string) {
		row(label, map[bool]string{true: "ON", false: "OFF"}[*on], note, func(int) { *on = !*on })
	}
	number("MUSIC", &set.Music, profile.Percent, 10, "How loud the tunes are.")
	number("SOUND", &set.Effects, profile.Percent, 10, "How loud everything else is.")
	toggle("MUTE", &set.Mute, "No sound at all.")
	toggle("FULLSCREEN", &set.Fullscreen, "F11 and Alt+Enter do this too.")
	row("EFFECTS", strings.ToUpper(string(set.Quality)), "Auto steps down when frames are slow.", func(by int) {
		set.Quality, s.slow = profile.Qualities[cycle(slices.Index(profile.Qualities, set.Quality), by, len(profile.Qualities))], false
	})
	toggle("CRT FILTER", &set.CRT, "The glass and lines of a picture tube.")
	number("SHAKE", &set.Shake, profile.Percent, 25, "How hard big things shake the field.")
	toggle("REDUCED FLASHING", &set.ReducedFlashing, "Softer flashes, and no flicker.")
	toggle("HIGH CONTRAST", &set.HighContrast, "Plain backdrops, and rings round dangers.")
	number("GAME SPEED", &set.Speed, profile.Speeds, 10, "A run below 100% is ranked apart.")
	toggle("AUTOFIRE", &set.Autofire, "Ships fire by themselves.")
	toggle("FINE AIM", &set.FineAim, "In Asteroids, a tap turns one small step.")
	number("STICK DEAD ZONE", &set.DeadZone, profile.DeadZones, 5, "Raise it if a worn stick drifts.")
	toggle("RUMBLE", &set.Rumble, "Gamepads shake with the field.")
	return rows
}

func (s *options) draw() {
	s.page("SETTINGS", s.box(), ui.Gold)
	s.menu.Draw(s.canvas, ui.Gold)
	note := "Choose which keys and buttons do what."
	if s.menu.Focus < len(s.notes) {
		note = s.notes[s.menu.Focus]
	} else if s.menu.Focus == len(s.menu.Items)-1 {
		note = "Changes are kept as you make them."
	}
	s.canvas.Paragraph(note, s.caption, ui.Normal, ui.Middle, ui.Ink)
}
