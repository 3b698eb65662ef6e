package scenes_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

func TestTheClipboardIsSaidToHaveALinkOnlyIfItDoes(t *testing.T) {
	t.Parallel()
	for _, takes := range []bool{true, false} {
		p := atInitials(playerAt(t, folder(t), &browser{clipboard: takes}))
		p.toResults()
		p.choose("SHARE", "COPY LINK")
		p.expectWords("on the clipboard", takes)
	}
}

func TestNothingIsSaidToBeSavedWhileItIsNot(t *testing.T) {
	t.Parallel()
	store := new(busyStore)
	p := playerAt(t, store, nil)
	p.start("asteroids", "classic")
	for _, held := range []bool{true, false} {
		store.held.Store(held)
		p.wait(2 * sim.Second)
		p.press(ebiten.KeyEscape)
		p.expectWords("SAVE AND LEAVE", !held)
		p.expectWords("NOT SAVED", held)
		p.choose("SETTINGS", "MUTE")
		p.hover(p.find("BACK"))
		p.expectWords("cannot be saved", held)
		p.choose("BACK", "RESUME")
	}
}

func TestFullscreenIsOfferedOnlyWhereThereIsOne(t *testing.T) {
	t.Parallel()
	for _, can := range []bool{true, false} {
		p := playerAt(t, folder(t), &browser{fullscreen: can})
		p.choose("SETTINGS")
		p.tap(ebiten.KeyF11)
		p.expectWords("FULLSCREEN ON", can)
	}
}

func TestTheViewerSaysThatARunIsAssisted(t *testing.T) {
	t.Parallel()
	for _, assisted := range []bool{true, false} {
		r := recorded(gameOf("towers", "classic"), solo(1), sim.Second)
		r.Rewound = assisted
		p := newPlayer(t)
		p.Watch(r)
		p.until("Replay")
		p.expectWords("ASSISTED", assisted)
	}
}

func TestARewoundRunSaysThatItWinsNoMedalsAndKeepsThoseItHad(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.start("towers", "classic")
	p.playWell(62 * sim.Second)
	p.hold(20, ebiten.KeyR)
	p.expectWords("NO MORE MEDALS", true)
	if len(p.progress().Of("towers", "classic").Medals) == 0 {
		t.Error("a kill now would lose the medal that was won")
	}
	p.scoreAndDie()
	p.toResults()
	p.expectWords("WINS NO MEDALS", true)
	p.choose("PLAY AGAIN")
	p.scoreAndDie()
	p.toResults()
	p.expectWords("WINS NO MEDALS", false)
}

func TestAWinShowsItsSeed(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.Play(firstRules("space-attack", "campaign"), sim.Options{Seed: 4321, Players: 1, Wave: 12, Invincible: true}, true)
	for !p.Running().Over {
		p.playWell(1)
	}
	p.toResults()
	p.expectWords("VICTORY", true)
	p.expectWords("SEED 4321", true)
}

func TestTwoPlayersAreShownTheirOwnKeysAndGetNoSoloRun(t *testing.T) {
	t.Parallel()
	store, saved := withLongRun(t)
	p := playerAt(t, store, nil)
	p.choose("1 PLAYER")
	p.expectWords("P1 AD TURN", true)
	p.expectWords("P2 ←→ TURN", true)
	p.press(ebiten.KeyEscape, ebiten.KeyEnter)
	if p.choose("KEEP BOTH"); p.Running().Options.Players != 2 {
		t.Errorf("the run has %+v", p.Running().Options)
	}
	p.expectSaved(saved, true)
}

func TestTwoPlayOnAPhoneOnlyWithAPad(t *testing.T) {
	t.Parallel()
	p := onPhone(t, phone)
	p.choose("1 PLAYER", "CLASSIC")
	p.expect(menu)
	p.expectWords("Player 2 needs a gamepad", true)
	p.Offer(gameOf("asteroids", "classic"), sim.Options{Seed: 1, Players: 2, Wave: 1}, true)
	p.wait(1)
	p.expect(menu)
	p.devices.Pads = []controls.Pad{{ID: 1}}
	p.choose("CLASSIC")
	p.devices.Pads = []controls.Pad{{ID: 1, Held: 1 << ebiten.StandardGamepadButtonLeftLeft}}
	p.devices.Touches = []controls.Touch{{ID: 1, At: geom.V(p.screen.Safe.Right()-68, p.screen.Safe.Bottom()-76)}}
	if p.wait(1); p.Running().Input != (sim.Input{sim.Left, sim.Fire}) {
		t.Errorf("the players hold %v", p.Running().Input)
	}
}

func TestEachWaitingRunIsMarkedOnItsCabinet(t *testing.T) {
	t.Parallel()
	p := playerAt(t, saving(t, folder(t), recorded(gameOf("towers", "classic"), solo(1), 60), recorded(gameOf("space-attack", "classic"), solo(1), 60)), nil)
	if marks := strings.Count(p.reads(), "RUN WAITING"); marks != 2 {
		t.Errorf("%d cabinets are marked", marks)
	}
}
