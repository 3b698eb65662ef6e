package spaceattack

import (
	"maps"
	"slices"
	"testing"

	"github.com/arcade/arcade/assets"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

func TestAChainOfAnyLengthHasASoundForEachLinkAndNeverRepeatsOneAtOnce(t *testing.T) {
	t.Parallel()
	for place := range 60 {
		sound := linkSound(place)
		if !assets.Sounds().Has(sound) || sound == linkSound(place+1) || place < len(linkSounds) && sound != linkSounds[place] {
			t.Errorf("link %d sounds %s", place, sound)
		}
	}
}

func TestARunOfCloseKillsIsWrittenOnceUnlessOneIsCloser(t *testing.T) {
	t.Parallel()
	run := sim.Start(rules.Campaign2(), sim.Options{Seed: 1, Players: 2, Wave: 1})
	var s stage.Stage
	s.Attach(&render.Frame{World: run.World}, Campaign2(words.English()))
	for i, kill := range []struct {
		wait, player, by int
		written          bool
	}{{0, 1, 2, true}, {5, 1, 2, false}, {0, 2, 2, true}, {5, 1, 3, true}, {5, 1, 3, false}, {sim.Second, 1, 2, true}} {
		run.Tick += kill.wait
		s.Particles.Clear()
		showCloseKill(&s, sim.Event{Name: rules.EventClose, Player: kill.player, Value: kill.by})
		if written := s.Particles.Len() > 1; written != kill.written {
			t.Errorf("kill %d: written is %v", i, written)
		}
	}
}

func TestAFileThatDivesShowsOnlyItsLeadersCourse(t *testing.T) {
	t.Parallel()
	run := sim.Start(rules.Campaign2(), sim.Options{Seed: 1, Players: 1, Wave: 2, Invincible: true})
	for ; run.Tick < 60*sim.Second; run.Step(sim.Input{}) {
		for e, id := range rules.Follower.Each(run.World) {
			if leader := run.Find(*id); leader != nil && rules.Diving(leader) && rules.Diving(e) {
				if showsCourse(run.World, e) || !showsCourse(run.World, leader) {
					t.Error("the course is not the leader's alone")
				}
				return
			}
		}
	}
	t.Error("no file dived")
}

func TestEachHostileShotAndFlierHasAShapeOfItsOwn(t *testing.T) {
	t.Parallel()
	names := slices.Concat(slices.Collect(maps.Keys(barbs)), slices.Collect(maps.Keys(enemyShots)), []string{"angry", "furious"})
	for _, row := range slices.Concat(campaignEnemies, secondBreeds) {
		names = append(names, row.Kind)
	}
	owners := map[string]string{}
	for _, name := range names {
		var shape []byte
		for pixel := range slices.Chunk(assets.Sprites()[string(sheet)][name].Frames[0].Pix, 4) {
			shape = append(shape, pixel[3]>>7)
		}
		if other, taken := owners[string(shape)]; taken {
			t.Errorf("%s has the shape of %s", name, other)
		}
		owners[string(shape)] = name
	}
}
