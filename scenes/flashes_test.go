package scenes_test

import (
	"bytes"
	"flag"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games"
)

// flashMeter measures frames as WCAG 2 does. A flash is two opposite changes of a tenth in
// relative luminance. More than three a second are a danger if they cover over a quarter of any
// part of the screen that is 341 by 256 pixels in 1024.
type flashMeter struct {
	frames int
	pixels [flashH][flashW]struct {
		extreme float64 // since its last change
		rising  bool
		changes [7]int // the frames of its last ones, oldest first
	}
	worst float64 // share of such a part
}

// The meter's pixels are 8 of the screen's across, and each is the mean of a frame's 4 by 4.
const flashW, flashH, flashDetail = ui.WideW / 8, ui.WideH / 8, 4

func newFlashFrame() *image.RGBA {
	return image.NewRGBA(image.Rect(0, 0, flashW*flashDetail, flashH*flashDetail))
}

func luminance(frame *image.RGBA, x, y int) (sum float64) {
	for row := range flashDetail {
		for c := range slices.Chunk(frame.Pix[frame.PixOffset(x*flashDetail, y*flashDetail+row):][:4*flashDetail], 4) {
			sum += 0.2126*linear[c[0]] + 0.7152*linear[c[1]] + 0.0722*linear[c[2]]
		}
	}
	return sum / (flashDetail * flashDetail)
}

var linear = func() (table [256]float64) {
	for i := range table {
		if table[i] = float64(i) / 255 / 12.92; i > 10 {
			table[i] = math.Pow((float64(i)/255+0.055)/1.055, 2.4)
		}
	}
	return table
}()

func (m *flashMeter) see(frame *image.RGBA) {
	const partW, partH, change, bright = 341 / 8, 256 / 8, 0.1, 0.8
	m.frames++
	var flashing [flashH + 1][flashW + 1]int // above and to the left
	for y := range flashH {
		for x := range flashW {
			p, light := &m.pixels[y][x], luminance(frame, x, y)
			if light > p.extreme == p.rising {
				p.extreme = light
			} else if math.Abs(light-p.extreme) >= change && min(light, p.extreme) < bright {
				p.extreme, p.rising = light, !p.rising
				copy(p.changes[:], p.changes[1:])
				p.changes[len(p.changes)-1] = m.frames + sim.Second
			}
			if flashing[y+1][x+1] = flashing[y][x+1] + flashing[y+1][x] - flashing[y][x]; p.changes[0] > m.frames {
				flashing[y+1][x+1]++
			}
			if x+1 >= partW && y+1 >= partH {
				n := flashing[y+1][x+1] - flashing[y+1-partH][x+1] - flashing[y+1][x+1-partW] + flashing[y+1-partH][x+1-partW]
				m.worst = max(m.worst, float64(n)/(partW*partH))
			}
		}
	}
}

func TestTheMeterTellsFourFlashesASecondFromThree(t *testing.T) {
	t.Parallel()
	for period, want := range map[int]float64{15: 1, 20: 0} {
		m, frame := new(flashMeter), newFlashFrame()
		for tick := range 2 * sim.Second {
			frame.Pix = bytes.Repeat([]byte{uint8(128 * (tick % period * 2 / period))}, len(frame.Pix))
			m.see(frame)
		}
		if m.worst != want {
			t.Errorf("a flash every %d ticks covers %v", period, m.worst)
		}
	}
}

var allFlashes = flag.Bool("flashes", false, "measure flashes in more scenes, and for longer")

func TestWithReducedFlashingNoBusySceneFlashesMoreThanThreeTimesASecond(t *testing.T) {
	t.Parallel()
	waves, seconds := []int{campaign.LastWave}, 4
	if *allFlashes {
		waves, seconds = []int{2 * campaign.ActWaves, campaign.LastWave - 1, campaign.LastWave, campaign.LastEndless - 1}, 20
	}
	for _, id := range games.IDs() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			p, game := newPlayer(t, `"reducedFlashing":true`), gameOf(id, fullest(id))
			p.resize(ui.Window{W: flashW * flashDetail, H: flashH * flashDetail, Density: 1})
			frame := newFlashFrame()
			for _, wave := range waves {
				p.Play(game, sim.Options{Seed: uint64(wave), Players: 2, Wave: wave, Invincible: true, Tier: min(len(game.Offers.Tiers), 1)}, true)
				p.playWell(4 * sim.Second)
				m := new(flashMeter)
				for range seconds * sim.Second {
					p.playWell(1)
					p.Draw().Paint(frame)
					m.see(frame)
				}
				if t.Logf("from wave %d: %.1f%%", wave, 100*m.worst); m.worst > 0.25 {
					t.Errorf("from wave %d, %.0f%% of a part flashes too often", wave, 100*m.worst)
				}
			}
		})
	}
}
