package ui

import "github.com/arcade/arcade/internal/geom"

// Color is premultiplied by its alpha. That lets one blend mode do two jobs: with
// alpha it covers what is below, and without any it adds light.
type Color struct{ R, G, B, A float32 }

// The interface's colours.
var (
	White = RGB(0xffffff)
	Black = RGB(0x000000)
	Night = RGB(0x0a0820) // behind everything
	Slate = RGB(0x171339) // panels
	Edge  = RGB(0x40348a)
	Ink   = RGB(0xf2eeff) // text
	Muted = RGB(0xa9a2d8) // lesser text
	Gold  = RGB(0xffcc38)
	Red   = RGB(0xff6054)
	Green = RGB(0x7be860)
)

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color {
	return Color{float32(hex>>16) / 255, float32(hex>>8&0xff) / 255, float32(hex&0xff) / 255, 1}
}

// Fade returns c at a share of its strength, from 0 to 1.
func (c Color) Fade(share float64) Color {
	// Never quite zero, which a Pose would take for no colour given.
	k := float32(geom.Clamp(share, 1e-4, 1))
	return Color{c.R * k, c.G * k, c.B * k, c.A * k}
}

// Light returns c as light that is added to what is below.
func (c Color) Light() Color { return Color{c.R, c.G, c.B, 0} }

// Times returns c darker or brighter, and as opaque as before. A sprite drawn in
// White.Times(8) flashes white.
func (c Color) Times(k float64) Color {
	return Color{c.R * float32(k), c.G * float32(k), c.B * float32(k), c.A}
}

// Mix returns the colour that is a share of the way from c to other.
func (c Color) Mix(other Color, share float64) Color {
	a, b := c.Fade(1-share), other.Fade(share)
	return Color{a.R + b.R, a.G + b.G, a.B + b.B, a.A + b.A}
}

func (c Color) tinted(by Color) Color { return Color{c.R * by.R, c.G * by.G, c.B * by.B, c.A * by.A} }
