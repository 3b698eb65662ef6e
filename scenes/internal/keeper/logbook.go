package keeper

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
)

// lookEvery is the ticks from one look round the field to the next.
const lookEvery = sim.Second / 4

// Logbook reads it.
func (k *Keeper) Logbook() profile.Logbook { return k.profile.Logbook() }

// KeptReplays lists the ids of the replays that are still kept.
func (k *Keeper) KeptReplays() []string { return k.profile.KeptReplays() }

// own reports whether the run counts toward its players' progress and logbook.
func (r *Run) own() bool { return !r.Replay.Foreign && !r.Replay.Bot && !r.Replay.Invincible }

// lookRound notes the enemies on the field, and the cards that are held or on offer.
func (r *Run) lookRound() {
	w := r.Run.World
	for _, kind := range c.Kind.Each(w) {
		r.meetEnemy(*kind)
	}
	if len(r.Run.Game.Offers.Upgrades) == 0 { // older rules have other cards by the same names
		return
	}
	for _, card := range c.Upgrade.Each(w) {
		r.meetCard(*card)
	}
	if pick := c.Pick.First(w); pick != nil {
		for _, card := range pick.Offers {
			r.meetCard(card)
		}
	}
}

func (r *Run) meetEnemy(kind string) {
	if r.unmet[kind] {
		delete(r.unmet, kind)
		r.finds[profile.Find(r.Replay.Game, profile.EnemyFind, kind)] = ""
	}
}

func (r *Run) meetCard(card c.UpgradeData) {
	if r.unmet[card.Name] {
		delete(r.unmet, card.Name)
		r.finds[profile.Find(r.Replay.Game, profile.CardFind, card.Name)] = card.Icon
	}
}

// keepFinds stores what has been met since they were last kept.
func (r *Run) keepFinds() {
	r.lookRound()
	for _, moment := range r.Log { // it also has what came and went between two looks, or before a crash
		if moment.Name == c.EventKill {
			r.meetEnemy(moment.Kind)
		}
	}
	if len(r.finds) > 0 {
		r.keeper.profile.Meet(r.finds)
		clear(r.finds)
	}
}

// log enters the run in the logbook as it stands, at its win or its end.
func (r *Run) log() {
	if !r.own() {
		return
	}
	end := profile.Ending{At: r.keeper.now(), Feats: r.feats()}
	for _, seat := range c.Seat.Each(r.Run.World) {
		end.Kills += seat.Kills
	}
	for _, moment := range r.Log {
		switch moment.Name {
		case c.EventCleared:
			end.Waves++
		case c.EventBossDeath:
			end.Bosses++
		}
	}
	r.Win() // which gives a win and what follows it one origin
	r.keeper.profile.Log(r.Replay, end)
}
