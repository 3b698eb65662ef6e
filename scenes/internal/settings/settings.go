// Package settings is the screens of the settings and the bindings. Each change is
// applied and kept at once.
package settings

import (
	"slices"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
)

// Preferences are the settings in use.
type Preferences interface {
	Settings() profile.Settings
	// Change changes the stored ones, and puts them to use.
	Change(func(*profile.Settings))
	// Saved reports whether changes are being stored.
	Saved() bool
	// Fullscreen reports whether this window fills the screen, and whether it can.
	Fullscreen() (on, can bool)
	ToggleFullscreen()
	// SharesKeys reports whether a bound key is one that the browser has uses for.
	SharesKeys() bool
	// Language returns the code of the one that has been chosen, or "" for the system's.
	Language() string
	ChooseLanguage(string)
}

// Screen is the list of settings.
type Screen struct {
	k     *kit.Kit
	nav   route.Navigator
	prefs Preferences

	menu    ui.Menu
	notes   []string // one for each setting
	caption ui.Rect
}

// New returns the list.
func New(k *kit.Kit, nav route.Navigator, prefs Preferences) *Screen {
	return &Screen{k: k, nav: nav, prefs: prefs}
}

func (s *Screen) Title() string { return s.k.Say("title.settings") }

// box returns the room, and the columns of the list. Keys could not reach a second, since left and right change a setting.
func (s *Screen) box() (room ui.Rect, columns int) {
	if s.k.Low() {
		return s.k.Room(976, 1100), 2
	}
	return s.k.Room(720, 1100), 1
}

func (s *Screen) LayOut() {
	room, columns := s.box()
	room.CutTop(kit.HeadingHeight, 0)
	rebind := func(device controls.Device) func() {
		return func() { s.nav.Push(&bindings{k: s.k, nav: s.nav, prefs: s.prefs, device: device}) }
	}
	buttons := s.k.Footer(&room, kit.ByShape(s.k, 4, 2),
		s.k.Button("settings.keyboard", rebind(controls.Keyboard)), s.k.Button("settings.gamepad", rebind(controls.Gamepad)),
		s.k.Button("online.heading", func() { s.nav.Go(route.Account{}) }), s.k.Button("button.back", s.nav.Pop))
	s.caption = room.CutBottom(kit.ByShape(s.k, 22.0, 44), kit.Gap)
	s.menu.Set(s.k.List(&s.menu, room, columns, s.rows()), buttons)
}

func (s *Screen) Update() { s.k.Operate(&s.menu, s.nav.Pop) }

// rows names each setting by its key in settings.json, which is also its name in the catalogue.
func (s *Screen) rows() (rows []ui.Item) {
	type values = profile.Settings
	now := s.prefs.Settings()
	s.notes = s.notes[:0]
	row := func(key, value string, step func(by int)) {
		rows = append(rows, ui.Item{Label: s.k.Say("setting." + key), Value: value, Step: step})
		s.notes = append(s.notes, s.k.Say("setting-note."+key))
	}
	number := func(key string, field func(*values) *int, within profile.Range, step int) {
		row(key, s.k.Say("number.percent", "n", s.k.Number(*field(&now))), func(by int) {
			s.prefs.Change(func(v *values) { *field(v) = min(max(*field(&now)+by*step, within.Least), within.Most) })
		})
	}
	onOff := map[bool]string{true: s.k.Say("settings.on"), false: s.k.Say("settings.off")}
	toggle := func(key string, field func(*values) *bool) {
		row(key, onOff[*field(&now)], func(int) { s.prefs.Change(func(v *values) { *field(v) = !*field(&now) }) })
	}
	languages, language := append([]string{""}, words.Languages()...), s.k.Say("quality.auto")
	if s.prefs.Language() != "" {
		language = s.k.Say("language.name")
	}
	row("language", language, func(by int) {
		s.prefs.ChooseLanguage(languages[kit.Cycle(slices.Index(languages, s.prefs.Language()), by, len(languages))])
	})
	number("music", func(v *values) *int { return &v.Music }, profile.Percent, 10)
	number("effects", func(v *values) *int { return &v.Effects }, profile.Percent, 10)
	toggle("mute", func(v *values) *bool { return &v.Mute })
	if on, can := s.prefs.Fullscreen(); can {
		row("fullscreen", onOff[on], func(int) { s.prefs.ToggleFullscreen() })
	}
	row("quality", s.k.Say("quality."+string(now.Quality)), func(by int) {
		s.prefs.Change(func(v *values) {
			v.Quality = profile.Qualities[kit.Cycle(slices.Index(profile.Qualities, now.Quality), by, len(profile.Qualities))]
		})
	})
	toggle("crt", func(v *values) *bool { return &v.CRT })
	number("shake", func(v *values) *int { return &v.Shake }, profile.Percent, 25)
	toggle("reducedFlashing", func(v *values) *bool { return &v.ReducedFlashing })
	toggle("highContrast", func(v *values) *bool { return &v.HighContrast })
	number("speed", func(v *values) *int { return &v.Speed }, profile.Speeds, 10)
	toggle("autofire", func(v *values) *bool { return &v.Autofire })
	toggle("fineAim", func(v *values) *bool { return &v.FineAim })
	toggle("pointToSteer", func(v *values) *bool { return &v.PointToSteer })
	toggle("leftHanded", func(v *values) *bool { return &v.LeftHanded })
	number("touchSize", func(v *values) *int { return &v.TouchSize }, profile.TouchSizes, 10)
	number("deadZone", func(v *values) *int { return &v.DeadZone }, profile.DeadZones, 5)
	toggle("rumble", func(v *values) *bool { return &v.Rumble })
	return rows
}

func (s *Screen) Draw() {
	room, _ := s.box()
	s.k.Page(s.k.Say("settings.heading"), room, ui.Gold)
	s.menu.Draw(s.k.Canvas, ui.Gold)
	var note string
	switch {
	case s.menu.Focus < len(s.notes):
		note = s.notes[s.menu.Focus]
	case s.menu.Focus == len(s.menu.Items)-2:
		note = s.k.Say("settings.online-note")
	case s.menu.Focus < len(s.menu.Items)-1:
		note = s.k.Say("settings.bindings-note")
	case s.prefs.Saved():
		note = s.k.Say("settings.applied-note")
	default:
		note = s.k.Say("settings.unsaved-note")
	}
	s.k.Canvas.Passage(note, s.caption, ui.Middle, ui.Ink)
}
