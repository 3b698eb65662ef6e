package towers

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems/render"
)

// ground is a landscape of tiles. It is a function of the run's seed, and so
// needs no state.
type ground struct {
	id                string // in the catalogue
	base, patch, edge string // edge has a frame for each set of corners in a patch
	border            string
	litter            []string
	dust, shade       ui.Color
	weather           func(s *stage.Stage, i int, at geom.Vec) // draws one of the things in its air
	motes             int
	wind              geom.Vec // px a tick
}

// grounds are in the order of the acts.
var grounds = [...]ground{
	{
		id: "meadow", base: "grass", patch: "earth", edge: "earth-edge", border: "bush", litter: []string{"flower", "tuft", "flower", "stone", "tuft", "mushroom"},
		dust: ui.RGB(0xf0dcb0), shade: ui.RGB(0x0c3028), motes: 7, wind: geom.V(0.25, -0.08),
		weather: func(s *stage.Stage, i int, at geom.Vec) {
			s.Sprite(sheet, "butterfly", ui.Pose{At: at, Age: s.Time() + float64(3*i), Color: [...]ui.Color{ui.White, towerGold}[i%2]})
		},
	},
	{
		id: "ruins", base: "sand", patch: "paving", edge: "paving-edge", border: "blocks", litter: []string{"scrub", "bones", "scrub", "stone"},
		dust: ui.RGB(0xfff0d0), shade: ui.RGB(0x602010), motes: 26, wind: geom.V(2.2, 0.2),
		weather: func(s *stage.Stage, i int, at geom.Vec) {
			s.Fill(ui.Around(at, float64(6+i%3*6), 2), ui.RGB(0xfff0d0).Fade(0.5))
		},
	},
	{
		id: "snow", base: "snow", patch: "ice", edge: "ice-edge", border: "snow-bush", litter: []string{"drift", "twig", "drift"},
		dust: ui.White, shade: ui.RGB(0x202868), motes: 90, wind: geom.V(-0.25, 0.6),
		weather: func(s *stage.Stage, i int, at geom.Vec) {
			s.Fill(ui.Around(at, float64(2+i%2*2), float64(2+i%2*2)), ui.White)
		},
	},
}

const tile = 32

// groundOf returns where the wave is fought. The classic game never leaves the
// meadow.
func groundOf(s *stage.Stage) *ground {
	if c.Campaign.Count(s.World) == 0 || thawed(s.World) {
		return &grounds[0]
	}
	return &grounds[campaign.ActOf(s.World.Wave)]
}

// thawed reports whether a win has brought the meadow back. The winter of endless play has no end.
func thawed(w *sim.World) bool { return w.Won && w.Over && !w.Endless }

// drawLand draws the ground. A new one spreads over the last, tile by tile, from the middle.
func drawLand(s *stage.Stage) {
	g, last, spread := groundOf(s), groundOf(s), 0.0
	if thawed(s.World) {
		last, spread = &grounds[len(grounds)-1], 7*(s.Time()-float64(s.Ended))
	} else if began := c.Wave.First(s.World).Began; began > 1 && g != &grounds[0] {
		last, spread = &grounds[campaign.ActOf(s.World.Wave-1)], 14*(s.Time()-float64(began))
	}
	seed, seen, middle := int(s.World.Options.Seed%100_003)*4096, s.Visible(), s.World.Field.Centre()
	first := func(edge float64) int { return int(math.Floor(edge / tile)) }
	for row := first(seen.Y); float64(row*tile) < seen.Bottom(); row++ {
		for column := first(seen.X); float64(column*tile) < seen.Right(); column++ {
			if geom.V(float64(column), float64(row)).Scale(tile).Sub(middle).Len() > spread {
				last.drawTile(s, seed, column, row)
			} else {
				g.drawTile(s, seed, column, row)
			}
		}
	}
	s.Sprite(sheet, "stone-ring", ui.Pose{At: middle, Color: ui.White.Fade(0.5)})
	const clumps = 84
	for i := range clumps {
		// They stand outside the heroes' reach, so that none looks like an obstacle.
		at, here := s.World.Field.Rim((float64(i)+0.6*render.Noise(i, seed))/clumps, 16*render.Noise(seed, i)-4), g
		if at.Sub(middle).Len() > spread {
			here = last
		}
		s.Sprite(sheet, here.border, ui.Pose{At: geom.V(math.Round(at.X/2), math.Round(at.Y/2)).Scale(2), Frame: int(64 * render.Noise(i, 3))})
	}
	if !s.Low {
		g.drawAir(s, seed)
	}
}

// drawAir draws the shade of clouds and of the woods beyond the edges, and the weather.
func (g *ground) drawAir(s *stage.Stage, seed int) {
	for i := range 3 {
		x := stage.Wrap(render.Noise(i, seed)*1700+s.Time()*0.16, 1700) - 340
		s.Cloud(geom.V(x, 60+200*float64(i)), 330, 170, g.shade.Fade(0.14))
	}
	outer, inner := s.Area().Inset(-stage.MaxShake), s.Area().Inset(70)
	corner := func(r ui.Rect, i int) geom.Vec {
		return r.Min().Add(geom.V(r.W*float64((i+1)/2%2), r.H*float64(i/2%2)))
	}
	for i := range 4 {
		s.Quad(corner(outer, i), corner(outer, i+1), corner(inner, i), corner(inner, i+1), g.shade.Fade(0.3), ui.Color{})
	}
	for i := range g.motes {
		time := s.Time() * (0.7 + 0.6*render.Noise(i, 2))
		sway := geom.V(math.Sin(time/50+float64(i)), math.Sin(time/31+float64(2*i))).Scale(10)
		at := geom.V(render.Noise(i, 0)*outer.W, render.Noise(i, 1)*outer.H).Add(g.wind.Scale(time)).Add(sway)
		g.weather(s, i, outer.Min().Add(geom.V(stage.Wrap(at.X, outer.W), stage.Wrap(at.Y, outer.H))))
	}
}

func (g *ground) drawTile(s *stage.Stage, seed, column, row int) {
	corners := 0
	for i := range 4 {
		if inPatch(seed, column+i%2, row+i/2) {
			corners |= 1 << i
		}
	}
	luck := int(render.Noise(seed+column, 1000+row) * (1 << 24))
	pose := ui.Pose{At: geom.V(float64(column)+0.5, float64(row)+0.5).Scale(tile), Frame: luck}
	if corners == 0b1111 {
		s.Sprite(sheet, g.patch, pose)
		return
	}
	s.Sprite(sheet, g.base, pose)
	if luck >>= 6; corners != 0 {
		pose.Frame = corners
		s.Sprite(sheet, g.edge, pose)
	} else if luck%6 == 0 {
		pose.At = pose.At.Add(geom.V(float64(luck>>4%7-3), float64(luck>>8%7-3)).Scale(ui.ArtPixel))
		s.Sprite(sheet, g.litter[luck>>12%len(g.litter)], pose)
	}
}

// inPatch reports whether a corner of the grid is bare, by noise that is smooth
// over a few tiles.
func inPatch(seed, column, row int) bool {
	const span = 4
	x, y := (column+span)/span, (row+span)/span
	across, down := float64((column+span)%span)/span, float64((row+span)%span)/span
	along := func(y int) float64 { return geom.Ramp(render.Noise(seed+x, y), render.Noise(seed+x+1, y), across) }
	return geom.Ramp(along(y), along(y+1), down) > 0.66
}
