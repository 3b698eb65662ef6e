package ui

import (
	"encoding/binary"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Blank returns an empty canvas that draws from the same atlas.
func (c *Canvas) Blank() *Canvas { return NewCanvas(c.atlas) }

// Paint is [Canvas.Present] on the processor, with no display and no smoothing. It draws
// the part of the frame that is within the picture's bounds, so a frame can be painted a
// band at a time. Canvases that share an atlas may paint at once.
func (c *Canvas) Paint(to *image.RGBA) {
	p := painter{to: to, atlas: c.atlas}
	for y := to.Rect.Min.Y; y < to.Rect.Max.Y; y++ {
		fill(p.row(y, to.Rect.Min.X, to.Rect.Max.X), opaque)
	}
	for i, b := range c.batches {
		if p.clip = b.clip.Intersect(to.Rect); !p.clip.Empty() {
			p.triangles(c.trianglesOf(i))
		}
	}
}

// painter fills the pixels whose centres are in a shape, as a graphics card does.
type painter struct {
	to    *image.RGBA
	atlas *Atlas
	clip  image.Rectangle
}

// fraction is the bits after the point, in what is stepped along a row.
const fraction = 16

func (p *painter) triangles(vertices []ebiten.Vertex, indices []uint32) {
	top, bottom := float32(p.clip.Min.Y), float32(p.clip.Max.Y)
	for ; len(indices) > 0; indices = indices[6:] { // a mesh has two to a cell
		a, b, c, d := &vertices[indices[0]], &vertices[indices[1]], &vertices[indices[2]], &vertices[indices[4]]
		switch {
		case a.DstY < top && b.DstY < top && c.DstY < top && d.DstY < top:
		case a.DstY > bottom && b.DstY > bottom && c.DstY > bottom && d.DstY > bottom:
		case a.DstY == b.DstY && c.DstY == d.DstY && a.DstX == c.DstX && b.DstX == d.DstX && colourOf(a) == colourOf(b) && colourOf(c) == colourOf(d):
			p.box(a, d)
		default:
			p.triangle(a, b, c)
			p.triangle(b, d, c)
		}
	}
}

// box paints an upright rectangle between two opposite corners. Its colour changes only from row to row.
func (p *painter) box(a, d *ebiten.Vertex) {
	left, right := covered(float64(a.DstX), float64(d.DstX), p.clip.Min.X, p.clip.Max.X)
	top, bottom := covered(float64(a.DstY), float64(d.DstY), p.clip.Min.Y, p.clip.Max.Y)
	if left >= right {
		return
	}
	plain, from, to := p.plain(a), tintOf(a), tintOf(d)
	across := float64(d.SrcX-a.SrcX) / float64(d.DstX-a.DstX)
	first, step := fixedPoint(float64(a.SrcX)+(float64(left)+0.5-float64(a.DstX))*across), fixedPoint(across)
	for y := top; y < bottom; y++ {
		share, colour, row := (float64(y)+0.5-float64(a.DstY))/float64(d.DstY-a.DstY), from, p.row(y, left, right)
		if from != to {
			colour = from.toward(to, share)
		}
		if plain {
			fill(row, colour.of(white))
			continue
		}
		texels := p.atlas.pixels.Pix[int(float64(a.SrcY)+share*float64(d.SrcY-a.SrcY))*4*atlasSize:]
		copyRow(row, texels, first, step, colour)
	}
}

func copyRow(row, texels []byte, u, step int, colour tint) {
	tinted := colour != tint{one, one, one, one}
	for ; len(row) >= 4; row, u = row[4:], u+step {
		texel := pixelAt(texels[u>>fraction*4:])
		if texel == 0 {
			continue
		}
		if tinted {
			texel = colour.of(texel)
		}
		if texel < opaque {
			texel = texel.over(pixelAt(row))
		}
		texel.put(row)
	}
}

func (p *painter) triangle(a, b, c *ebiten.Vertex) {
	if b.DstY < a.DstY {
		a, b = b, a
	}
	if c.DstY < b.DstY {
		b, c = c, b
	}
	if b.DstY < a.DstY {
		a, b = b, a
	}
	top, bottom := covered(float64(a.DstY), float64(c.DstY), p.clip.Min.Y, p.clip.Max.Y)
	ax, ay := float64(a.DstX), float64(a.DstY)
	bx, by, cx, cy := float64(b.DstX)-ax, float64(b.DstY)-ay, float64(c.DstX)-ax, float64(c.DstY)-ay
	area := bx*cy - cx*by
	if top >= bottom || !(math.Abs(area) > 1e-6) {
		return
	}
	planeOf := func(atA, atB, atC float32) plane {
		toB, toC := float64(atB-atA)/area, float64(atC-atA)/area
		return plane{float64(atA), toB*cy - toC*by, toC*bx - toB*cx}
	}
	red, green := planeOf(a.ColorR, b.ColorR, c.ColorR), planeOf(a.ColorG, b.ColorG, c.ColorG)
	blue, alpha := planeOf(a.ColorB, b.ColorB, c.ColorB), planeOf(a.ColorA, b.ColorA, c.ColorA)
	u, v := planeOf(a.SrcX, b.SrcX, c.SrcX), planeOf(a.SrcY, b.SrcY, c.SrcY)
	plain, step := p.plain(a), tint{fixedPoint(red.across), fixedPoint(green.across), fixedPoint(blue.across), fixedPoint(alpha.across)}
	for y := top; y < bottom; y++ {
		middle, from, to := float64(y)+0.5, a, b
		if middle >= float64(b.DstY) {
			from, to = b, c
		}
		left, right := covered(crossing(a, c, middle), crossing(from, to, middle), p.clip.Min.X, p.clip.Max.X)
		if left >= right {
			continue
		}
		dx, dy, row := float64(left)+0.5-ax, middle-ay, p.row(y, left, right)
		colour := tint{red.at(dx, dy), green.at(dx, dy), blue.at(dx, dy), alpha.at(dx, dy)}
		if plain {
			shadeRow(row, colour, step)
		} else {
			p.slantRow(row, image.Pt(u.at(dx, dy), v.at(dx, dy)), image.Pt(fixedPoint(u.across), fixedPoint(v.across)), colour)
		}
	}
}

// shadeRow paints a colour that changes by a step from each pixel to the next.
func shadeRow(row []byte, colour, step tint) {
	level := func(share int) pixel { return pixel(min(max((share*255+one/2)>>fraction, 0), 255)) }
	for ; len(row) >= 4; row = row[4:] {
		(level(colour.r) | level(colour.g)<<8 | level(colour.b)<<16 | level(colour.a)<<24).over(pixelAt(row)).put(row)
		colour = tint{colour.r + step.r, colour.g + step.g, colour.b + step.b, colour.a + step.a}
	}
}

// slantRow paints a line across the atlas, for a sprite that is turned.
func (p *painter) slantRow(row []byte, at, step image.Point, colour tint) {
	for texels := p.atlas.pixels.Pix; len(row) >= 4; row, at = row[4:], at.Add(step) {
		if texel := pixelAt(texels[4*(at.Y>>fraction*atlasSize+at.X>>fraction):]); texel != 0 {
			colour.of(texel).over(pixelAt(row)).put(row)
		}
	}
}

func fill(row []byte, colour pixel) {
	if colour >= opaque && len(row) > 0 {
		colour.put(row)
		for done := 4; done < len(row); done *= 2 {
			copy(row[done:], row[:done])
		}
		return
	}
	for ; len(row) >= 4 && colour != 0; row = row[4:] {
		colour.over(pixelAt(row)).put(row)
	}
}

func (p *painter) row(y, left, right int) []byte {
	return p.to.Pix[p.to.PixOffset(left, y):][:4*(right-left)]
}

// plain reports whether a corner is of a shape with no picture.
func (p *painter) plain(v *ebiten.Vertex) bool {
	return image.Pt(int(v.SrcX), int(v.SrcY)).In(p.atlas.white)
}

// covered returns the pixels, within a range, whose centres lie between two edges.
func covered(a, b float64, least, most int) (from, to int) {
	if a > b {
		a, b = b, a
	}
	if !(a < b && a < float64(most) && b > float64(least)) {
		return 0, 0
	}
	if from, to = least, most; a > float64(least) {
		from = int(math.Ceil(a - 0.5))
	}
	if b < float64(most) {
		to = int(math.Ceil(b - 0.5))
	}
	return from, to
}

// crossing returns where an edge meets a row. Two triangles that share the edge
// get the very same number, so no pixel is missed or painted twice.
func crossing(upper, lower *ebiten.Vertex, y float64) float64 {
	return float64(upper.DstX) + float64(lower.DstX-upper.DstX)*(y-float64(upper.DstY))/(float64(lower.DstY)-float64(upper.DstY))
}

// plane is a value that changes evenly over a triangle, from its top corner.
type plane struct{ corner, across, down float64 }

func (p plane) at(x, y float64) int { return fixedPoint(p.corner + p.across*x + p.down*y) }

const one = 1 << fraction

func fixedPoint(x float64) int { return int(x * one) }

// tint is a [Color] in fixed point.
type tint struct{ r, g, b, a int }

func colourOf(v *ebiten.Vertex) Color { return Color{v.ColorR, v.ColorG, v.ColorB, v.ColorA} }

func tintOf(v *ebiten.Vertex) tint {
	return tint{int(v.ColorR * one), int(v.ColorG * one), int(v.ColorB * one), int(v.ColorA * one)}
}

func (t tint) toward(other tint, share float64) tint {
	mix := func(from, to int) int { return from + int(float64(to-from)*share) }
	return tint{mix(t.r, other.r), mix(t.g, other.g), mix(t.b, other.b), mix(t.a, other.a)}
}

func (t tint) of(p pixel) pixel {
	times := func(level pixel, by int) pixel { return pixel(min(max((int(level&0xff)*by+one/2)>>fraction, 0), 255)) }
	return times(p, t.r) | times(p>>8, t.g)<<8 | times(p>>16, t.b)<<16 | times(p>>24, t.a)<<24
}

// pixel is 0xAABBGGRR, premultiplied.
type pixel uint32

const opaque, white pixel = 0xff000000, 0xffffffff

func pixelAt(b []byte) pixel { return pixel(binary.LittleEndian.Uint32(b)) }

func (p pixel) put(b []byte) { binary.LittleEndian.PutUint32(b, uint32(p)) }

// over blends all four channels at once, each in 16 bits of one number.
func (p pixel) over(below pixel) pixel {
	const ones, lanes = 0x0001_0001_0001_0001, 0x00ff_00ff_00ff_00ff
	sum := (uint64(below)|uint64(below)<<24)&lanes*uint64(^p>>24) + 128*ones
	sum = (sum+sum>>8&lanes)>>8&lanes + (uint64(p)|uint64(p)<<24)&lanes
	sum = (sum | sum>>8&ones*0xff) & lanes // light that adds up to more than white is white
	return pixel(sum | sum>>24)
}
