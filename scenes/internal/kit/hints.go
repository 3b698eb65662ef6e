package kit

import (
	"cmp"
	"math"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
)

// Hint is a key and what it does.
type Hint struct{ Key, Does string }

// HintsWidth returns how wide [Kit.Hints] is at a size.
func HintsWidth(size float64, hints ...Hint) float64 {
	letters := -1.5
	for _, h := range hints {
		letters += ui.Width(h.Key, 1) + ui.Width(h.Does, 1) + 3
	}
	return letters * size
}

// Hints draws keys with what they do, in a line about a point. Text that would
// be wider than room is narrower.
func (k *Kit) Hints(at geom.Vec, size, room float64, hints ...Hint) {
	for _, less := range [...]float64{ui.Narrow, ui.Small} {
		if HintsWidth(size, hints...) > room {
			size = min(size, less)
		}
	}
	at.X -= HintsWidth(size, hints...) / 2
	height, rim := max(size, ui.Normal)+8, math.Floor(size/8)
	for _, h := range hints {
		cap := ui.R(at.X, at.Y-height/2, ui.Width(h.Key, size)+size, height)
		k.Canvas.Fill(cap.Inset(1), ui.Slate)
		k.Canvas.Border(cap, rim, ui.Muted.Times(0.7))
		k.Canvas.Text(h.Key, cap.Centre(), size, ui.Middle, ui.Gold)
		k.Canvas.Text(h.Does, geom.V(cap.Right()+size/2, at.Y), size, ui.Left, ui.Ink)
		at.X = cap.Right() + ui.Width(h.Does, size) + 2*size
	}
}

// Prompt names what presses some buttons for one of so many players.
func (k *Kit) Prompt(buttons sim.Buttons, player, players int) string {
	if players == 1 {
		player = 0 // who has every key
	}
	return k.Input.Prompt(buttons, player)
}

// PlayerHints returns a mode's controls for one of so many players, under their
// number if there are two.
func (k *Kit) PlayerHints(look *looks.Look, player, players int) (hints []Hint) {
	if players > 1 {
		hints = []Hint{{Key: k.Say("hint.player", "n", k.Number(player))}}
	}
	for _, control := range look.Controls {
		hints = append(hints, Hint{k.Prompt(control.Buttons, player, players), cmp.Or(control.Told, control.Does)})
	}
	return hints
}
