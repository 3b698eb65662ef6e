package towers

import (
	"slices"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

// addField gives a look all that stands on the field under rules 2, and its guide.
func addField(l *stage.Look) {
	l.Art = stage.With(l.Art, fieldArt)
	for _, effects := range []map[string]stage.Effect{altEffects, worksEffects, volleyEffects, reelEffects} {
		l.Effects = stage.With(l.Effects, effects)
	}
	l.Under, l.Over, l.Tick = drawFieldUnder, drawFieldOver, tickField
	listField(l)
}

// listField fills the guide anew, and with it the table of enemies.
func listField(l *stage.Look) {
	l.Guide = nil
	for _, id := range heroIDs {
		l.AddPilot(id, func(f *render.Frame) { f.Sprite(sheet, id, ui.Pose{Age: f.Time() / 2, Frame: 1}) })
	}
	l.AddEntry("reel", stage.SpriteIcon(sheet, "silk-large"))
	l.AddGoal(rules.KindNest, stage.SpriteIcon(sheet, "nest"))
	for d := range rules.Designs {
		for b := rules.Trunk; b <= rules.SecondBranch; b++ {
			l.AddEntry(rules.Form(d, b), stage.SpriteIcon(sheet, "tower-"+rules.Form(d, b)))
			if d == rules.Frost && b == rules.Trunk { // the first rules have no fliers
				l.Guide[len(l.Guide)-1].Note = l.Words.Say("guide.towers.frost.ground-note")
			}
		}
	}
	l.AddEnemies(slices.Concat(withPlights(enemies), breeds, sources)...)
	l.AddElites(func(f *render.Frame) { f.Sprite(sheet, "spider", ui.Pose{Age: f.Time(), Scale: geom.V(0.6, 0.6)}) })
	for act, first := range withPlights(bosses) {
		first.Unlisted = false
		l.AddEnemies(first, secondBosses[act])
	}
	for _, h := range hazards {
		told := l.Lore().Hazard(h.id)
		l.Pictures[h.id] = h.picture
		l.Guide = append(l.Guide, stage.Entry{Icon: h.picture, Name: strings.ToUpper(told.Name), Note: told.Line})
	}
}

// drawnApart is the art of what is drawn under or over the rest.
func drawnApart(*render.Frame, render.Thing) {}

var fieldArt = map[string]render.Art{
	"hero": drawnApart, c.KindWreck: drawnApart, rules.KindDecoy: drawnApart,
	"tower": drawStandingWorks, c.KindShot: drawMissile, rules.KindStar: drawnApart, rules.KindSilk: drawReel,
	rules.KindPitch: drawnApart, rules.KindBriar: drawnApart, rules.KindBog: drawnApart,
	rules.HazardFog: drawnApart, rules.HazardGale: drawnApart,
}

func drawFieldUnder(s *stage.Stage) {
	drawPools(s)
	drawCobwebs(s)
	drawGroundFog(s)
	drawNestRings(s)
	drawEarshots(s)
	drawPatches(s)
}

// drawFieldOver draws what no crowd may hide, and the heroes last of all.
func drawFieldOver(s *stage.Stage) {
	drawHidden(s)
	drawLeys(s)
	drawUnmissable(s)
	drawFliers(s)
	drawWeather(s)
	drawStars(s)
	stage.DrawElites(s)
	drawNestCharges(s)
	drawTowerNeeds(s)
	for _, mark := range c.Telegraph.Each(s.World) {
		drawWarning(s, mark)
		drawComing(s, mark)
	}
	drawHeroes(s)
}

func tickField(s *stage.Stage) {
	campaignTick(s)
	tickHeroes(s)
	tickNests(s)
	tickWeather(s)
	tickEvolutions(s)
}
