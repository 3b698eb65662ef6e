package room

import "github.com/arcade/arcade/internal/geom"

// pace is the speed at which a client plays, in percent of real time.
type pace struct {
	speed, credit int // a tick is due at a credit of 100
	friendsLead   int
	ahead         float64 // of the friend's clock, in ticks; smoothed, since jitter is not drift
}

// due lets time pass at a speed, and reports whether a tick is due.
func (p *pace) due(speed int) bool {
	if p.credit += speed; speed > 0 {
		p.speed = speed
	}
	if p.credit < 100 {
		return false
	}
	p.credit -= 100
	return true
}

// inStep returns a seat's speed. Each seat's lead is the length of the way plus how far its
// clock is ahead, so half of their difference is the second. The one that is ahead eases off.
func (p *pace) inStep(withFriend bool, lead int) int {
	const smoothing, slack, perTick, most = 0.05, 0.5, 2, 8
	if !withFriend {
		return 100
	}
	p.ahead += smoothing * (float64(lead-p.friendsLead)/2 - p.ahead)
	return 100 - int(geom.Clamp(perTick*(p.ahead-slack), 0, most))
}

// inHand is the ticks that a spectator tries to keep unplayed, against jitter.
const inHand = 15

// watching returns a spectator's speed.
func watching(backlog int) int {
	switch {
	case backlog > 4*inHand:
		return 200
	case backlog > 2*inHand:
		return 110
	case backlog < inHand/2:
		return 90
	}
	return 100
}

func (p *pace) lag(atFullSpeed float64) float64 {
	return geom.Clamp(1-(float64(p.credit)+float64(p.speed)*(1-atFullSpeed))/100, 0, 1)
}
