package spaceattack

import (
	"strconv"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
)

// waves holds each wave's name in the catalogue.
var waves = func() (ids []string) {
	for _, name := range rules.WaveNames() {
		ids = append(ids, stage.Slug(name))
	}
	return ids
}()

func waveName(s *stage.Stage, wave int) string {
	return s.Words.Say("space-attack.wave." + waves[wave-1])
}

// briefings is the entry of the guide that the panel teaches in each wave: mostly its newest enemy's.
var briefings = [...]string{
	rules.CapsuleBomb, "shielded", "sniper", "mantis", "mine-layer", "carrier",
	"larva", "hive", "shielded", "space-mine", "warden", "empress",
}

func drawCampaignHUD(s *stage.Stage) {
	w := s.World
	left, right := drawSidePanels(s)
	scorePlate(s, &left)
	if s.Hints.Touch { // a thumb covers the foot of the panel
		briefingPlate(s, &left, left.H-multiplierHeight-routeHeight-2*plateGap)
		multiplierPlate(s, &left)
		routePlate(s, &left)
	} else {
		multiplierPlate(s, &left)
		routePlate(s, &left)
		briefingPlate(s, &left, left.H)
	}

	shipsPlate(s, &right)
	for _, bay := range rules.Bay.Each(w) {
		bayPlate(s, &right, bay)
	}
	upgradesPlate(s, &right)
}

const multiplierHeight, routeHeight = 68, 104

func multiplierPlate(s *stage.Stage, room *ui.Rect) {
	m := c.Multiplier.First(s.World)
	r := plate(s, room, s.Words.Say("space-attack.multiplier"), "", multiplierHeight)
	stage.DrawMultiplier(s, geom.V(r.X, r.Y+8))
	drawLampGauge(s, ui.R(r.X+88, r.Y, r.W-88, r.H), m.Step, max(float64(m.Kills)/float64(m.Step), float64(m.Level/m.Max)), ui.Gold)
}

// briefingPlate tells of what is new in this wave.
func briefingPlate(s *stage.Stage, room *ui.Rect, height float64) {
	briefing := s.Look.Entry(briefings[s.World.Wave-1])
	r := plate(s, room, s.Words.Say("space-attack.briefing"), "", height)
	head := r.CutTop(50, 4)
	s.Push()
	s.Place(geom.V(head.X+26, head.Centre().Y), 1)
	briefing.Icon(s.Frame)
	s.Pop()
	s.Text(briefing.Name, geom.V(head.X+66, head.Centre().Y), ui.Fit(briefing.Name, ui.Normal, head.W-66), ui.Left, pink)
	s.Passage(briefing.Note, r, ui.Left, ui.Muted)
}

// routePlate names the wave, and shows it on the way to the three bosses.
func routePlate(s *stage.Stage, room *ui.Rect) {
	const act = 4 // waves
	w, twist := s.World, ""
	if t := c.Twist.First(w); t != nil {
		twist = s.Names.Of("twist", t.Name).Heading
	}
	caption := s.Words.Say("space-attack.wave-of", "wave", strconv.Itoa(w.Wave), "last", strconv.Itoa(len(waves)))
	r := plate(s, room, caption, twist, routeHeight)
	name := strings.ToUpper(waveName(s, w.Wave))
	s.Text(name, r.CutTop(20, 10).Centre(), ui.Fit(name, ui.Normal, r.W), ui.Middle, ui.Ink)
	s.Fill(ui.Around(r.Centre(), r.W-20, 2), steel.Fade(0.6))
	for i := range waves {
		at, colour := r.Column(i, len(waves), 0).Centre(), steel
		switch {
		case i+1 < w.Wave || w.Won:
			colour = cyan
		case i+1 == w.Wave:
			colour = ui.Gold
			s.Glow(at, 22, colour.Fade(0.3+0.4*s.Pulse(60)))
		case (i+1)%act == 0:
			colour = ui.Red
		}
		if (i+1)%act == 0 {
			s.Sprite(sheet, "hud-bug", ui.Pose{At: at, Color: colour})
		} else {
			s.Fill(ui.Around(at, 8, 8), colour)
		}
	}
}

// bayPlate shows a player's bombs, the near misses toward the next, and any capsule's weapon.
func bayPlate(s *stage.Stage, room *ui.Rect, bay *rules.BayData) {
	caption := s.Words.Say("space-attack.bombs")
	if s.World.Options.Players > 1 {
		caption = stage.ByPlayer(bay.Player, s.Words.Say("space-attack.player-1"), s.Words.Say("space-attack.player-2"))
	}
	r := plate(s, room, caption, s.Words.Say("space-attack.near-misses"), 90)
	line := r.CutTop(24, 8)
	for i := range rules.MostBombs {
		pose := ui.Pose{At: geom.V(line.X+12+float64(i)*28, line.Centre().Y), Color: ui.RGB(0x302850)}
		if i < bay.Bombs {
			pose.Color = ui.White.Times(1.3)
			s.Glow(pose.At, 24, violet.Fade(0.45))
		}
		s.Sprite(sheet, "hud-bomb", pose)
	}
	x := line.X + 108
	drawLampGauge(s, ui.R(x, line.Y+5, line.Right()-x, 14), 10, max(bay.Toward, float64(bay.Bombs/rules.MostBombs)), violet)

	name, share, colour := s.Words.Say("space-attack.rocket"), 0.0, steel
	if bay.Weapon != "" {
		name, share, colour = s.Look.Entry(bay.Weapon).Name, float64(bay.Left)/float64(bay.Full), capsuleColours[bay.Weapon]
	}
	s.Text(name, geom.V(r.X, r.Centre().Y), ui.Fit(name, ui.Normal, x-r.X-4), ui.Left, colour.Mix(ui.White, 0.3))
	drawLampGauge(s, ui.R(x, r.Y+1, r.Right()-x, 14), 10, share, colour)
}
