package spaceattack

import (
	"slices"

	"github.com/arcade/arcade/systems/internal/roster"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

type breedID int

// The rows of the table of enemies.
const (
	drone breedID = iota
	guard
	warden
	splitter

	// Only the campaign has these.
	shielded
	sniper
	mineLayer
	carrier
)

// breed is a row of that table: all that the rules say of one kind of flier.
type breed struct {
	archetypes.EnemySpec       // its Points are for a kill in flight
	resting, parading    int   // points
	escorted             []int // points with one escort, and with two
	dive                 routeID
	parts                []sim.Part // its tags and components, beside those of every flier

	// Only the campaign reads these.
	letter  byte // stands for it in the picture of a formation
	sorties int  // its share of the draws for the next to dive
	attack  rangedAttack
	stock   int        // how many such attacks, or mines, it carries
	steer   sim.System // behaviour of its own, which overrules its flight
}

// rangedAttack is made from a slot in place of diving, while the stock lasts.
type rangedAttack struct {
	name string
	systems.Attack
}

func enemy(kind string, radius float64, hp, points int) archetypes.EnemySpec {
	return archetypes.EnemySpec{Kind: kind, Layer: c.LayerEnemy, Radius: radius, HP: hp, Points: points}
}

func classicBreedsV1() []breed {
	return []breed{
		drone:    {EnemySpec: enemy("drone", 13, 1, 100), resting: 50, parading: 100, dive: diveSweep, letter: 'd', sorties: 2},
		guard:    {EnemySpec: enemy("guard", 13, 1, 160), resting: 80, parading: 100, dive: diveWeave, letter: 'g', sorties: 2},
		warden:   {EnemySpec: enemy("warden", 15, 2, 400), resting: 150, parading: 400, escorted: []int{800, 1600}, dive: diveLoop, letter: 'w', sorties: 1},
		splitter: {EnemySpec: enemy("splitter", 11, 1, 160), dive: diveDart},
	}
}

func (t *campaign) breedsV1() []breed {
	breeds := []breed{
		shielded: {
			EnemySpec: enemy("shielded", 14, 1, 240), resting: 120, parading: 160, dive: diveSweep, parts: []sim.Part{plate.With(3)},
			letter: 's', sorties: 2,
		},
		sniper: {
			EnemySpec: enemy("sniper", 13, 3, 300), resting: 200, dive: diveWeave, attack: rangedAttack{AttackSnipe, t.snipe()}, stock: 5,
			letter: 'n',
		},
		mineLayer: {
			EnemySpec: enemy("mine-layer", 14, 4, 350), resting: 150, dive: diveAcross, stock: 12, parts: []sim.Part{laysMines},
			letter: 'm', sorties: 2,
		},
		carrier: {
			EnemySpec: enemy("carrier", 23, 12, 800), resting: 600, dive: diveWeave, steer: sim.System{Name: "larvae", Run: t.steerLarvae},
			attack: rangedAttack{AttackBrood, systems.Attack{Warn: 40, Rest: 50, Marks: charge, Land: t.hatch}}, stock: 5,
			letter: 'c',
		},
	}
	copy(breeds, classicBreedsV1())
	return breeds
}

// wavesV1 brings each new breed on among plain company, and mixes it in later.
func wavesV1() []wave {
	return []wave{
		{name: "First contact", formations: []formation{
			formationOf(block, `gg......gg .gg....gg. ..dd..dd.. ...dddd... ....dd....`),
			formationOf(raid, `dddddddd gggggggg`),
			formationOf(ripple, `....ww.... ..gggggg.. .dddddddd. dd.d..d.dd`),
		}},
		{name: "Shield wall", formations: []formation{
			formationOf(block, `..gggggg.. ..dddddd.. ..s.ss.s..`),
			formationOf(raid, `dddddddd ssssssss gggggggg`),
			formationOf(shear, `..w....w.. .ggg..ggg. .dddddddd. .s.s..s.s.`),
			formationOf(block, `...wggw... ..gddddg.. .gd.dd.dg. .s.d..d.s. s...ss...s`),
		}},
		{name: "Crosshairs", formations: []formation{
			formationOf(block, `.n......n. .gg....gg. .dddddddd. ...dddd...`),
			formationOf(raid, `gggggggg dddddddd gggggggw`),
			formationOf(ripple, `n...ww...n .g.gggg.g. ..dddddd.. ..s.dd.s.. ....ss....`),
			formationOf(shear, `..n.nn.n.. gg.gggg.gg .dddddddd. s..s..s..s`),
		}},
		{name: "The Mantis", boss: bossMantis, formations: []formation{
			formationOf(shear, `.g.g..g.g. ..dddddd.. .d.d..d.d.`),
		}},
		{name: "Minefield", formations: []formation{
			formationOf(block, `.m..mm..m. .gggggggg. dd.dddd.dd d...dd...d`),
			formationOf(raid, `dddddddd gggggggw dsdsdsds`),
			formationOf(ripple, `m.n....n.m gg..ww..gg .gggggggg. ..dddddd.. ...ssss...`),
			formationOf(wheel, `w mg d`),
		}},
		{name: "Brood", formations: []formation{
			formationOf(block, `..c....c.. g...gg...g gdddggdddg .dddddddd.`),
			formationOf(raid, `gggggggw dddddddd ssssssss gggggggw`),
			formationOf(shear, `.c..nn..c. ...gggg... mddddddddm .ss.ss.ss.`),
			formationOf(wheel, `c g dddddds`),
		}},
		{name: "Wheels", formations: []formation{
			formationOf(wheel, `w gn g d.`),
			formationOf(raid, `wddddddw gggggggg sgsgsgsg wggggggw`),
			formationOf(shear, `w.m.ww.m.w gggggggggg dddddddddd s.s.ss.s.s`),
			formationOf(wheel, `c mgng g sd`),
			formationOf(wheel, `n w. s gd`),
		}},
		{name: "The Hive", boss: bossHive, formations: []formation{
			formationOf(ripple, `..c....c.. m...ww...m gggggggggg .d.d..d.d.`),
			formationOf(wheel, `c m. g d`),
		}},
		{name: "Phalanx", formations: []formation{
			formationOf(block, `.n.w..w.n. .gggggggg. .gggggggg. .ssssssss. ssssssssss`),
			formationOf(raid, `ssssssss wggggggw ssssssss wwwwwwww`),
			formationOf(shear, `mm.wwww.mm gggggggggg ssssssssss dddddddddd`),
			formationOf(ripple, `.c..nn..c. ...wwww... sggggggggs .ssddddss. ...ssss...`),
		}},
		{name: "Crossfire", formations: []formation{
			formationOf(ripple, `nn..ww..nn .gggggggg. ..mggggm.. .dddssddd. ss......ss`),
			formationOf(raid, `wgwgwgwg ssssssss gggggggg wgwgwgwg`),
			formationOf(wheel, `c n wgggggg sd`),
			formationOf(shear, `n.c.nn.c.n w...ww...w gggggggggg mdmddddmdm .ssssssss.`),
		}},
		{name: "Royal guard", formations: []formation{
			formationOf(block, `n.wwwwww.n .gggggggg. mwwwwwwwwm .gggggggg. ssssssssss`),
			formationOf(raid, `wwwwwwww swswswsw gggggggg wwwwwwww ssssssss`),
			formationOf(wheel, `c wn mgggwgg s`),
			formationOf(ripple, `c..c..c..c .n..nn..n. wwmwwwwmww gggggggggg ssssssssss`),
		}},
		{name: "The Empress", boss: bossEmpress, formations: []formation{
			formationOf(block, `n.w.ww.w.n ggg.gg.ggg gggggggggg .ssssssss.`),
			formationOf(raid, `wggggggw sdsdsdsd wggggggw`),
		}},
	}
}

// register makes a table the campaign's, and reads the waves' pictures.
// It panics if two breeds have one letter.
func (t *campaign) register(breeds []breed) {
	t.breeds, t.divers = breeds, nil
	letters := map[byte]breedID{}
	for i, b := range breeds {
		t.roster.Add(b.Kind, roster.Only(b.attack.name, b.attack.Attack), b.steer)
		t.divers = append(t.divers, slices.Repeat([]breedID{breedID(i)}, b.sorties)...)
		if _, taken := letters[b.letter]; taken && b.letter != 0 {
			panic("spaceattack: the letter of " + b.Kind + " is taken")
		}
		letters[b.letter] = breedID(i)
	}
	for _, wave := range t.waves {
		for i := range wave.formations {
			wave.formations[i].read(letters)
		}
	}
	t.roster.Kinds = append(t.roster.Kinds, kindCaptive, t.larva.Kind, t.mine.Kind)
	for _, b := range t.bosses {
		t.roster.Kinds = append(t.roster.Kinds, b.body.Kind)
		for _, l := range b.limbs {
			t.roster.Kinds = append(t.roster.Kinds, l.Kind)
		}
	}
	t.roster.Kinds = slices.Compact(t.roster.Kinds)
}
