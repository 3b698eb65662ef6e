package main

import (
	"syscall/js"
	"time"
)

// stopwatch times work by the processor time of the page's thread. A page cannot
// read that, so it leaves marks in Chromium's trace, and docs/frames/chromium.js reads them.
type stopwatch struct{}

// time also counts all that Go does before it gives the thread back, such as
// saving and collecting garbage, since the next frame waits for that too.
func (stopwatch) time(work func()) {
	console.Call("timeStamp", "frame")
	work()
	await(js.Global().Get("Promise").Call("resolve"))
	console.Call("timeStamp", "frame")
}

func (stopwatch) laps() []time.Duration {
	microseconds := await(js.Global().Call("readLaps"))
	times := make([]time.Duration, microseconds.Length())
	for i := range times {
		times[i] = time.Duration(microseconds.Index(i).Int()) * time.Microsecond
	}
	return times
}

var (
	console = js.Global().Get("console")
	answers = make(chan js.Value, 1)
	answer  = js.FuncOf(func(_ js.Value, args []js.Value) any {
		answers <- args[0]
		return nil
	})
)

func await(promise js.Value) js.Value {
	promise.Call("then", answer)
	return <-answers
}
