package scenes

import (
	"slices"
	"time"
)

const (
	qualityRun = 60                    // frames that are judged together
	lateAfter  = 25 * time.Millisecond // between the frames of 60 Hz and those of 30
	// slowestDisplay is a frame at 30 Hz, with a tenth to spare.
	slowestDisplay = time.Second / 30 * 11 / 10
	// Smooth runs before high quality is tried again. Each failure doubles them.
	leastPatience, mostPatience = 10, 320
)

// autoQuality chooses between high and low effects by the time that frames take.
// The zero value is high.
//
// A display of 30 Hz, and one of 60 that misses every other frame, give the same
// times. So it steps down to find out: if that gains nothing, the pace is the display's.
type autoQuality struct {
	low bool

	frames   []time.Duration // of this run
	slowAt   time.Duration   // the pace that it last stepped down from
	halfRate bool            // the display has been found to be of 30 Hz
	smooth   int             // runs in a row, at low quality
	patience int
}

// frame takes the time since the last frame.
func (q *autoQuality) frame(took time.Duration) {
	if q.frames = append(q.frames, took); len(q.frames) < qualityRun {
		return
	}
	// Quartiles, since one long stall is no reason to change anything.
	slices.Sort(q.frames)
	q.judge(q.frames[qualityRun/4], q.frames[qualityRun*3/4])
	q.frames = q.frames[:0]
}

// judge takes the time of a run's quicker frames, and that of its slower ones.
func (q *autoQuality) judge(quick, slow time.Duration) {
	limit := lateAfter
	if q.halfRate = q.halfRate && quick > lateAfter; q.halfRate {
		limit = slowestDisplay
	}
	switch {
	case !q.low:
		if quick > limit {
			q.low, q.slowAt, q.smooth = true, quick, 0
			q.patience = min(max(2*q.patience, leastPatience), mostPatience)
		}
	case !q.halfRate && quick > lateAfter && slow <= slowestDisplay:
		// High is tried again at once if it was as quick, and otherwise in its turn.
		q.halfRate, q.low = true, q.slowAt > slowestDisplay
	case slow > limit:
		q.smooth = 0
	default:
		q.smooth++
		q.low = q.smooth < q.patience
	}
}
