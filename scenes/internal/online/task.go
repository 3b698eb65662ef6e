// Package online is the screens of a server: its boards, and who the player is there.
// No frame waits for the network: each call is a task, whose outcome a later tick takes in.
package online

import "context"

// Work runs beside the game, and returns what is then to be done on the game's own goroutine.
type Work func(context.Context) (then func())

// task is work under way. The zero value has none.
type task struct {
	done chan func()
	stop func()
}

// start begins some work, in place of any other.
func (t *task) start(work Work) {
	t.cancel()
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan func(), 1)
	t.done, t.stop = done, stop
	go func() { done <- work(ctx) }()
}

func (t *task) cancel() {
	if t.busy() {
		t.stop()
		*t = task{}
	}
}

func (t *task) busy() bool { return t.done != nil }

// outcome returns what is to be done, once, or nil while there is nothing. The work's context lasts until that is done.
func (t *task) outcome() func() {
	select {
	case then := <-t.done:
		stop := t.stop
		*t = task{}
		return func() {
			defer stop()
			then()
		}
	default:
		return nil
	}
}
