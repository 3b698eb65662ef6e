package assets

import (
	"encoding/binary"
	"math"
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/synth"
)

// The names that the scenes use. How the recipes sound is tested in internal/synth.
const (
	soundNames = `ui-move ui-choose ui-back ui-refuse ui-type start pause count-in count-go high-score medal
		wave cleared bonus extra-life game-over victory respawn pick-open pick-move pick-take pickup multiplier
		boss-warning boss-hit boss-phase boss-death telegraph armour-ping explosion zap freeze shield-on shield-hit
		laser saucer-shot rock-large rock-medium rock-small saucer-death ship-death hyper-out hyper-in
		beat-low beat-high force-change mine-arm slug drone-shot bolt flak nova crystal overdrive shield-ready
		swallow fuse death-ray rush inhale launch metal-death
		tower-build tower-crumble tower-refuse tower-shot tower-grow tower-switch scatter mortar spider-death
		spit web hero-hurt hero-death revive silk hatch stomp howl clang thud thorns sizzle
		hand-turn hand-hold-1 hand-hold-2 hand-hold-3 hand-hold-4 hand-refuse flood-horn flood-beat
		shove decoy hoist set-down roll tower-branch tower-sell tower-mend spear dart flame stones glacier rime
		tempest smite bombard pot pot-break ley star-fall star-burst saw shatter briar fireflies drifter-death
		shield-death amber-death burrow erupt steal venom nest-burn dig-call whistle tithe coins swoop needle
		kite-call
		fleet-rocket fleet-tine fleet-barb fleet-seeker fleet-feather fleet-scythe fleet-disc fleet-ember fleet-helix
		fleet-dagger fleet-anchor fleet-tractor fleet-mirror fleet-spent fleet-reflect fleet-tamed fleet-pop fleet-erase fleet-decoy
		rocket enemy-shot dive drone-death guard-death warden-hit warden-death fighter-death captured rescued
		docked split bonus-stage perfect bomb graze snipe
		rocket-laser rocket-lance charged capsule bomb-ready mine-laid brood spew lunge scorch limb-break
		orb rail pellet snare blink dash sling catch repulse star sunlance ball-lightning starshell starshell-burst
		hornet boulder lunge-dart sentry-shot hurl gnat-death splinter parting-shot boss-shot elite deflect
		wyrm-roar magnet-pull magnet-push pylon-death goal-step goal-done thunder`
	loopNames = "thrust brake saucer-large saucer-small beam fleet-ray rewind snare-hum gnats charging storm burning gale tunnelling"
	tuneNames = "menu towers space-attack asteroids-campaign towers-campaign space-campaign boss asteroids-boss-1 asteroids-boss-2 asteroids-boss-3 towers-boss-1 towers-boss-2 towers-boss-3 space-boss-1 space-boss-2 space-boss-3"
)

// soundPeak returns the highest sample in the mixer's next milliseconds.
func soundPeak(m *synth.Mixer, milliseconds int) float64 {
	raw := make([]byte, milliseconds*synth.SampleRate/1000*8)
	_, _ = m.Read(raw)
	var peak float64
	for ; len(raw) > 0; raw = raw[4:] {
		peak = max(peak, math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(raw)))))
	}
	return peak
}

func TestEverySoundLoopAndTuneIsHeardAtOnce(t *testing.T) {
	for names, start := range map[string]func(*synth.Mixer, string){
		soundNames: func(m *synth.Mixer, name string) { m.Play(name, 0) },
		loopNames:  func(m *synth.Mixer, name string) { m.SetLoops([]synth.Loop{{Name: name}}) },
		tuneNames:  (*synth.Mixer).SetMusic,
	} {
		for name := range strings.FieldsSeq(names) {
			if !Sounds().Has(name) {
				t.Errorf("%s is missing", name)
				continue
			}
			m := synth.NewMixer(Sounds())
			start(m, name)
			if peak := soundPeak(m, 100); peak < 0.02 {
				t.Errorf("%s reaches only %.3f in its first 100 ms", name, peak)
			}
		}
	}
}

func TestAHeartbeatIsOverBeforeTheNextCanCome(t *testing.T) {
	for _, name := range []string{"beat-low", "beat-high"} {
		m := synth.NewMixer(Sounds())
		m.Play(name, 0)
		if during, after := soundPeak(m, 133), soundPeak(m, 100); after > during/100 {
			t.Errorf("%s peaks at %.3f, and is still at %.3f after 8 ticks", name, during, after)
		}
	}
}
