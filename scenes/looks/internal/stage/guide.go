package stage

import (
	"strings"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/render"
)

// Entry is a row of a how-to-play card.
type Entry struct {
	// Icon draws it about the origin, within 24 pixels each way. The frame's
	// world is there for its clock alone.
	Icon   func(f *render.Frame)
	Name   string // 14 letters or fewer
	Points string // 11 or fewer
	Note   string // 50 or fewer
}

// AddEntry adds a row to the guide. Its words are guide.GAME.ID.name and .note.
func (l *Look) AddEntry(id string, icon func(*render.Frame), points ...int) {
	var numbers []string
	for _, n := range points {
		numbers = append(numbers, l.Words.Number(n))
	}
	entry := Entry{
		Icon: icon, Points: strings.Join(numbers, "/"),
		Name: l.Words.Say("guide." + l.Game + "." + id + ".name"),
		Note: l.Words.Say("guide." + l.Game + "." + id + ".note"),
	}
	l.Guide, l.entries = append(l.Guide, entry), With(l.entries, map[string]Entry{id: entry})
}

// Entry returns a row of the guide, for a HUD to quote.
func (l *Look) Entry(id string) Entry { return l.entries[id] }

// SpriteIcon draws a sprite, made smaller if it would not fit.
func SpriteIcon(sheet ui.Sheet, name string) func(*render.Frame) {
	return func(f *render.Frame) {
		size := f.Size(sheet, name)
		fit := min(1, 48/max(size.X, size.Y))
		f.Sprite(sheet, name, ui.Pose{Age: f.Time(), Scale: geom.V(fit, fit)})
	}
}

// ArtIcon draws a kind by its art, which is given no entity.
func ArtIcon(kind string, draw render.Art, radius float64) func(*render.Frame) {
	return func(f *render.Frame) {
		draw(f, render.Thing{Kind: kind, Radius: radius, Age: f.Time() + sim.Second, Angle: f.Time() * 0.01})
	}
}
