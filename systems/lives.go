package systems

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// LifeRules are a game's rules for its players' lives.
type LifeRules struct {
	Lives      int // for one player; a second player brings one more
	FirstExtra int // the score of an early extra life; 0 for none
	ExtraEvery int // points for each extra life; 0 for none

	Home geom.Vec // where a lone player starts; two start either side of it
	// Spawn makes a player's avatar.
	Spawn func(w *sim.World, player int, at geom.Vec) *sim.Entity
	// Wreck makes what a dead avatar leaves behind.
	Wreck func(w *sim.World, avatar *sim.Entity)

	Respawn int // ticks from a death to the next life
	// The next life waits up to Patience ticks more for Clearance round its home.
	Patience  int
	Clearance float64
}

const (
	playerGap     = 80
	newLifeShield = 2 * sim.Second
)

// SeatPlayers puts the players on the field. A game calls it in its set-up.
func SeatPlayers(w *sim.World, rules LifeRules) {
	w.Lives = rules.Lives + w.Options.Players - 1
	for i := range w.Options.Players {
		rules.Spawn(w, i+1, rules.home(w, i+1))
	}
	for i := range w.Options.Players {
		archetypes.Seat(w, i+1)
	}
	w.Spawn(c.Awards.With(0))
}

// Lives takes a life for each dead avatar, awards extra lives, brings players
// back from the reserve, and ends the run when no life is left. It comes after
// everything that scores, so that points won in dying can still save the run.
func Lives(rules LifeRules) sim.System { return sim.System{Name: "lives", Run: rules.run} }

func (r LifeRules) run(w *sim.World) {
	for e := range c.Pilot.Each(w) {
		if Dead(e) {
			r.Wreck(w, e)
			LoseLife(w, e, c.Health.Of(e).Last.Cause, r.Respawn)
		}
	}
	if w.Over {
		return
	}
	for awarded := c.Awards.First(w); *awarded < r.earned(w.Score); *awarded++ {
		GainLife(w)
	}
	if w.Lives == 0 {
		w.Over = true
		w.Emit(sim.Event{Name: c.EventGameOver})
	}
	for _, seat := range c.Seat.Each(w) {
		if seat.State == c.Down && Reserve(w) > 0 && r.mayReturn(w, seat) {
			r.Revive(w, seat, r.home(w, seat.Player))
		}
	}
}

// LoseLife takes an avatar off the field for at least the given ticks, at the
// cost of a life.
func LoseLife(w *sim.World, avatar *sim.Entity, cause string, ticks int) {
	seat := SeatOf(w, avatar)
	seat.State, seat.Back = c.Down, w.Tick+ticks
	w.Lives--
	ResetMultiplier(w)
	event := c.EventAt(c.EventDeath, avatar)
	event.Cause = cause
	w.Emit(event)
	w.Remove(avatar)
}

// GainLife adds a life to the reserve.
func GainLife(w *sim.World) {
	w.Lives++
	w.Emit(sim.Event{Name: c.EventExtraLife})
}

// Reserve returns how many lives are not in play.
func Reserve(w *sim.World) int {
	reserve := w.Lives
	for _, seat := range c.Seat.Each(w) {
		if seat.State != c.Down {
			reserve--
		}
	}
	return reserve
}

// Revive puts a life from the reserve into play, behind a shield.
func (r LifeRules) Revive(w *sim.World, seat *c.SeatData, at geom.Vec) {
	avatar := r.Spawn(w, seat.Player, at)
	c.Shield.Of(avatar).Until = w.Tick + newLifeShield
	seat.State = c.Playing
	w.Emit(c.EventAt(c.EventRespawn, avatar))
}

func (r LifeRules) home(w *sim.World, player int) geom.Vec {
	offset := (2*player - w.Options.Players - 1) * playerGap / 2
	return r.Home.Add(geom.V(float64(offset), 0))
}

// earned returns how many extra lives a score is worth in all.
func (r LifeRules) earned(score int) (lives int) {
	if r.ExtraEvery > 0 {
		lives = score / r.ExtraEvery
	}
	if r.FirstExtra > 0 && score >= r.FirstExtra {
		lives++
	}
	return lives
}

func (r LifeRules) mayReturn(w *sim.World, seat *c.SeatData) bool {
	if w.Tick < seat.Back || w.Tick >= seat.Back+r.Patience {
		return w.Tick >= seat.Back
	}
	home := r.home(w, seat.Player)
	for e := range c.Bounty.Each(w) {
		if w.Field.Delta(home, *c.Position.Of(e)).Len() < r.Clearance+c.Collider.Of(e).Radius {
			return false
		}
	}
	return true
}
