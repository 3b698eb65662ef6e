package kit

import (
	"strings"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/internal/lore"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/render"
)

// HasPilots reports whether a mode has pilots, tiers and routes.
func HasPilots(game sim.Game) bool { return len(game.Offers.Pilots) > 0 }

// Lore returns a game's words for its pilots, tiers and cards.
func (k *Kit) Lore(game sim.Game) lore.Book { return lore.Book{Words: k.Words, Game: game.ID} }

// Picture draws a pilot or a boss within 24 pixels of a point each way, times a zoom.
func (k *Kit) Picture(look *looks.Look, id string, at geom.Vec, zoom float64) {
	if draw := look.Picture(id); draw != nil {
		k.clock.Tick = k.Ticks
		k.Canvas.Push()
		k.Canvas.Place(at, zoom)
		draw(&render.Frame{Canvas: k.Canvas, World: &k.clock, Options: k.Graphics, Lag: k.Lag})
		k.Canvas.Pop()
	}
}

// LockName names a pilot or a tier that has to be earned.
func (k *Kit) LockName(game sim.Game, lock campaign.Lock) string {
	if lock.Pilot != "" {
		return strings.ToUpper(k.Lore(game).Pilot(lock.Pilot).Name)
	}
	return k.Say("lock.tier", "tier", k.Number(lock.Tier))
}

// Feat says what a lock asks for, as in "Reach wave 5".
func (k *Kit) Feat(need campaign.Feats) string {
	switch {
	case !need.Won:
		return k.Say("lock.reach", "wave", k.Number(need.Wave))
	case need.Tier == 0:
		return k.Say("lock.win")
	}
	return k.Say("lock.win-at", "tier", k.Number(need.Tier))
}
