package scenes_test

import (
	"bytes"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/systems/games"
)

func TestARunThatIsEndedAgainAndAgainHasOneAssistedLine(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.start("asteroids", "classic")
	p.scoreAndDie()
	first, best := p.Running().Score, 0
	for round := range 4 {
		p.toResults()
		switch round {
		case 2: // by way of the saved run
			p.choose("REWIND")
			p.wait(sim.Second)
			p.Close()
			p = p.another()
			p.choose("CONTINUE")
		case 3:
			p.choose("WATCH REPLAY", "TAKE OVER")
		default:
			p.choose("REWIND")
		}
		p.playWell((4 + round) * sim.Second)
		p.scoreAndDie()
		best = max(best, p.Running().Score)
	}
	table := profile.Table{Game: "asteroids", Mode: "classic", Players: 1, Rules: 1}
	plain := p.scores().In(table)
	table.Assisted = true
	if assisted := p.scores().In(table); len(plain) != 1 || plain[0].Score != first || len(assisted) != 1 || assisted[0].Score != best {
		t.Errorf("the endings are %d and, at best, %d; the lines are %+v", first, best, p.scores())
	}
}

func TestARunThatPlaysOutTheSameIsOneLineAndTheResultsSaySo(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	for _, ignored := range [][]ebiten.Key{nil, {ebiten.KeyS}} {
		p.start("space-attack", "classic")
		p.wait(1)
		p.hold(1, ignored...)
		p.scoreAndDie()
		p.toResults()
	}
	if p.expectWords("Already number 1", true); len(p.scores()) != 1 {
		t.Errorf("the lines are %+v", p.scores())
	}
}

func TestPointsAreNeverCalledNone(t *testing.T) {
	t.Parallel()
	store := folder(t)
	for _, speed := range []string{"100", "50"} { // the same run, which is then assisted
		must(t, store.Write("settings.json", []byte(`{"speed":`+speed+"}")))
		p := playerAt(t, store, nil)
		p.start("asteroids", "classic")
		for !p.Running().Over {
			p.wait(1)
		}
		if p.toResults(); p.Running().Score == 0 {
			t.Fatal("ramming scored nothing")
		}
		p.expectWords("No points", false)
	}
}

func TestAFriendsRunMovesNothingOfThePlayers(t *testing.T) {
	t.Parallel()
	friend := finished(gameOf("asteroids", games.Daily), solo(profile.DailySeed(christmas)), 2*longRun)
	p := newPlayer(t)
	p.Drop(bytes.NewReader(friend.Encode()))
	p.until("Replay")
	p.write("++++")
	p.wait(friend.Result.Tick / 16)
	p.choose("TAKE OVER")
	p.press(ebiten.KeyEscape)
	p.Close()
	p = p.another()
	p.choose("CONTINUE")
	p.scoreAndDie()
	p.toResults()
	p.expectWords("new best", false)
	if record := p.progress().Of("asteroids", games.Daily); p.Running().Wave < 2 || record.Reached > 1 || record.Streak > 0 || len(record.Medals) > 0 {
		t.Errorf("after wave %d of a friend's run, the record is %+v", p.Running().Wave, record)
	}
}

func TestAnImportedScoreIsListedButIsNotTheBest(t *testing.T) {
	t.Parallel()
	store, friend := folder(t), finished(gameOf("towers", "classic"), solo(2), longRun)
	friend.Foreign = true
	profile.Open(store, func(error) {}).AddScore(friend)
	p := playerAt(t, store, nil)
	p.expectWords(words.English().Number(friend.Result.Score), false)
	p.start("towers", "classic")
	p.scoreAndDie()
	p.toResults()
	p.expectWords("Your new best, and number 2", true)
	p.choose("MENU", "SCORES")
	p.expectWords("GUEST PAL "+words.English().Number(friend.Result.Score), true)
}

func TestPracticeEarnsNoStreak(t *testing.T) {
	t.Parallel()
	for name, options := range map[string]sim.Options{
		"a late start":  {Players: 1, Wave: 3},
		"invincibility": {Players: 1, Wave: 12, Invincible: true},
	} {
		p := newPlayer(t)
		p.Play(gameOf("space-attack", games.Daily), options, false)
		for !p.Running().Over {
			p.playWell(1)
		}
		if record := p.progress().Of("space-attack", games.Daily); record.Streak > 0 {
			t.Errorf("%s left %+v", name, record)
		}
	}
}
