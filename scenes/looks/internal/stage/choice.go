package stage

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/spread"
)

// offer is one of a choice's cards, as it is being drawn.
type offer struct {
	ui.Rect
	index   int
	chosen  bool    // the cursor is on it
	taken   float64 // from 0 to 1, once the choice has been made
	stacked bool    // it is wide and low
}

// drawChoice draws the open pick of a campaign with pilots over a dimmed area.
func drawChoice(s *Stage, area ui.Rect) {
	pick, choice := c.Pick.First(s.World), campaign.Choice.First(s.World)
	if choice == nil {
		return
	}
	l, taken := spread.Lay(area, choice), 0.0
	if pick.Taken > 0 {
		taken = max(s.Time()-float64(pick.Taken), 0.01) / c.PickLinger
	}
	s.Push()
	defer s.Pop()
	s.Tint(ui.White.Fade(min((s.Time()-float64(pick.Opened))/10, 4*(1-taken))))
	s.Cover(area, ui.Night.Times(0.6))
	drawPickRays(s, area)
	drawChoiceHeading(s, choice, l.Heading)
	if l.Shelf.H > 0 {
		DrawUpgrades(s, l.Shelf)
	}
	drawPrompt(s, pick, choice, l)
	if choice.Kind == campaign.PickUpgrade {
		drawReroll(s, choice, l.Reroll)
	}

	for i, r := range l.Cards {
		dealt := geom.Ease((s.Time() - float64(choice.Dealt+4*i)) / 16)
		r.Y += 10 * (1 - dealt)
		o := offer{r, i, i == pick.Cursor, taken, l.Stacked}
		s.Push()
		s.Tint(ui.White.Fade(dealt))
		if !o.chosen {
			s.Tint(ui.RGB(0xd0cce0).Fade(1 - 3*taken))
		}
		switch choice.Kind {
		case campaign.PickUpgrade:
			drawUpgradeCard(s, o, pick.Offers[i], choice.Cards[i])
		case campaign.PickRoute:
			drawRouteCard(s, o, choice.Routes[i])
		case campaign.PickEnding:
			drawEndingCard(s, o, pick.Offers[i].Name)
		}
		s.Pop()
	}
}

func drawChoiceHeading(s *Stage, choice *campaign.ChoiceData, r ui.Rect) {
	w, wave := s.World, strconv.Itoa(s.World.Wave)
	progress := s.Words.Say("stage.pick.progress", "wave", wave, "last", strconv.Itoa(campaign.LastWave))
	switch {
	case choice.Kind == campaign.PickRoute:
		progress = s.Words.Say("choice.act", "act", strconv.Itoa(campaign.ActOf(w.Wave+1)+1), "acts", strconv.Itoa(campaign.Acts))
	case choice.Kind == campaign.PickEnding:
		progress = s.Words.Say("choice.won", "score", s.Words.Number(w.WinScore))
	case campaign.Course.First(w).Rich:
		progress = s.Words.Say("choice.rich")
	case w.Wave > campaign.LastWave:
		progress = s.Words.Say("choice.endless", "wave", wave)
	}
	heading, ink := s.Words.Say("choice.heading."+string(choice.Kind)), ui.Ink
	if w.Options.Players > 1 {
		heading = s.Words.Say("choice.turn."+string(choice.Kind), "player", strconv.Itoa(choice.Chooser))
		ink = ByPlayer(choice.Chooser, s.Look.Accent.Mix(ui.White, 0.3), ui.Green)
	}
	drawPickHeading(s, r, progress, heading, ink)
}

// keyOf names what presses some buttons for the player whose turn it is.
func keyOf(s *Stage, choice *campaign.ChoiceData, buttons sim.Buttons) string {
	switch {
	case s.Hints.Prompt == nil:
		return ""
	case s.World.Options.Players == 1:
		return s.Hints.Prompt(buttons, 0)
	}
	return s.Hints.Prompt(buttons, choice.Chooser)
}

// elsewhere reports whether the player whose turn it is has no keys here.
func elsewhere(s *Stage, choice *campaign.ChoiceData) bool {
	return s.Hints.Prompt != nil && keyOf(s, choice, sim.Fire) == ""
}

