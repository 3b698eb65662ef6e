package clip

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a default, which the command line overrides
	m.Run()
}

const delay = 5

// encode returns the file of frames that paint makes, one over the other.
func encode(size image.Point, frames, limit int, paint func(frame *image.RGBA, i int)) []byte {
	e, frame := New(size, frames, delay, limit), image.NewRGBA(image.Rectangle{Max: size})
	for i := range frames {
		if paint(frame, i); !e.Wants() {
			e.Skip()
			continue
		}
		for _, step := range e.Add(frame) {
			step()
		}
	}
	return e.File()
}

func TestAnyFilmKeepsToItsLimitAndItsLength(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := image.Pt(rapid.IntRange(1, 100).Draw(t, "w"), rapid.IntRange(1, 70).Draw(t, "h"))
		frames, limit := rapid.IntRange(1, 60).Draw(t, "frames"), 1000+size.X*size.Y*rapid.IntRange(2, 40).Draw(t, "room")
		calm, noise := rapid.IntRange(0, frames).Draw(t, "calm"), rand.NewChaCha8([32]byte{})
		file := encode(size, frames, limit, func(frame *image.RGBA, i int) {
			if i >= calm {
				_, _ = noise.Read(frame.Pix)
			}
		})
		film, err := gif.DecodeAll(bytes.NewReader(file))
		if err != nil || len(file) >= limit {
			t.Fatalf("%d bytes of %d: %v", len(file), limit, err)
		}
		length := 0
		for _, d := range film.Delay {
			length += d
		}
		if length != frames*delay || film.LoopCount != 0 || film.Config.Width != size.X {
			t.Fatalf("it lasts %d, and loops %d times", length, film.LoopCount)
		}
	})
}

func TestABusyStartLeavesFramesForTheEnd(t *testing.T) {
	noise := rand.NewChaCha8([32]byte{})
	file := encode(image.Pt(100, 100), 200, 500_000, func(frame *image.RGBA, _ int) { _, _ = noise.Read(frame.Pix) })
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	for i, d := range film.Delay {
		if d > 8*delay {
			t.Errorf("frame %d of %d stands for %d hundredths", i, len(film.Delay), d)
		}
	}
}

func TestWithRoomEachFrameIsShownTrueAndOnlyChangesCostBytes(t *testing.T) {
	const frames = 40
	size := image.Pt(120, 90)
	paint := func(frame *image.RGBA, i int) { // a white square crosses 108 colours
		for p := 0; p < len(frame.Pix); p += 4 {
			x, y := p/4%size.X, p/4/size.X
			copy(frame.Pix[p:], []uint8{uint8(x / 10 * 20), uint8(y / 10 * 25), 90, 255})
		}
		draw.Draw(frame, image.Rect(0, 0, 9, 9).Add(image.Pt(3*i, 2*i)), image.White, image.Point{}, draw.Src)
	}
	file := encode(size, frames, 1<<20, paint)
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil || len(film.Image) != frames {
		t.Fatal(err)
	}
	shown, want := image.NewRGBA(image.Rectangle{Max: size}), image.NewRGBA(image.Rectangle{Max: size})
	for i, frame := range film.Image {
		draw.Draw(shown, shown.Rect, frame, image.Point{}, draw.Over)
		if paint(want, i); !bytes.Equal(shown.Pix, want.Pix) {
			t.Fatalf("frame %d differs", i)
		}
		if changed := len(frame.Pix) - bytes.Count(frame.Pix, []byte{unchanged}); i > 0 && changed > 2*9*9 {
			t.Errorf("frame %d holds %d pixels", i, changed)
		}
	}
}
