package scenes_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
)

// playSafelyUntil is [player.playUntil] in a run that counts, whose lives it tops up.
func (p *player) playSafelyUntil(what string, so func() bool) {
	p.t.Helper()
	p.playUntil(what, func() bool {
		p.Running().Lives = 3
		return so()
	})
}

// giveUp leaves the controls alone until the last life is lost.
func (p *player) giveUp() {
	p.t.Helper()
	run := p.Running()
	run.Lives, run.Options.Invincible = 1, false
	for patience := 20 * 60 * sim.Second; !run.Over; patience-- {
		if p.wait(1); patience == 0 {
			p.t.Fatal("a ship that does nothing lives for ever")
		}
	}
}

func TestTheResultsTellTheStoryAndLeadToThePilotThatWasOpened(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.choose("CAMPAIGN", "0", "START")
	p.playSafelyUntil("second act", func() bool { return p.Running().Wave > campaign.ActWaves })
	p.wait(10)
	p.expectWords(pilotName(1)+" is now open", true)
	p.giveUp()
	ledger := *campaign.Ledger.First(p.Running().World)
	p.toResults()
	p.expectWords("DESTROYED BY "+strings.ToUpper(book.Source(ledger.LastHurt)), true)
	most, total := ledger.Damage[0], 0
	for _, dealt := range ledger.Damage {
		if total += dealt.Damage; dealt.Damage > most.Damage {
			most = dealt
		}
	}
	p.expectWords(strings.ToUpper(book.Source(most.Source))+" "+strconv.Itoa((200*most.Damage+total)/(2*total))+"%", true)
	second := ledger.Waves[1]
	p.expectWords(strconv.Itoa((second.Score-ledger.Waves[0].Score+500)/1000)+"K "+ui.Clock(second.Ticks), true)
	p.expectWords("NEW: "+pilotName(1), true)
	p.expectWords("Reach wave 9 to open "+pilotName(2), true)
	p.choose("PILOTS", pilotName(1), "START")
	p.expectRun(0, pilots[1])
}

func TestPlayAgainKeepsThePilotAndTierInOnePress(t *testing.T) {
	t.Parallel()
	p := veteran(t)
	p.choose("CAMPAIGN", pilotName(3), "2", "START")
	p.scoreAndDie()
	p.toResults()
	p.expectWords("Win at tier 3 to open TIER 4", true)
	p.press(ebiten.KeyEnter)
	if p.expectRun(2, pilots[3]); p.Running().Over {
		t.Error("no new run began")
	}
}

func TestADeathInEndlessPlayIsNoVictoryAndShowsBothScores(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.flyFrom(campaign.LastWave, 1)
	p.playToChoice(campaign.PickEnding)
	p.wait(2 * moment)
	p.choose("GO ON")
	p.playUntil("more points", func() bool { return p.Running().Score > p.Running().WinScore })
	p.giveUp()
	p.wait(sim.Second)
	p.expectWords("GAME OVER YOUR WIN STANDS", true)
	p.until("High score")
	p.wait(moment)
	p.write("zed")
	p.toResults()
	run := p.Running()
	p.expectWords("ENDLESS, WAVE "+strconv.Itoa(run.Wave)+" "+words.English().Number(run.Score), true)
	p.expectWords("The win: "+words.English().Number(run.WinScore)+", number 1", true)
	if lines := p.scores(); len(lines) != 2 || lines[0].Name != "ZED" || lines[1].Name != "ZED" {
		t.Errorf("the lines are %+v", lines)
	}
}
