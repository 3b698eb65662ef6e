// Package clip makes a GIF that stays within a size, a frame at a time and in small
// steps. Package image/gif wants all the frames at once, and cannot be stopped.
//
// Each frame holds only the pixels that differ from what is shown, in colours chosen
// for just those. When the bytes run short, small differences are let stand and the
// colours are fewer; and when that is not enough, frames are left out.
package clip

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"slices"
)

// Encoder is a GIF being made. For each frame, call [Encoder.Add] or else, if it is not
// wanted, [Encoder.Skip].
type Encoder struct {
	size          image.Point
	frames, delay int
	room          int // that the file may take before its last frame
	given, added  int // frames so far, with those that were skipped and without
	grade         int // an index into grades

	file   []byte
	newest int // where the last frame starts in file

	shown   []colour
	indices []uint8 // of the frame in hand, into its palette
	palette palette
	packer  lzw.Writer
	packed  bytes.Buffer
}

// grades run from the finest to the one that packs best.
var grades = [...]struct{ tolerance, colours int }{{3, 255}, {5, 191}, {7, 127}, {10, 95}, {14, 63}}

const (
	unchanged = 0 // the index of a clear pixel
	// band is the rows in one step.
	band = 32
	// delayAt is where a frame has its delay.
	delayAt = 4
)

var order = binary.LittleEndian

// New returns the encoder of so many frames, each shown for a delay in hundredths of a
// second. The file will be smaller than limit, which must have room for a frame of noise.
func New(size image.Point, frames, delay, limit int) *Encoder {
	pixels := size.X * size.Y
	// At worst a pixel takes a code of 12 bits. The rest is for blocks' lengths, resets, the palette and the headers.
	worstFrame := pixels*3/2 + pixels/100 + 1000
	if limit < worstFrame {
		panic("clip: the limit has no room for a frame")
	}
	e := &Encoder{
		size: size, frames: frames, delay: delay, room: limit - worstFrame,
		shown: slices.Repeat([]colour{unseen}, pixels), indices: make([]uint8, pixels),
	}
	e.file = append(e.appendSize([]byte("GIF89a")), 0x70, 0, 0)
	e.file = append(e.file, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...) // it loops for ever
	return e
}

func (e *Encoder) appendSize(b []byte) []byte {
	return order.AppendUint16(order.AppendUint16(b, uint16(e.size.X)), uint16(e.size.Y))
}

// Wants reports whether there is room for the next frame. The room is handed out evenly,
// so that a busy start cannot starve the end.
func (e *Encoder) Wants() bool {
	const lead = 30 // frames' shares that are lent at the start, when all is new
	return e.given == 0 || len(e.file) < e.room/(e.frames+lead)*min(e.given+lead, e.frames+lead)
}

// Skip shows the last frame for longer, in place of the next.
func (e *Encoder) Skip() {
	delay := e.file[e.newest+delayAt:]
	order.PutUint16(delay, order.Uint16(delay)+uint16(e.delay))
	e.given++
}

// Add returns the steps that add an opaque frame of the right size, each a millisecond's
// work or so. All must be taken, in order. The frame is read only as they are.
func (e *Encoder) Add(frame *image.RGBA) []func() {
	var finding, packing []func()
	bands := (e.size.Y + band - 1) / band
	for i := range bands {
		from, to := i*band*e.size.X, min((i+1)*band, e.size.Y)*e.size.X
		pixels, shown, indices := frame.Pix[4*from:4*to], e.shown[from:to], e.indices[from:to]
		tolerance := grades[e.grade].tolerance
		if i == e.added%bands { // each in turn is held closer, so that no faint trace stays for long
			tolerance = max(tolerance/2, grades[0].tolerance)
		}
		finding = append(finding, func() { e.findChanges(pixels, shown, indices, tolerance) })
		packing = append(packing, func() { e.packChanges(pixels, shown, indices) })
	}
	return slices.Concat(finding, []func(){e.openFrame}, packing, []func(){e.closeFrame})
}

// File ends the GIF, and returns it.
func (e *Encoder) File() []byte { return append(e.file, 0x3b) }

func (e *Encoder) findChanges(pixels []byte, shown []colour, indices []uint8, tolerance int) {
	for i, was := range shown {
		indices[i] = unchanged
		if now := colourAt(pixels[4*i:]); now != was && now.distance(was) > tolerance {
			indices[i] = unchanged + 1
			e.palette.count(now)
		}
	}
}

func (e *Encoder) openFrame() {
	const kept, hasClear, ownPalette = 1 << 2, 1, 0x80
	e.palette.choose(grades[e.grade].colours)
	e.newest = len(e.file)
	e.file = append(order.AppendUint16(append(e.file, 0x21, 0xf9, 4, kept|hasClear), uint16(e.delay)), unchanged, 0)
	e.file = append(e.appendSize(append(e.file, 0x2c, 0, 0, 0, 0)), ownPalette|7)
	for _, c := range e.palette.colours {
		e.file = append(e.file, uint8(c), uint8(c>>8), uint8(c>>16))
	}
	e.packed.Reset()
	e.packer.Reset(&e.packed, lzw.LSB, 8)
}

// packChanges leaves a pixel as it is if the palette has nothing nearer, so that a still picture only ever gets truer.
func (e *Encoder) packChanges(pixels []byte, shown []colour, indices []uint8) {
	for i, mark := range indices {
		if mark == unchanged {
			continue
		}
		now := colourAt(pixels[4*i:])
		index := e.palette.indexOf(now)
		if indices[i] = unchanged; now.distance(e.palette.colours[index]) < now.distance(shown[i]) {
			indices[i], shown[i] = index, e.palette.colours[index]
		}
	}
	_, _ = e.packer.Write(indices) // a write to memory cannot fail
}

func (e *Encoder) closeFrame() {
	_ = e.packer.Close()
	e.file = append(e.file, 8)
	for block := range slices.Chunk(e.packed.Bytes(), 255) {
		e.file = append(append(e.file, uint8(len(block))), block...)
	}
	e.file = append(e.file, 0)
	e.palette.forget()
	e.given, e.added = e.given+1, e.added+1
	if took, share := len(e.file)-e.newest, (e.room-len(e.file))/max(e.frames-e.given, 1); took > share && e.given > 1 {
		e.grade = min(e.grade+1, len(grades)-1)
	} else if took < share*3/4 {
		e.grade = max(e.grade-1, 0)
	}
}
