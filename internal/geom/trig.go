package geom

import "math"

// Angles with names.
const (
	Right = 0.0
	Down  = math.Pi / 2
	Left  = math.Pi
	Up    = -math.Pi / 2
	Turn  = 2 * math.Pi
)

// WrapAngle returns the same direction as a, from -π to π.
func WrapAngle(a float64) float64 {
	if -math.Pi <= a && a <= math.Pi {
		return a
	}
	return a - Mul(Turn, math.Round(a/Turn))
}

// TurnToward returns the turn, of at most limit either way, that takes the
// angle from nearest to the angle to.
func TurnToward(from, to, limit float64) float64 { return Clamp(WrapAngle(to-from), -limit, limit) }

// Sin returns the sine of a.
func Sin(a float64) float64 {
	a = WrapAngle(a)
	if a > math.Pi/2 {
		a = math.Pi - a
	} else if a < -math.Pi/2 {
		a = -math.Pi - a
	}
	// The Taylor series, nested: a(1 - a²/(2·3)(1 - a²/(4·5)(...))).
	// Within a quarter turn, the terms left out are below 1e-18.
	square, sum := Mul(a, a), 1.0
	for n := 20; n > 0; n -= 2 {
		sum = 1 - Mul(square/float64(n*(n+1)), sum)
	}
	return Clamp(Mul(a, sum), -1, 1)
}

// Cos returns the cosine of a.
func Cos(a float64) float64 { return Sin(math.Pi/2 - math.Abs(WrapAngle(a))) }

func atan2(y, x float64) float64 {
	if x == 0 && y == 0 {
		return 0
	}
	var a float64
	if ax, ay := math.Abs(x), math.Abs(y); ay <= ax {
		a = atan(ay / ax)
	} else {
		a = math.Pi/2 - atan(ax/ay)
	}
	if x < 0 {
		a = math.Pi - a
	}
	if y < 0 {
		return -a
	}
	return a
}

// atan returns the arctangent of t, which is from 0 to 1.
func atan(t float64) float64 {
	// Halving the angle twice brings t under 0.2, where the series is short.
	for range 2 {
		t /= 1 + math.Sqrt(1+Mul(t, t))
	}
	square, sum := Mul(t, t), 0.0
	for _, term := range &atanTerms {
		sum = term - Mul(square, sum)
	}
	return Mul(4, Mul(t, sum))
}

var atanTerms = [...]float64{1. / 21, 1. / 19, 1. / 17, 1. / 15, 1. / 13, 1. / 11, 1. / 9, 1. / 7, 1. / 5, 1. / 3, 1}
