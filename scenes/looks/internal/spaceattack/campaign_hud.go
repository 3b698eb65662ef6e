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
	left, right := drawSidePanels(s)
	scorePlate(s, &left)
	multiplierPlate(s, &left)
	briefingPlate(s, &left)

	routePlate(s, &right)
	shipsPlate(s, &right, "ship")
	for _, bay := range rules.Bay.Each(s.World) {
		bayPlate(s, &right, bay)
	}
	upgradesPlate(s, &right)
}

func multiplierPlate(s *stage.Stage, room *ui.Rect) {
	r := plate(s, room, s.Words.Say("space-attack.multiplier"), "", 64)
	stage.DrawMultiplier(s, geom.V(r.X, r.Y+10))
	drawLinks(s, ui.R(r.X+88, r.Y+2, r.W-88, r.H-2))
}

// briefingPlate takes the rest of a panel, to tell of what is new in this wave.
func briefingPlate(s *stage.Stage, room *ui.Rect) {
	const roomForPortrait, side = 220, 48
	briefing := s.Look.Entry(briefings[s.World.Wave-1])
	r := plate(s, room, s.Words.Say("space-attack.briefing"), "", room.H)
	s.Push()
	align := ui.Left
	if r.H >= roomForPortrait {
		socket := r.CutTop(r.H-132, 10)
		s.Fill(socket, steel.Fade(0.14))
		s.Place(socket.Centre(), 2)
		align = ui.Middle
	} else {
		s.Place(geom.V(r.X+side/2-4, r.Centre().Y), 1)
		r = ui.R(r.X+side+4, r.Y+4, r.W-side, r.H-4)
	}
	briefing.Icon(s.Frame)
	s.Pop()
	s.Text(briefing.Name, geom.V(r.X+r.W*float64(align), r.CutTop(18, 4).Centre().Y), ui.Fit(briefing.Name, ui.Normal, r.W), align, pink)
	s.Passage(briefing.Note, r, align, ui.Muted)
}

// routePlate names the wave, and shows it on the way to the three bosses.
func routePlate(s *stage.Stage, room *ui.Rect) {
	w, twist := s.World, ""
	if t := c.Twist.First(w); t != nil {
		twist = s.Names.Of("twist", t.Name).Heading
	}
	caption := s.Words.Say("space-attack.wave-of", "wave", strconv.Itoa(w.Wave), "last", strconv.Itoa(len(waves)))
	r, name := plate(s, room, caption, twist, courseHeight), strings.ToUpper(waveName(s, w.Wave))
	drawTrack(s, r.CutTop(26, 8), 1, w.Won)
	s.Text(name, r.Centre(), ui.Fit(name, ui.Normal, r.W), ui.Middle, ui.Ink)
}

// bayPlate shows a player's bombs, the near misses toward the next, and any capsule's weapon.
func bayPlate(s *stage.Stage, room *ui.Rect, bay *rules.BayData) {
	caption := s.Words.Say("space-attack.bombs")
	if s.World.Options.Players > 1 {
		caption = stage.ByPlayer(bay.Player, s.Words.Say("space-attack.player-1"), s.Words.Say("space-attack.player-2"))
	}
	r := plate(s, room, caption, s.Words.Say("space-attack.near-misses"), bayHeight)
	drawBombs(s, r.CutTop(24, 6), bay)
	drawWeaponLeft(s, r, bay)
}

func drawBombs(s *stage.Stage, r ui.Rect, bay *rules.BayData) {
	for i := range rules.MostBombs {
		pose := ui.Pose{At: geom.V(r.X+12+float64(i)*28, r.Centre().Y), Color: ui.RGB(0x302850)}
		if i < bay.Bombs {
			pose.Color = ui.White.Times(1.3)
			s.Glow(pose.At, 24, violet.Fade(0.45))
		}
		s.Sprite(sheet, "hud-bomb", pose)
	}
	drawLampGauge(s, bayGauge(r), 10, max(bay.Toward, float64(bay.Bombs/rules.MostBombs)), violet)
}

func drawWeaponLeft(s *stage.Stage, r ui.Rect, bay *rules.BayData) {
	name, share, colour := s.Words.Say("space-attack.rocket"), 0.0, steel
	if bay.Weapon != "" {
		name, share, colour = s.Look.Entry(bay.Weapon).Name, float64(bay.Left)/float64(bay.Full), capsuleColours[bay.Weapon]
	}
	s.Text(name, geom.V(r.X, r.Centre().Y), ui.Fit(name, ui.Normal, r.W-bayGaugeWidth-4), ui.Left, colour.Mix(ui.White, 0.3))
	drawLampGauge(s, bayGauge(r), 10, share, colour)
}
