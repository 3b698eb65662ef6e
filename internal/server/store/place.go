package store

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/arcade/arcade/internal/api"
)

// ErrPlace is the error for a query whose After is not a page's Next.
var ErrPlace = errors.New("after must be the next of an earlier page")

// place is where a line stands in its board's order, which descends in each field. It
// stays good when lines come and go, its own included.
type place struct {
	score, seniority int64
	run              string
}

// top is above every line.
var top = place{score: math.MaxInt64}

func (p place) String() string { return fmt.Sprintf("%d_%d_%s", p.score, p.seniority, p.run) }

// parsePlace reads what [place.String] wrote, or "" as the top.
func parsePlace(text string) (place, error) {
	if text == "" {
		return top, nil
	}
	var p place
	if _, err := fmt.Sscanf(strings.ReplaceAll(text, "_", " "), "%d %d %s", &p.score, &p.seniority, &p.run); err != nil || !api.IsID(p.run) || p.String() != text {
		return place{}, ErrPlace
	}
	return p, nil
}
