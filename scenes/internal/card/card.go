// Package card draws the picture by which a run is shared: a busy moment of it, its
// figures, and the code of its link. It needs no display. docs/cards.md has the format.
package card

import (
	"bytes"
	"image"
	"image/png"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/atlas"
	"github.com/arcade/arcade/scenes/internal/race"
	"github.com/arcade/arcade/scenes/looks"
)

const width, height = 1200, 630

// Card is a run's card, ready to be painted on any number of frames by one goroutine.
type Card struct {
	words *words.Catalogue
	run   *replay.Replay
	code  ui.QR
	build []c.UpgradeData
	kills int
	waves []wave
	photo photo
}

// New returns the card of a session that has been played or loaded with its history
// and a log of what is [looks.Notable]. The session is only read. link is what the
// code holds; with "" there is none.
func New(catalogue *words.Catalogue, s *session.Session, link string) *Card {
	s = s.Fork()
	card := &Card{words: catalogue, run: s.Replay, code: ui.NewQR(link), waves: wavesOf(s)}
	s.Seek(s.Len())
	for _, upgrade := range c.Upgrade.Each(s.Run.World) {
		card.build = append(card.build, *upgrade)
	}
	for _, seat := range c.Seat.Each(s.Run.World) {
		card.kills += seat.Kills
	}
	card.photo = photograph(looks.In(catalogue), s)
	return card
}

// Link returns the link of a session's challenge, at the address of an arcade or with "" at none.
func Link(s *session.Session, site string) string { return race.ChallengeOf(s).Link(site) }

// Paint draws the card in the middle of a rectangle, as large as fits. Its shape is 40 by 21.
func (card *Card) Paint(canvas *ui.Canvas, in ui.Rect) {
	zoom := min(in.W/width, in.H/height)
	canvas.Push()
	defer canvas.Pop()
	canvas.Place(ui.Around(in.Centre(), width*zoom, height*zoom).Min(), zoom)
	canvas.Clip(ui.R(0, 0, width, height))
	face{card, canvas, card.photo.stage.Look}.draw()
}

// File returns the card as a PNG of 1200x630, with the replay inside it.
func (card *Card) File() []byte {
	canvas, picture := atlas.NewCanvas(), image.NewRGBA(image.Rect(0, 0, width, height))
	canvas.Begin(ui.Screen{Pixels: picture.Rect.Max, Scale: 1})
	card.Paint(canvas, ui.R(0, 0, width, height))
	canvas.Paint(picture)
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a write to memory cannot fail
	return card.run.Card(file.Bytes())
}
