package spaceattack

import (
	"strconv"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
)

func drawClassicHUD(s *stage.Stage, bounties []bounty) {
	const swarmHeight = 168
	left, right := drawSidePanels(s)
	scorePlate(s, &left)
	stagePlate(s, &left)
	shipsPlate(s, &right, "ship")
	cannonPlate(s, &right)
	if left.H >= swarmHeight+recordHeight {
		swarmPlate(s, &left, left.H-recordHeight-plateGap)
		recordPlate(s, &left, recordHeight)
	} else { // a thumb has the foot of the panel
		swarmPlate(s, &left, left.H)
		recordPlate(s, &right, recordHeight)
	}
	bountyPlate(s, &right, bounties)
}

// bonusNote says how far off the next bonus stage is.
func bonusNote(s *stage.Stage) string {
	if ahead := rules.NextBonus(s.World.Wave) - s.World.Wave; ahead > 0 {
		return s.Words.Count("space-attack.bonus-in", ahead)
	}
	return s.Words.Say("space-attack.bonus")
}

func stagePlate(s *stage.Stage, room *ui.Rect) {
	r, number := plate(s, room, s.Look.Wave, bonusNote(s), 72), strconv.Itoa(s.World.Wave)
	s.Text(number, geom.V(r.Right(), r.Centre().Y), ui.Huge, ui.Right, ui.Ink)
	r.W -= ui.Width(number, ui.Huge) + 8
	drawBadges(s, r)
}

func cannonPlate(s *stage.Stage, room *ui.Rect) {
	r, players := shelf(s, room, s.Words.Say("space-attack.cannon"), 30), s.World.Options.Players
	for player := 1; player <= players; player++ {
		charge := 0.0
		if ship := systems.Avatar(s.World, player); ship != nil {
			charge = 1 - heat(ship)
		}
		drawLampGauge(s, r.Column(player-1, players, 10), 12/players, charge, livery(player))
	}
}

const recordHeight = 100

func recordPlate(s *stage.Stage, room *ui.Rect, height float64) {
	r := plate(s, room, s.Words.Say("space-attack.record"), ui.Clock(s.Played()), height)
	r.Y += (height - recordHeight) / 2
	fired, hits, percent := stage.Accuracy(s.World)
	drawStatLine(s, &r, s.Words.Say("space-attack.shots"), s.Words.Number(fired), ui.Ink)
	drawStatLine(s, &r, s.Words.Say("space-attack.hits"), s.Words.Number(hits), ui.Ink)
	drawStatLine(s, &r, s.Words.Say("space-attack.accuracy"), percent, cyan)
}

// drawBadges shows the stage as badges worth 50, 10, 5 and 1, as many as fit.
func drawBadges(s *stage.Stage, r ui.Rect) {
	x, left := r.X, s.World.Wave
	for _, worth := range [...]int{50, 10, 5, 1} {
		name := "badge-" + strconv.Itoa(worth)
		for width := s.Size(sheet, name).X; left >= worth && x+width <= r.Right(); left -= worth {
			s.Sprite(sheet, name, ui.Pose{At: geom.V(x+width/2, r.Centre().Y)})
			x += width + 2
		}
	}
}

const swarmSize = 40

// swarmCount counts the stage's enemies: those that are left, or in a bonus stage those that have been shot.
func swarmCount(s *stage.Stage) (caption, note string, lit int, colour ui.Color) {
	left, downed := rules.Swarm(s.World)
	if rules.NextBonus(s.World.Wave) == s.World.Wave {
		return s.Words.Say("space-attack.targets"), s.Words.Count("space-attack.tally", downed), downed, ui.Gold
	}
	return s.Words.Say("space-attack.swarm"), s.Words.Count("space-attack.left", left), left, pink
}

func swarmPlate(s *stage.Stage, room *ui.Rect, height float64) {
	caption, note, lit, colour := swarmCount(s)
	r, rows := plate(s, room, caption, note, height), 5
	if r.H < 120 {
		rows = 4
	}
	columns := swarmSize / rows
	for i := range swarmSize {
		at := geom.V(r.Column(i%columns, columns, 0).Centre().X, r.Y+(float64(i/columns)+0.5)*r.H/float64(rows))
		pose := ui.Pose{At: at, Color: ui.RGB(0x221c48)}
		if i < lit {
			pose.Color, pose.Age = colour, s.Time()
		}
		s.Sprite(sheet, "hud-bug", pose)
	}
}

// bounty is a row of the table of points that a cabinet has printed on its glass.
type bounty struct {
	kind            string
	escorts         int
	resting, flying string
}

func bountyTable(w *words.Catalogue) []bounty {
	n := w.Number
	return []bounty{
		{"drone", 0, n(50), n(100)}, {"guard", 0, n(80), n(160)}, {"splitter", 0, "", n(160)},
		{"warden", 0, n(150), n(400)}, {"warden", 1, "", n(800)}, {"warden", 2, "", n(1600)},
	}
}

// bountyPlate takes the rest of a panel, with as many rows as that holds.
func bountyPlate(s *stage.Stage, room *ui.Rect, rows []bounty) {
	const leastRow = 30
	r := plate(s, room, s.Words.Say("space-attack.bounties"), "", room.H)
	heads, resting := r.CutTop(16, 4).Centre().Y, r.Right()-96
	s.Text(s.Words.Say("space-attack.at-rest"), geom.V(resting, heads), ui.Small, ui.Right, ui.Muted)
	s.Text(s.Words.Say("space-attack.in-flight"), geom.V(r.Right(), heads), ui.Small, ui.Right, ui.Muted)
	rows = rows[:min(len(rows), max(int(r.H/leastRow), 1))]
	height := r.H / float64(len(rows))
	for _, row := range rows {
		line := r.CutTop(height, 0)
		s.Fill(ui.R(line.X, line.Y, line.W, 2), steel.Fade(0.25))
		y := line.Centre().Y + 2
		for i := range row.escorts {
			s.Sprite(sheet, "guard", ui.Pose{At: geom.V(line.X+52+float64(i)*32, y)})
		}
		s.Sprite(sheet, row.kind, ui.Pose{At: geom.V(line.X+18, y)})
		s.Text(row.resting, geom.V(resting, y), ui.Normal, ui.Right, ui.Ink)
		s.Text(row.flying, geom.V(line.Right(), y), ui.Normal, ui.Right, ui.Gold)
	}
}
