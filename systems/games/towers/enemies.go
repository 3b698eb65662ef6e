package towers

import (
	"github.com/arcade/arcade/systems/internal/roster"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

type breedID int

// The rows of the campaign's table of enemies.
const (
	common breedID = iota
	runner
	armoured
	spitter
	weaver
	broodMother
	spiderling
	huntress
	ironback
	queen
)

// breed is a row of that table: all that the rules say of one kind of spider.
type breed struct {
	archetypes.EnemySpec // as in the first wave
	speed                float64
	silk                 float64    // the chance that it drops some; under rules 2, how much
	parts                []sim.Part // its tags and components, beside those of every spider
	boss                 *systems.BossSpec

	attack rangedAttack
	steer  sim.System // behaviour of its own, which overrules the chase
}

// rangedAttack is made from within reach of a hero, where a spider slows to a creep.
type rangedAttack struct {
	name   string
	reload int
	reach  float64
	systems.Attack
}

var (
	// armour blunts the shots that hit a spider, unless it is stunned.
	armour = sim.NewTag("armour")
	// eggLayer leaves an egg sac when it dies.
	eggLayer = sim.NewTag("egg-layer")
)

func (t *campaign) breedsV1() []breed {
	spider := func(kind string, radius float64, hp, points int) archetypes.EnemySpec {
		return archetypes.EnemySpec{Kind: kind, Layer: c.LayerEnemy, Radius: radius, HP: hp, Points: points}
	}
	bosses := bossesV1()
	return []breed{
		common:   {EnemySpec: spider("spider", 14, 10, 100), speed: 55, silk: 0.12},
		runner:   {EnemySpec: spider("runner", 11, 7, 120), speed: 112, silk: 0.12},
		armoured: {EnemySpec: spider("armoured", 18, 40, 300), speed: 42, silk: 0.5, parts: []sim.Part{armour}},
		spitter: {
			EnemySpec: spider("spitter", 14, 16, 250), speed: 55, silk: 0.5,
			attack: rangedAttack{AttackSpit, 200, 280, systems.Attack{
				Warn: 40, Marks: aimed(c.TelegraphData{Shape: c.MarkLine, Radius: t.spit.Shot.Radius, Length: 70}), Land: t.spray(1, 0),
			}},
		},
		weaver: {
			EnemySpec: spider("weaver", 16, 30, 300), speed: 68, silk: 1,
			attack: rangedAttack{AttackWeb, 270, 300, systems.Attack{Warn: 55, Marks: t.webMarks, Land: t.layWeb}},
		},
		broodMother: {EnemySpec: spider("brood-mother", 25, 90, 600), speed: 36, silk: 1, parts: []sim.Part{eggLayer}},
		spiderling:  {EnemySpec: spider("spiderling", 7, 4, 20), speed: 84, silk: 0.02},
		huntress:    {EnemySpec: spider("huntress", 36, 3400, 5000), speed: 62, boss: &bosses[0]},
		ironback: {
			EnemySpec: spider("ironback", 38, 2300, 10000), speed: 48, boss: &bosses[1], parts: []sim.Part{armour},
			steer: sim.System{Name: "charges", Run: t.steerCharges},
		},
		queen: {EnemySpec: spider("queen", 40, 5200, 20000), speed: 44, boss: &bosses[2]},
	}
}

func wavesV1() []wave {
	return []wave{
		{"Towers grow while they stand. Lead the spiders past them.", 100, []pack{
			{common, 6, 0, 3, north}, {common, 20, 6, 28, around}, {common, 12, 27, 30, west},
		}},
		{"Runners! Frost slows them, and scatter shreds them.", 115, []pack{
			{common, 40, 0, 34, around}, {runner, 4, 3, 5, east}, {runner, 8, 16, 19, west}, {runner, 14, 30, 34, around},
		}},
		{"Armour blunts shots. Lightning and mortars go through it.", 135, []pack{
			{armoured, 2, 0, 2, west}, {common, 54, 2, 38, around}, {armoured, 8, 14, 34, around}, {runner, 14, 26, 30, east},
		}},
		{"She lands where the ring is. Keep it off your towers.", 140, []pack{
			{huntress, 1, 2, 2, north}, {common, 40, 6, 46, around},
		}},
		{"Spitters hang back. Take cover, or reach them with a mortar.", 175, []pack{
			{spitter, 3, 2, 5, east}, {common, 80, 3, 42, around}, {spitter, 8, 16, 38, around}, {runner, 18, 28, 32, west}, {common, 30, 38, 41, south},
		}},
		{"A web silences a tower. Walk into it to tear it down.", 190, []pack{
			{weaver, 2, 0, 3, west}, {common, 90, 2, 42, around}, {weaver, 6, 14, 38, around}, {armoured, 10, 18, 24, east}, {runner, 22, 34, 40, around},
		}},
		{"Brood mothers leave eggs. Stand by a sac to smother it.", 250, []pack{
			{broodMother, 1, 0, 0, north}, {common, 110, 2, 44, around}, {broodMother, 7, 12, 36, around}, {spitter, 8, 20, 40, around}, {runner, 24, 38, 42, east},
			{common, 50, 24, 28, west},
		}},
		{"Stand behind a pillar when he charges, and his armour cracks.", 220, []pack{
			{ironback, 1, 2, 2, west}, {common, 70, 6, 54, around}, {weaver, 4, 20, 50, around}, {runner, 24, 24, 60, around}, {common, 50, 40, 44, east},
		}},
		{"They come from one side, and then from another.", 285, []pack{
			{common, 70, 3, 8, west}, {runner, 30, 13, 20, east}, {runner, 30, 38, 48, west}, {common, 90, 19, 24, north}, {armoured, 14, 22, 28, south},
			{spitter, 8, 28, 34, west}, {common, 140, 36, 41, east}, {spiderling, 70, 44, 47, south},
		}},
		{"A wall of iron, with spitters behind it.", 260, []pack{
			{armoured, 20, 0, 5, around}, {common, 150, 3, 46, around}, {spitter, 14, 8, 42, around}, {armoured, 24, 26, 30, around},
			{common, 100, 30, 35, south}, {weaver, 6, 16, 40, around}, {runner, 30, 42, 48, around},
		}},
		{"The whole nest is awake.", 285, []pack{
			{common, 140, 0, 48, around}, {spiderling, 100, 8, 11, west}, {broodMother, 10, 10, 38, around}, {runner, 30, 20, 26, east}, {runner, 24, 40, 48, around},
			{weaver, 6, 14, 40, around}, {spitter, 12, 24, 44, around}, {armoured, 12, 26, 34, north}, {common, 150, 35, 39, north}, {common, 150, 36, 40, east},
			{spiderling, 120, 40, 43, north},
		}},
		{"The mother of them all.", 300, []pack{
			{queen, 1, 2, 2, north}, {common, 150, 5, 70, around}, {armoured, 10, 20, 60, around}, {runner, 36, 20, 66, around},
			{common, 90, 28, 32, west}, {common, 120, 56, 61, east},
		}},
	}
}

// register makes a table the campaign's.
func (t *campaign) register(breeds []breed) {
	t.breeds = breeds
	for _, b := range breeds {
		t.roster.Add(b.Kind, roster.Only(b.attack.name, b.attack.Attack), b.steer)
	}
}
