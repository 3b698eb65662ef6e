package scenes_test

import (
	"bytes"
	"encoding/binary"
	"flag"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/internal/synth"
	"github.com/arcade/arcade/systems/games"
)

var recordings = flag.String("recordings", "", "a `folder` for the minutes of sound, as raw stereo float32")

func TestAMinuteOfEachGameIsHeardAndDoesNotClip(t *testing.T) {
	slow.Only(t)
	t.Parallel()
	for _, id := range games.IDs() {
		for _, mode := range slices.Compact([]string{"classic", fullest(id)}) {
			p := newPlayer(t, `"music":100`, `"effects":100`)
			p.Play(gameOf(id, mode), sim.Options{Seed: 1, Players: 1, Wave: 4, Invincible: true}, true)
			var all bytes.Buffer
			for second := range 60 {
				for range sim.Second {
					p.playWell(1)
					if _, err := io.CopyN(&all, p.Speaker(), synth.SampleRate/sim.Second*8); err != nil {
						t.Fatal(err)
					}
				}
				peak := 0.0
				for sample := range slices.Chunk(all.Bytes()[second*synth.SampleRate*8:], 4) {
					peak = max(peak, math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(sample)))))
				}
				if !(peak > 0.01 && peak < 1) {
					t.Errorf("%s %s: second %d peaks at %.3f", id, mode, second, peak)
				}
			}
			if *recordings != "" {
				if err := os.WriteFile(filepath.Join(*recordings, id+"-"+mode+".f32"), all.Bytes(), 0o644); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}
