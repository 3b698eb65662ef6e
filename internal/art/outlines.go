package art

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/arcade/arcade/internal/geom"
)

// Outline is a vector picture: strokes round the origin, facing right, at radius 1.
type Outline []Stroke

// Stroke is a line through two or more points.
type Stroke struct {
	Points []geom.Vec
	Closed bool // it runs on from the last point to the first
	Faint  bool // it is a detail, drawn less brightly
}

// Outlines holds each name's variants.
type Outlines map[string][]Outline

// ParseOutlines adds the outlines in a text. Each is a heading, a line for each
// stroke, and a blank line. A stroke is "loop" (closed), "line" or "faint", and
// points in hundredths of the radius. A repeated name makes a variant.
//
//	outline dart
//	loop 100,0 -80,60 -80,-60
//	faint 100,0 -80,0
func ParseOutlines(text string, into Outlines) error {
	for _, lines := range paragraphs(text) {
		heading := lines[0]
		if len(heading.words) != 2 || heading.words[0] != "outline" || len(lines) < 2 {
			return heading.fault(`want "outline", a name, and strokes below it`)
		}
		var outline Outline
		for _, l := range lines[1:] {
			style := l.words[0]
			stroke := Stroke{Closed: style == "loop", Faint: style == "faint"}
			if len(l.words) < 3 || !stroke.Closed && !stroke.Faint && style != "line" {
				return l.fault(`want "loop", "line" or "faint", and two or more points`)
			}
			for _, word := range l.words[1:] {
				left, right, _ := strings.Cut(word, ",")
				x, badX := strconv.Atoi(left)
				y, badY := strconv.Atoi(right)
				if badX != nil || badY != nil {
					return l.fault(fmt.Sprintf("%q is not X,Y", word))
				}
				stroke.Points = append(stroke.Points, geom.V(float64(x)/100, float64(y)/100))
			}
			outline = append(outline, stroke)
		}
		into[heading.words[1]] = append(into[heading.words[1]], outline)
	}
	return nil
}
