//go:build !js

package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"
	"time"
)

// job is work that leaves files behind, however it ends.
type job struct {
	work    func() error
	input   io.Reader // what the work reads, if anything
	outputs []output
	// worthKeeping reports whether work that was cut short did enough to replace the old files.
	worthKeeping func(cause error) bool
}

var errInterrupted = errors.New("interrupted")

func (j job) run(con console) error {
	j.outputs = slices.DeleteFunc(j.outputs, func(o output) bool { return o.name == "" })
	if len(j.outputs) == 0 {
		return j.work()
	}
	if err := checkOutputs(j.outputs, j.input); err != nil {
		return err
	}
	var once sync.Once
	saved := true
	save := func(cause error) { once.Do(func() { saved = j.save(con, cause) }) }
	release := holdSignals(func() { save(errInterrupted) })
	err := j.work()
	save(err)
	release()
	if errors.Is(err, syscall.EPIPE) {
		_, _ = fmt.Fprintln(con.out) // which now ends the program by SIGPIPE, as a pipeline expects
	}
	if err == nil && !saved {
		return errReported
	}
	return err
}

// save writes the files, and reports whether none failed. cause is what cut the work short, if anything did.
func (j job) save(con console, cause error) (ok bool) {
	if cause != nil && !j.worthKeeping(cause) {
		return true
	}
	ok = true
	for _, o := range j.outputs {
		if err := writeOutput(o.name, o.data()); err != nil {
			con.tell(o.flag + ": " + err.Error())
			ok = false
		} else if cause != nil {
			con.tell("stopped early; " + o.name + " holds all up to there")
		}
	}
	return ok
}

// holdSignals makes a signal that would end the program wait for last, which
// runs beside the work, since that may be stuck on a pipe. Until release, a
// closed standard output is only an error.
func holdSignals(last func()) (release func()) {
	ending, closed, handled := make(chan os.Signal, 1), make(chan os.Signal, 1), make(chan struct{})
	signal.Notify(closed, syscall.SIGPIPE)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(ending, s)
		}
	}
	go func() {
		defer close(handled)
		if s, ok := <-ending; ok {
			// Some programs send a signal twice at once. A later one is from someone who will not wait.
			time.AfterFunc(time.Second, func() { signal.Stop(ending) })
			last()
			signal.Stop(ending)
			raise(s.(syscall.Signal))
		}
	}()
	return func() {
		signal.Stop(closed)
		signal.Stop(ending)
		close(ending)
		<-handled
	}
}

// raise ends the program by a signal, which is how a shell knows to stop its loop
// too. Windows cannot send one, and gets the status that a shell would show.
func raise(s syscall.Signal) {
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(s) == nil {
		time.Sleep(time.Second) // it may arrive on another thread
	}
	os.Exit(128 + int(s))
}