// drawPrompt says what to press, over the time that is left to press it. While the
// guard waits for a pause in the presses, the bar fills with that pause instead.
func drawPrompt(s *Stage, pick *c.PickData, choice *campaign.ChoiceData, l spread.Layout) {
	r, age := l.Prompt, s.World.Tick-choice.Dealt
	move := keyOf(s, choice, sim.Left) + "/" + keyOf(s, choice, sim.Right)
	if l.Stacked {
		move = "↑/↓"
	}
	text, ink := s.Words.Say("choice.prompt", "move", move, "fire", keyOf(s, choice, sim.Fire)), ui.Muted
	if s.Hints.Touch {
		text = s.Words.Say("stage.pick.hint-touch")
	}
	share, bar := 1-float64(age)/c.PickPatience, s.Look.Accent.Fade(0.7)
	if !choice.Armed() {
		share, bar, ink = float64(choice.Quiet)/campaign.QuietTime, ui.Gold, ui.Muted.Fade(0.4)
	}
	// The wait is longer than it would have been with no presses. A reroll's own is let off.
	if pressed := choice.Quiet < age-1 && (choice.Dealt == pick.Opened || age > 2*campaign.QuietTime); !choice.Armed() && pressed || s.Hints.Hasty {
		text, ink = s.Look.Lore().Say("stage.pick.hint-firing"), ui.Gold
		s.Panel(r, ui.Night.Mix(ui.Gold, 0.12), ui.Gold.Fade(0.5+0.4*s.Pulse(60)))
	}
	if elsewhere(s, choice) {
		text, ink = s.Words.Say("choice.waiting"), ui.Muted
	}
	track := r.CutBottom(10, 0)
	s.Passage(text, r.Inset(6), ui.Middle, ink)
	track = ui.Around(geom.V(track.Centre().X, track.Y+2), min(track.W-32, 420), 3)
	s.Fill(track, ui.Edge.Fade(0.6))
	track.W *= geom.Clamp(share, 0, 1)
	s.Fill(track, bar)
}

func drawReroll(s *Stage, choice *campaign.ChoiceData, r ui.Rect) {
	left := campaign.Course.First(s.World).Rerolls
	s.Push()
	defer s.Pop()
	if left == 0 || !choice.Armed() {
		s.Tint(ui.White.Fade(0.45))
	}
	s.Panel(r, ui.Slate, s.Look.Accent.Times(0.65))
	label, at := s.Words.Say("choice.reroll", "left", strconv.Itoa(left)), r.Centre()
	if !s.Hints.Touch && left > 0 && !elsewhere(s, choice) {
		key := s.Words.Say("choice.reroll-key", "alt", keyOf(s, choice, sim.Alt))
		s.Text(key, at.Add(geom.V(0, 12)), ui.Fit(key, ui.Narrow, r.W-12), ui.Middle, ui.Gold)
		at.Y -= 11
	}
	s.Text(label, at, ui.Fit(label, ui.Normal, r.W-12), ui.Middle, ui.Ink)
}

// drawPlate draws the ground of a card in its colour, and the cursor round it.
func drawPlate(s *Stage, o offer, colour ui.Color) {
	fill, edge := ui.Slate.Mix(colour, 0.05), colour.Times(0.55)
	if o.chosen {
		fill, edge = ui.Slate.Mix(colour, 0.15), colour
		s.Cloud(o.Centre(), o.W*0.8, o.H*0.8, colour.Fade(0.22+0.5*o.taken).Light())
		s.Border(o.Inset(-6-20*o.taken), 3, ui.Gold.Fade((0.7+0.3*s.Pulse(50))*(1-o.taken)))
	}
	s.Panel(o.Rect, fill, edge)
}

// drawSocket draws the lit recess that holds a card's picture, and returns where that floats.
func drawSocket(s *Stage, o offer, r ui.Rect, colour ui.Color) geom.Vec {
	s.Gradient(r, ui.Night.Fade(0.85), ui.Night.Mix(colour, 0.16))
	s.Push()
	s.Clip(r)
	s.Cloud(r.Centre(), r.H*0.8, r.H*0.6, colour.Fade(0.3).Light())
	s.Pop()
	if o.chosen {
		return r.Centre().Add(geom.V(0, 4*s.Pulse(70)-2))
	}
	return r.Centre()
}

// along returns the point in a strip that text is aligned to.
func along(strip ui.Rect, align ui.Align) geom.Vec {
	return geom.V(strip.X+strip.W*float64(align), strip.Centre().Y)
}
