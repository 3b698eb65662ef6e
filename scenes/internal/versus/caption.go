package versus

import "github.com/arcade/arcade/internal/ui"

// drawCaption has a dark ground, since the backdrop's horizon would strike through its words.
func drawCaption(c *ui.Canvas, text string, r ui.Rect) {
	c.Fill(r, ui.Night.Fade(0.85))
	c.Passage(text, ui.Around(r.Centre(), r.W-16, r.H-4), ui.Middle, ui.Ink)
}
