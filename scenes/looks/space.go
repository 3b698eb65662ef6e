package looks

import (
	"math"
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

const space ui.Sheet = "space"

var (
	spacePink  = ui.RGB(0xf448c8)
	spaceCyan  = ui.RGB(0x2cd4f8)
	spaceAmber = ui.RGB(0xff8c20)
	spaceSteel = ui.RGB(0x565e94)
)

func spaceClassic() *Look {
	return &Look{
		Title: "SPACE ATTACK", Accent: spacePink, Wave: "STAGE", Origin: geom.V(288, 0),
		Blurb: "Thin the swarm. Win back your captured ship.",
		Controls: []Control{
			{Buttons: sim.Left | sim.Right, Does: "MOVE", Stick: true},
			{Buttons: sim.Fire, Does: "FIRE", Auto: true},
		},
		Guide: []Entry{
			{spriteIcon(space, "drone"), "DRONE", "50/100", "Sweeps in, and loops low behind you."},
			{spriteIcon(space, "guard"), "GUARD", "80/160", "Weaves down, and comes back from the top."},
			{spriteIcon(space, "warden"), "WARDEN", "150/400", "Takes two hits. With escorts, 800 or 1,600."},
			{spriteIcon(space, "splitter"), "SPLITTER", "160", "1,000 more for all three."},
			{spriteIcon(space, "captive"), "CAPTIVE", "", "Shoot its warden in a dive to fly as twins."},
			{spriteIcon(space, "ship"), "EXTRA SHIP", "", "At 20,000, 70,000 and every 70,000."},
		},
		Tips: []string{"Enemies are worth more in flight than at rest.", "Every fourth stage from the third is a bonus stage."},
		Medals: [3]Medal{
			{"DEFENDER", "Reach stage 5", func(s Story) bool { return s.Wave >= 5 }},
			{"WINGMATES", "Win back a captured ship", func(s Story) bool { return s.has(spaceattack.EventDocked, 0) }},
			{"PERFECT", "Destroy all 40 in a bonus stage", func(s Story) bool { return s.has(spaceattack.EventTally, 40) }},
		},
		Ground: ui.Black, scenery: starfield, hud: spaceHUD, tick: spaceTick,
		art: spaceArt, effects: with(sharedEffects, spaceEffects), music: tune("space-attack"),
	}
}

var starColours = [...]ui.Color{ui.White, ui.RGB(0x80d0ff), ui.RGB(0xffd890), ui.RGB(0xff98e0), ui.RGB(0xb0a8ff)}

// starfield draws a nebula and three depths of stars, which fall as fast as the
// stage's flow says.
func starfield(s *Stage) {
	area, fallen := s.Area(), s.drift.Y-s.flow.Y*s.Lag
	s.Gradient(area.Inset(-mostShake), ui.RGB(0x07051a), ui.RGB(0x0c0620))
	for i, hue := range [...]uint32{0x2a0c48, 0x082448, 0x340a34, 0x101850} {
		if !s.Low {
			at := geom.V(float64(60+i%2*330), wrapped(float64(i)*300+fallen*0.1, 1200)-300)
			s.Cloud(at, 270, 300, ui.RGB(hue).Fade(0.75).Light())
		}
	}
	for i := range 130 {
		depth := [...]float64{0.3, 0.3, 0.3, 0.3, 0.65, 0.65, 1.2}[i%7]
		speed := depth * (0.8 + 0.4*render.Noise(i, 3))
		y := render.Noise(i, 2)*area.H + fallen*speed
		x := render.Noise(i, int(y/(area.H+60))) * area.W // a new place each time round
		size, length := math.Ceil(depth*1.6), max(s.flow.Y-1.2, 0)*speed*5
		twinkle := 0.75 + 0.25*math.Sin(s.Time()*0.07+float64(i))
		colour := starColours[i%len(starColours)].Fade((0.35 + 0.35*depth) * twinkle)
		s.Gradient(ui.R(x, wrapped(y, area.H+60)-length, size, size+length), colour.Fade(1-length/8), colour)
	}
}

// The side panels, on the 1024x576 screen.
var leftPanel, rightPanel = ui.R(0, 0, 288, 576), ui.R(736, 0, 288, 576)

// sidePanel draws a panel's plating, and returns the room on it.
func sidePanel(s *Stage, r ui.Rect) ui.Rect {
	s.Gradient(r, ui.RGB(0x1a1440), ui.RGB(0x0e0a28))
	for y := 0.0; y < r.H; y += 48 {
		s.Fill(ui.R(r.X, y, r.W, 2), ui.Black.Fade(0.18))
	}
	rail := r.X
	if r.X == 0 {
		rail = r.Right() - 8
	}
	s.Fill(ui.R(rail, 0, 8, r.H), ui.RGB(0x2e2e58))
	s.Gradient(ui.R(rail+3, 0, 2, r.H), spacePink, spaceCyan)
	return r.Inset(24)
}

// plate cuts a captioned plate from the top of a panel's room, and returns its inside.
func plate(s *Stage, room *ui.Rect, caption string, height float64) ui.Rect {
	r := room.CutTop(height, 14)
	s.Panel(r, ui.RGB(0x0a0720), spaceSteel.Times(0.75))
	s.Fill(ui.R(r.X+2, r.Y+12, 4, 12), spacePink)
	s.Text(caption, geom.V(r.X+16, r.Y+18), ui.Small, ui.Left, spaceCyan)
	return ui.R(r.X+16, r.Y+30, r.W-32, r.H-42)
}

func plateFigure(s *Stage, room *ui.Rect, caption, number string, colour ui.Color) {
	r := plate(s, room, caption, 72)
	s.Text(number, geom.V(r.Right(), r.Centre().Y), ui.Fit(number, ui.Large, r.W), ui.Right, colour)
}

func spaceHUD(s *Stage) {
	w := s.World
	left, right := sidePanel(s, leftPanel), sidePanel(s, rightPanel)
	s.Sprite("menu", "marquee-space-attack", ui.Pose{At: left.CutTop(52, 22).Centre().Sub(geom.V(4, 0))})
	plateFigure(s, &left, "SCORE", s.score(), ui.Ink)
	plateFigure(s, &left, "BEST", s.best(), ui.Gold)
	plateFigure(s, &left, "STAGE", strconv.Itoa(w.Wave), ui.Ink)
	drawBadges(s, left)

	r := plate(s, &right, "SHIPS", 82)
	s.tally(systems.Reserve(w), 5, geom.V(r.X+16, r.Centre().Y), 40, func(at geom.Vec) { s.Sprite(space, "ship", ui.Pose{At: at}) })
	for player := 1; player <= w.Options.Players; player++ {
		caption, charge := "CANNON", 0.0
		if w.Options.Players > 1 {
			caption = of(player, "CANNON 1", "CANNON 2")
		}
		if ship := systems.Avatar(w, player); ship != nil {
			charge = 1 - float64(*c.Cooldown.Of(ship))/float64(c.Weapon.Of(ship).Reload)
		}
		s.Gauge(plate(s, &right, caption, 58).Inset(2), charge, of(player, spaceCyan, spaceAmber))
	}
	_, _, percent := Accuracy(w)
	plateFigure(s, &right, "ACCURACY", percent, ui.Ink)
}

// drawBadges shows the stage as badges worth 50, 10, 5 and 1.
func drawBadges(s *Stage, room ui.Rect) {
	at, left := room.Min().Add(geom.V(4, 18)), s.World.Wave
	for _, worth := range [...]int{50, 10, 5, 1} {
		name := "badge-" + strconv.Itoa(worth)
		for width := s.Size(space, name).X; left >= worth; left -= worth {
			if at.X+width > room.Right() {
				at = geom.V(room.X+4, at.Y+36)
			}
			s.Sprite(space, name, ui.Pose{At: at.Add(geom.V(width/2, 0))})
			at.X += width + 4
		}
	}
}
