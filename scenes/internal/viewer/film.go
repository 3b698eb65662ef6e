package viewer

import (
	"image"

	"github.com/arcade/arcade/internal/clip"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/looks"
)

const (
	longestClip = 15 * sim.Second
	// A longer clip than this is smaller, and so keeps its frame rate within the same bytes.
	longestSharpClip = 8 * sim.Second
	mostClipBytes    = 8_000_000
	ticksPerFrame    = 3
	// warmUp is played before a clip, so that its first frame has sparks and trails.
	warmUp = 2 * sim.Second
)

// film is a stretch of a run being made into a GIF of the wide screen.
type film struct {
	studio  *kit.Kit // with a canvas and a screen of its own
	session *session.Session
	stage   *looks.Stage
	picture *image.RGBA
	encoder *clip.Encoder

	frames, begun int
	steps         []func() // that are left of the frame in hand
}

// newFilm moves the session as it goes.
func newFilm(k *kit.Kit, s *session.Session, best int, of stretch) *film {
	window := ui.Window{W: ui.WideW, H: ui.WideH, Density: 1}
	if of.length > longestSharpClip {
		window.Density = 0.75
	}
	f := &film{session: s, frames: max(of.length/ticksPerFrame, 1)}
	f.studio = &kit.Kit{Canvas: k.Canvas.Blank(), Screen: ui.NewScreen(window), Input: k.Input, Words: k.Words, Looks: k.Looks}
	f.picture = image.NewRGBA(image.Rectangle{Max: f.studio.Screen.Pixels})
	// There is no shake, which would change every pixel of a frame and spend the bytes of ten.
	f.studio.Graphics.Calm = k.Graphics.Calm
	f.encoder = clip.New(f.picture.Rect.Max, f.frames, 100*ticksPerFrame/sim.Second, mostClipBytes)
	s.Seek(of.start - warmUp)
	f.stage = f.studio.NewStage(s.Run, best)
	for s.Run.Tick < of.start {
		f.stage.Step(s.Forward())
	}
	return f
}

// work takes one small step.
func (f *film) work() {
	if len(f.steps) == 0 {
		f.beginFrame()
		return
	}
	f.steps[0]()
	f.steps = f.steps[1:]
}

func (f *film) beginFrame() {
	const band = 48 // rows in a step
	for i := 0; i < ticksPerFrame && f.begun > 0; i++ {
		f.stage.Step(f.session.Forward())
	}
	if f.begun++; !f.encoder.Wants() {
		f.encoder.Skip()
		return
	}
	canvas := f.studio.Canvas
	canvas.Begin(f.studio.Screen)
	canvas.Fill(f.studio.Screen.Rect, ui.Night)
	f.studio.DrawRun(f.stage, f.studio.Screen.Rect, 0)
	for y := 0; y < f.picture.Rect.Max.Y; y += band {
		f.steps = append(f.steps, func() { canvas.Paint(f.picture.SubImage(image.Rect(0, y, ui.WideW, y+band)).(*image.RGBA)) })
	}
	f.steps = append(f.steps, f.encoder.Add(f.picture)...)
}

func (f *film) done() bool { return f.begun == f.frames && len(f.steps) == 0 }

func (f *film) progress() float64 { return float64(f.begun) / float64(f.frames) }
