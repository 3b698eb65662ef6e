package looks

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/render"
)

// nothing is the effect of an event that another on the same tick already shows.
func nothing(*Stage, sim.Event) {}

func chime(name string) effect { return func(s *Stage, _ sim.Event) { s.chime(name) } }

// sharedEffects are for the events that mean the same in every game.
var sharedEffects = map[string]effect{
	c.EventWave: func(s *Stage, e sim.Event) {
		s.announce(fmt.Sprintf("%s %d", s.Look.Wave, e.Value), "", s.Look.Accent)
		s.chime("wave")
	},
	c.EventCleared: chime("cleared"),
	c.EventBonus: func(s *Stage, e sim.Event) {
		s.label("+"+ui.Thousands(e.Value), e.At.Add(geom.V(0, 14)), ui.Normal, ui.Gold)
		s.chime("bonus")
	},
	c.EventExtraLife: func(s *Stage, _ sim.Event) {
		if s.World.Tick > 0 { // else it came with a late start's upgrades
			s.Cheer("EXTRA LIFE", "extra-life", ui.Green)
		}
	},
	c.EventRespawn: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: -70, Color: s.Look.Accent, Life: 18})
		s.play("respawn", e.At)
	},
	c.EventGameOver: func(s *Stage, _ sim.Event) {
		if s.World.Won {
			s.chime("victory")
		} else {
			s.chime("game-over")
		}
	},
}

// Cheer gives good news over a player's head, where they are looking.
func (s *Stage) Cheer(news, sound string, colour ui.Color) {
	at := s.World.Field.Centre()
	if avatar, way := systems.NearestAvatar(s.World, at); avatar != nil {
		at = at.Add(way)
	}
	s.label(news, at.Sub(geom.V(0, 36)), ui.Normal, colour)
	s.fx.Add(render.Particle{Shape: render.Ripple, At: at, Size: 70, Color: colour, Life: 36})
	s.chime(sound)
}

// of returns a player's own of two things.
func of[T string | ui.Color](player int, first, second T) T {
	if player == 2 {
		return second
	}
	return first
}

// figure draws a number under its small caption. at is the number's place.
func (s *Stage) figure(caption, number string, at geom.Vec, size float64, align ui.Align, colour ui.Color) {
	s.Text(caption, at.Sub(geom.V(0, size/2+9)), ui.Small, align, colour)
	s.Text(number, at, size, align, ui.Ink)
}

func (s *Stage) score() string { return ui.Thousands(s.World.Score) }

func (s *Stage) best() string { return ui.Thousands(max(s.Best, s.World.Score)) }

// played returns how long the run has lasted. The world's clock goes on after it ends.
func (s *Stage) played() int { return cmp.Or(s.ended, s.World.Tick) }

// tally draws n icons in a row, or one and a number if there are more than most.
func (s *Stage) tally(n, most int, at geom.Vec, step float64, icon func(at geom.Vec)) {
	if n > most {
		s.Text("×"+strconv.Itoa(n), at.Add(geom.V(step*0.7, 0)), ui.Normal, ui.Left, ui.Ink)
		n = 1
	}
	for i := range n {
		icon(at.Add(geom.V(float64(i)*step, 0)))
	}
}

// StripHeight is the height of [Stage.DrawStrip].
const StripHeight = 60

// DrawStrip draws the HUD of an upright screen: one strip, the same for all games.
func (s *Stage) DrawStrip(r ui.Rect) {
	y, accent := r.Y+38, s.Look.Accent
	s.figure("SCORE", s.score(), geom.V(r.X+12, y), ui.Fit(s.score(), ui.Large, r.W-260), ui.Left, accent)
	if c.Multiplier.Count(s.World) > 0 {
		s.multiplier(geom.V(r.Right()-232, y-4))
	}
	s.figure(s.Look.Wave, strconv.Itoa(s.World.Wave), geom.V(r.Right()-84, y), ui.Large, ui.Right, accent)
	lives := s.World.Lives
	if s.Look.lives != nil {
		lives = s.Look.lives(s.World)
	}
	s.figure("LIVES", strconv.Itoa(lives), geom.V(r.Right()-12, y), ui.Large, ui.Right, accent)
}

// Accuracy returns how many shots the players have fired and landed, and the
// percentage as text.
func Accuracy(w *sim.World) (shots, hits int, percent string) {
	for _, seat := range c.Seat.Each(w) {
		shots, hits = shots+seat.Shots, hits+seat.Hits
	}
	if shots == 0 {
		return 0, 0, "-"
	}
	return shots, hits, strconv.Itoa(min(100*hits/shots, 100)) + "%"
}

// wrapped returns x within 0 to size.
func wrapped(x, size float64) float64 { return x - size*math.Floor(x/size) }
