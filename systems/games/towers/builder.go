package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// The kinds that the campaign has beside its spiders.
const (
	KindObstacle = "obstacle"
	KindSilk     = "silk"
	KindWeb      = "web"
	KindEgg      = "egg"
	KindShell    = "shell"
	KindBlight   = "blight"
	KindWisp     = "wisp"
)

// Builder marks a hero of the campaign, whose [c.Health] is their hearts.
var Builder = sim.NewComponent[BuilderData]()

// BuilderData is the data of [Builder].
type BuilderData struct {
	Design Design // what fire will build
	Snared bool   // a web is slowing them

	// What the upgrades and the twist come to.
	Hearts, Slots int
	Thorns        float64 // radius; 0 for none
}

// lifeRules are the classic ones, with hearts. A hero who is raised has one.
func (t *campaign) lifeRules() systems.LifeRules {
	rules := t.base.lifeRules()
	rules.Spawn = func(w *sim.World, player int, at geom.Vec) *sim.Entity {
		hero := archetypes.Avatar(w, t.base.hero, player, at, Builder.With(BuilderData{Hearts: t.hearts, Slots: t.base.slots}), c.Cooldown.With(0))
		if w.Tick == 0 {
			c.Health.Of(hero).HP = t.hearts
		}
		return hero
	}
	return rules
}

func (t *campaign) mostHearts(w *sim.World) int {
	if systems.Twisted(w, twistGlass) {
		return 1 + systems.Level(w, upgradeHeart)
	}
	return t.hearts + systems.Level(w, upgradeHeart)
}

// heal gives a hero some hearts back, up to the most that they can have.
func heal(w *sim.World, hero *sim.Entity, hearts, most int) {
	health := c.Health.Of(hero)
	if healed := min(health.HP+hearts, most); healed > health.HP {
		health.HP = healed
		emit(w, EventHeal, hero, healed)
	}
}

// equipHeroes gives each hero what the upgrades and the twist say, and the next
// design on a press of alt.
func (t *campaign) equipHeroes(w *sim.World) {
	for hero, b := range Builder.Each(w) {
		b.Hearts, b.Slots = t.mostHearts(w), t.base.slots+systems.Level(w, upgradeMason)
		c.Health.Of(hero).HP = min(c.Health.Of(hero).HP, b.Hearts)
		if thorns := systems.Level(w, upgradeThorns); thorns > 0 {
			b.Thorns = boost(t.perks.thornRadius, t.perks.reach, thorns-1)
		}
		c.Pilot.Of(hero).Speed = boost(t.base.hero.Pilot.Speed, t.perks.speed, systems.Level(w, UpgradeBoots))
		if systems.SeatOf(w, hero).Pressed.Has(sim.Alt) && !systems.Twisted(w, twistLottery) {
			takeInHand(w, hero, (b.Design+1)%Designs)
		}
	}
}

func takeInHand(w *sim.World, hero *sim.Entity, d Design) {
	Builder.Of(hero).Design = d
	emit(w, EventSwitch, hero, int(d))
}

// breakStreak ends the multiplier when a hero loses a heart.
func breakStreak(w *sim.World) {
	for hero := range Builder.Each(w) {
		if c.Health.Of(hero).Last.Tick == w.Tick {
			systems.ResetMultiplier(w)
		}
	}
}
