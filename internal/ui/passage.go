package ui

// Passage draws a paragraph in the middle of a rectangle's height. It is small if it
// would not fit at the normal size.
func (c *Canvas) Passage(text string, in Rect, align Align, colour Color) {
	height := func(size float64) float64 { return float64(len(Wrap(text, size, in.W))) * LineHeight(size) }
	size := Normal
	if height(size) > in.H+LineHeight(size)-size { // the last line needs no space under it
		size = Small
	}
	in.Y += (in.H - height(size)) / 2
	c.Paragraph(text, in, size, align, colour)
}
