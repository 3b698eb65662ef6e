package scenes

import (
	"testing"
	"time"
)

const at60Hz, at30Hz, at20Hz = time.Second / 60, time.Second / 30, time.Second / 20

// watch shows frames that take so long at each quality. It returns the share of
// the time that was spent on low, and how often the quality changed.
func watch(q *autoQuality, length, high, low time.Duration) (share float64, changes int) {
	for left := length; left > 0; {
		took, was := high, q.low
		if was {
			took, share = low, share+float64(low)/float64(length)
		}
		if q.frame(took); q.low != was {
			changes++
		}
		left -= took
	}
	return share, changes
}

func TestAutomaticQualitySettlesOnWhatTheMachineCanShow(t *testing.T) {
	for name, machine := range map[string]struct {
		high, low   time.Duration
		wantLow     bool
		mostChanges int
	}{
		"240 Hz":                       {time.Second / 240, time.Second / 240, false, 0},
		"60 Hz":                        {at60Hz, at60Hz, false, 0},
		"30 Hz":                        {at30Hz, at30Hz, false, 2},
		"60 Hz, halved by the effects": {at30Hz, at60Hz, true, 13},
		"30 Hz, halved by the effects": {2 * at30Hz, at30Hz, true, 13},
		"slow whatever is drawn":       {at20Hz, at20Hz, true, 1},
	} {
		share, changes := watch(new(autoQuality), 15*time.Minute, machine.high, machine.low)
		if machine.wantLow && share < 0.95 || !machine.wantLow && share > 0.01 || changes > machine.mostChanges {
			t.Errorf("%s: it is low for %.1f%% of the time, and changes %d times", name, 100*share, changes)
		}
	}
}

func TestAutomaticQualityStepsBackUpWhenTheLoadHasPassed(t *testing.T) {
	for _, display := range []time.Duration{at60Hz, at30Hz} {
		var q autoQuality
		if watch(&q, 20*time.Second, at20Hz, at20Hz); !q.low {
			t.Fatal("20 Hz does not lower the quality")
		}
		if watch(&q, 40*time.Second, display, display); q.low {
			t.Errorf("with frames of %v it stays low", display)
		}
	}
}

func TestOneStallLeavesTheQualityAlone(t *testing.T) {
	var q autoQuality
	q.frame(time.Second)
	if _, changes := watch(&q, time.Minute, at60Hz, at60Hz); changes > 0 {
		t.Error("it changed")
	}
}

func TestAWindowMovedFromASlowDisplayIsJudgedAfresh(t *testing.T) {
	var q autoQuality
	watch(&q, time.Minute, at30Hz, at30Hz)
	watch(&q, time.Minute, at60Hz, at60Hz)
	if watch(&q, 10*time.Second, at30Hz, at60Hz); !q.low {
		t.Error("30 Hz still passes for the display's rate")
	}
}
