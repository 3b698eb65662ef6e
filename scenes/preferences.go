package scenes

import (
	"slices"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/synth"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/systems/render"
)

// preferences puts the stored settings to use: in the mixer, the controls, the
// graphics and the page.
type preferences struct {
	profile *profile.Profile
	kit     *kit.Kit
	mixer   *synth.Mixer
	page    webPage

	// catalogue returns that of the first of some tags that has one.
	catalogue func(tags ...string) *words.Catalogue
	system    []string                         // the tags of its languages
	asked     string                           // for by a link or a flag
	spoken    *atomic.Pointer[words.Catalogue] // the kit's, for other goroutines

	settings profile.Settings
	auto     autoQuality
	// fullscreen is this window's own, and the setting is only how the next one opens.
	fullscreen bool
}

// open puts the stored settings to use for the first time.
func (p *preferences) open() {
	k := p.kit
	for _, fault := range p.apply(p.profile.Settings()) {
		k.Notices.Tell(k.Say("notice.bad-binding", "cause", k.Words.Explain(fault)))
	}
	// A page can fill the screen only in answer to a press.
	p.fullscreen = p.settings.Fullscreen && p.page.Page == nil
}

func (p *preferences) Settings() profile.Settings { return p.settings }

// Change takes in whatever else another window has changed, too.
func (p *preferences) Change(change func(*profile.Settings)) {
	p.apply(p.profile.ChangeSettings(change))
}

func (p *preferences) Saved() bool { return p.profile.Unsaved() == nil }

func (p *preferences) Fullscreen() (on, can bool) { return p.fullscreen, p.page.canFullscreen() }

func (p *preferences) ToggleFullscreen() {
	if on := !p.fullscreen; p.page.canFullscreen() {
		p.fullscreen = on
		p.Change(func(s *profile.Settings) { s.Fullscreen = on })
	}
}

func (p *preferences) SharesKeys() bool {
	return p.page.Page != nil &&
		p.kit.Input.Keys.Uses(ebiten.KeyControl, ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMeta, ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
}

func (p *preferences) reread() { p.apply(p.profile.Settings()) }

// noteRun has the menu open on a campaign with pilots next time, if that is what has begun.
func (p *preferences) noteRun(game sim.Game) {
	id := ""
	if kit.HasPilots(game) && game.Offers.DayPilot == nil {
		id = game.ID
	}
	if id != p.settings.Campaign {
		p.Change(func(s *profile.Settings) { s.Campaign = id })
	}
}

// noteFrame moves an automatic quality, by the time since the last frame.
func (p *preferences) noteFrame(took time.Duration) {
	if p.settings.Quality == profile.Auto {
		p.auto.frame(took)
		p.kit.Graphics.Low = p.auto.low
	}
}

// apply returns what is wrong with the bindings.
func (p *preferences) apply(s profile.Settings) (faults []error) {
	if s.Quality != p.settings.Quality {
		p.auto = autoQuality{}
	}
	p.settings = s
	if p.chooseLanguage(); s.Mute {
		s.Music, s.Effects = 0, 0
	}
	p.mixer.SetVolumes(float64(s.Music)/100, float64(s.Effects)/100)
	if s.ReducedFlashing {
		s.Shake = 0 // a bright field flickers as it shakes
	}
	p.kit.Graphics = render.Options{
		Low:  s.Quality == profile.Low || p.auto.low,
		Calm: s.ReducedFlashing, Contrast: s.HighContrast, Shake: float64(s.Shake) / 100,
	}
	in := p.kit.Input
	in.DeadZone = float64(s.DeadZone) / 100
	faults = slices.Concat(in.Keys.Load(s.Keys), in.Pad.Load(s.Pad))
	p.page.claimShortcuts(p.SharesKeys())
	return faults
}
