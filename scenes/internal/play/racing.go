package play

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

func (p *Screen) followRace() {
	if p.race != nil {
		p.race.Follow(p.run.Session)
	}
}

// cheerRace marks the tick on which the rival's last score is passed.
func (p *Screen) cheerRace(scoreBefore int) {
	if p.race != nil && scoreBefore <= p.race.Rival.Score && p.race.Margin(p.run.Replay.Result) > 0 {
		p.stage.Cheer(p.k.Say("race.beaten", "name", p.race.Rival.Name()), "high-score", ui.Green)
	}
}

// drawVerdict hangs it under the band that ends the run.
func (p *Screen) drawVerdict(band ui.Rect) {
	if p.race != nil {
		text, colour := p.k.RaceVerdict(p.race.Margin(p.run.Replay.Result), p.race.Rival)
		size := ui.Fit(text, ui.Large, band.W-48)
		plate := ui.Around(geom.V(band.Centre().X, band.Bottom()+34), ui.Width(text, size)+40, 48)
		p.k.Canvas.Cover(plate, ui.Night.Fade(0.4))
		p.k.Canvas.Panel(plate, ui.Night.Mix(colour, 0.16).Fade(0.85), colour)
		p.k.Canvas.Text(text, plate.Centre(), size, ui.Middle, colour)
	}
}
