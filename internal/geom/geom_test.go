package geom

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestTrigonometryAgreesWithPackageMath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := rapid.Float64Range(-100, 100).Draw(t, "angle")
		if math.Abs(Sin(a)-math.Sin(a)) > 1e-13 || math.Abs(Cos(a)-math.Cos(a)) > 1e-13 {
			t.Fatalf("sin %v, cos %v", Sin(a), Cos(a))
		}
		if off := WrapAngle(Polar(a, 7).Angle() - a); math.Abs(off) > 1e-13 {
			t.Fatalf("the angle comes back %v off", off)
		}
	})
}

func TestTheZeroVectorGivesNoNaN(t *testing.T) {
	var zero Vec
	if zero.WithLen(3) != zero || zero.Angle() != 0 || zero.Limit(0) != zero || V(1, 2).Closest(zero) != V(1, 2) {
		t.Error("the zero vector was not left alone")
	}
}

func TestWrappingLandsOnTheFieldAndDeltaIsShortest(t *testing.T) {
	f := Field{W: 1024, H: 576, Wraps: true}
	coordinate := rapid.OneOf(rapid.Float64Range(-3000, 3000), rapid.Just(-1e-20), rapid.Just(1024.0))
	rapid.Check(t, func(t *rapid.T) {
		p := V(coordinate.Draw(t, "x"), coordinate.Draw(t, "y"))
		on := f.Wrap(p)
		if on.X < 0 || on.X >= f.W || on.Y < 0 || on.Y >= f.H || f.Delta(p, on).Len() > 1e-9 {
			t.Fatalf("wrapped to %v", on)
		}
		if d := f.Delta(V(3, 570), p); math.Abs(d.X) > f.W/2 || math.Abs(d.Y) > f.H/2 {
			t.Fatalf("the long way round: %v", d)
		}
	})
}

func TestACircleInACornerShowsInAllFour(t *testing.T) {
	f := Field{W: 100, H: 50, Wraps: true}
	want := []Vec{{2, 49}, {102, 49}, {2, -1}, {102, -1}}
	if got := f.Images(nil, V(2, 49), 5); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAPathMeetsItsKnotsAtAnEvenSpeed(t *testing.T) {
	knots := []Vec{{0, 0}, {100, 20}, {150, 200}, {20, 260}}
	p := NewPath(knots...)
	for i, knot := range knots {
		if at := p.At(p.Knot(i)); at.Sub(knot).Len() > 1e-9 {
			t.Errorf("knot %d is at %v", i, at)
		}
	}
	for d := -10.0; d < p.Len()+10; d += 3 {
		if step := p.At(d + 3).Sub(p.At(d)).Len(); math.Abs(step-3) > 0.01 {
			t.Fatalf("3 px along from %v moves %v", d, step)
		}
	}
}
