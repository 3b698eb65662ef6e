package scenes_test

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/screentest"
	"github.com/arcade/arcade/systems/games"
)

// flashMeter counts flashes as WCAG 2 defines them. A flash is two opposite changes of a tenth in relative
// luminance, each at once over more than a quarter of a part of the screen that is 341 by 256 pixels in 1024.
type flashMeter struct {
	frames int
	pixels [flashH][flashW]struct {
		extreme float64 // since its last change
		rising  bool
		changed int // the frame of that
	}
	parts map[image.Point][]change // of the last second, by their corners
	worst float64                  // flashes in a second
}

func newFlashMeter() *flashMeter { return &flashMeter{parts: map[image.Point][]change{}} }

type change struct {
	frame  int
	rising bool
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
	const step, bright = 0.1, 0.8
	m.frames++
	for y := range flashH {
		for x := range flashW {
			p, light := &m.pixels[y][x], luminance(frame, x, y)
			if light > p.extreme == p.rising {
				p.extreme = light
			} else if math.Abs(light-p.extreme) >= step && min(light, p.extreme) < bright {
				p.extreme, p.rising, p.changed = light, !p.rising, m.frames
			}
		}
	}
	const partW, partH, apart = 341 / 8, 256 / 8, 8
	for y := 0; y+partH <= flashH; y += apart {
		for x := 0; x+partW <= flashW; x += apart {
			m.seePart(image.Rect(x, y, x+partW, y+partH))
		}
	}
}

func (m *flashMeter) seePart(part image.Rectangle) {
	const atOnce = 4 // frames, so that a blast that spreads counts whole
	var rising, falling int
	for _, row := range m.pixels[part.Min.Y:part.Max.Y] {
		for _, p := range row[part.Min.X:part.Max.X] {
			if recent := p.changed > max(m.frames-atOnce, 0); recent && p.rising {
				rising++
			} else if recent {
				falling++
			}
		}
	}
	changes := slices.DeleteFunc(m.parts[part.Min], func(c change) bool { return c.frame <= m.frames-sim.Second })
	if 4*max(rising, falling) > part.Dx()*part.Dy() && (len(changes) == 0 || changes[len(changes)-1].rising != (rising > falling)) {
		changes = append(changes, change{m.frames, rising > falling})
	}
	m.parts[part.Min], m.worst = changes, max(m.worst, float64(len(changes))/2)
}

func TestTheMeterTellsFourFlashesASecondFromThree(t *testing.T) {
	t.Parallel()
	for period, want := range map[int]float64{15: 4, 20: 3} {
		m, frame := newFlashMeter(), newFlashFrame()
		for tick := range 2 * sim.Second {
			frame.Pix = bytes.Repeat([]byte{uint8(128 * (tick % period * 2 / period))}, len(frame.Pix))
			m.see(frame)
		}
		if m.worst != want {
			t.Errorf("a flash every %d ticks counts as %v a second", period, m.worst)
		}
	}
}

var allFlashes = flag.Bool("flashes", false, "measure flashes in more scenes, and for longer")

func TestWithReducedFlashingNoBusySceneFlashesMoreThanThreeTimesASecond(t *testing.T) {
	slow.Only(t)
	t.Parallel()
	// The first has a boss that shakes the field, and the second every upgrade.
	waves, seconds := []int{2 * campaign.ActWaves, campaign.LastEndless - 1}, 2
	if *allFlashes {
		waves, seconds = []int{2 * campaign.ActWaves, campaign.LastWave - 1, campaign.LastWave, campaign.LastEndless - 1}, 15
	}
	for _, id := range games.IDs() {
		for _, wave := range waves {
			t.Run(fmt.Sprint(id, "/", wave), func(t *testing.T) {
				t.Parallel()
				p, game := newPlayer(t, `"reducedFlashing":true`), gameOf(id, fullest(id))
				p.resize(ui.Window{W: flashW * flashDetail, H: flashH * flashDetail, Density: 1})
				p.Play(game, sim.Options{Seed: uint64(wave), Players: 2, Wave: wave, Invincible: true, Tier: min(len(game.Offers.Tiers), 1)}, true)
				p.playWell(4 * sim.Second)
				m, frame := newFlashMeter(), newFlashFrame()
				for range seconds * sim.Second {
					p.playWell(1)
					p.Draw().Paint(frame)
					before := m.worst
					if m.see(frame); m.worst > max(before, 2) {
						screentest.Photograph(t, fmt.Sprint(p.Running().Tick), p.Draw(), p.screen.Pixels)
					}
				}
				if t.Logf("at most %v flashes in a second", m.worst); m.worst > 3 {
					t.Error("that is over three")
				}
			})
		}
	}
}
