package clip

// colour is 0xBBGGRR.
type colour uint32

// unseen is further from every colour than those are from each other.
const unseen colour = 1 << 24

func colourAt(pixel []byte) colour { return colour(order.Uint32(pixel)) & 0xffffff }

func (c colour) channel(i int) int { return int(c >> (8 * i) & 0xff) }

// distance returns the most that a channel differs by.
func (c colour) distance(to colour) int {
	if to == unseen {
		return 256
	}
	r, g, b := c.channel(0)-to.channel(0), c.channel(1)-to.channel(1), c.channel(2)-to.channel(2)
	return max(r, -r, g, -g, b, -b)
}

// cell is the same for colours that differ only in each channel's last two bits.
func (c colour) cell() int { return int(c>>2&0x3f | c>>4&0xfc0 | c>>6&0x3f000) }

// palette chooses a frame's colours: it cuts the most varied group of them in two, again and again.
type palette struct {
	// cells has the pixels in each while they are counted, and then its index into colours.
	cells   [1 << 18]uint32
	shades  []shade
	colours [256]colour
}

// shade is the first colour that was met in a cell, and the cell's pixels.
type shade struct {
	colour
	pixels uint32
}

func (p *palette) count(c colour) {
	if p.cells[c.cell()]++; p.cells[c.cell()] == 1 {
		p.shades = append(p.shades, shade{colour: c})
	}
}

func (p *palette) indexOf(c colour) uint8 { return uint8(p.cells[c.cell()]) }

func (p *palette) forget() {
	for _, s := range p.shades {
		p.cells[s.cell()] = 0
	}
	p.shades = p.shades[:0]
}

// choose finds up to so many colours for those that have been counted.
func (p *palette) choose(most int) {
	if len(p.shades) == 0 {
		return
	}
	for i, s := range p.shades {
		p.shades[i].pixels = p.cells[s.cell()]
	}
	groups := append(make([]group, 0, most), groupOf(p.shades))
	for len(groups) < most {
		worst := &groups[0]
		for i := range groups {
			if groups[i].spread > worst.spread {
				worst = &groups[i]
			}
		}
		if worst.spread == 0 {
			break
		}
		low, high := worst.halves()
		*worst = low
		groups = append(groups, high)
	}
	for i, g := range groups {
		index := unchanged + 1 + i
		p.colours[index] = colour(g.mean[0]+0.5) | colour(g.mean[1]+0.5)<<8 | colour(g.mean[2]+0.5)<<16
		for _, s := range g.shades {
			p.cells[s.cell()] = uint32(index)
		}
	}
}

// group is shades that share a colour.
type group struct {
	shades []shade
	mean   [3]float64
	widest int     // the channel in which they vary most
	spread float64 // the sum of their pixels' squared errors in it
}

func groupOf(shades []shade) group {
	g := group{shades: shades}
	var pixels int64
	var sums, squares [3]int64
	for _, s := range shades {
		pixels += int64(s.pixels)
		for i := range sums {
			level := int64(s.channel(i))
			sums[i] += level * int64(s.pixels)
			squares[i] += level * level * int64(s.pixels)
		}
	}
	for i, sum := range sums {
		g.mean[i] = float64(sum) / float64(pixels)
		if spread := float64(squares[i]) - g.mean[i]*float64(sum); spread > g.spread && len(shades) > 1 {
			g.widest, g.spread = i, spread
		}
	}
	return g
}

// halves parts a group at its mean.
func (g group) halves() (low, high group) {
	n := 0
	for i, s := range g.shades {
		if float64(s.channel(g.widest)) < g.mean[g.widest] {
			g.shades[i], g.shades[n] = g.shades[n], s
			n++
		}
	}
	return groupOf(g.shades[:n]), groupOf(g.shades[n:])
}
