package profile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
)

// document is one JSON file, with the changes to it that are still to be stored.
type document[File any] struct {
	p    *Profile
	name string
	// take makes what it can of a file's fields, which are nil if there are none.
	take func(fields) (File, error)
	// first stores what the file refers to, whatever becomes of the file. write stores
	// the file, and done is called when no change to it is pending.
	first func(file *File, lockErr error)
	write func(*File) error
	done  func()

	pending []func(*File)
	known   []byte // the file as it was last seen, to show while it cannot be read
	shown   File   // the same, with the pending changes
}

func newDocument[File any](p *Profile, name string, blank File, take func(fields) (File, error)) document[File] {
	return document[File]{
		p: p, name: name, take: take, known: marshal(blank),
		first: func(*File, error) {}, done: func() {},
		write: func(file *File) error { return p.writeJSON(name, marshal(file)) },
	}
}

// read returns the file as it now is, with the pending changes.
func (d *document[File]) read() File {
	d.p.wait()
	d.sync()
	d.p.report()
	return d.shown
}

// change returns the file with one more change, and stores all that it can.
func (d *document[File]) change(change func(*File)) File {
	d.p.wait()
	d.pending = append(d.pending, change)
	d.p.Flush()
	return d.shown
}

func (d *document[File]) retry() {
	if len(d.pending) > 0 || d.p.faults[d.name] != nil {
		d.sync()
	}
}

// sync reads the file. It takes the lock only if there is something to change or
// to mend, so a read-only folder will do.
func (d *document[File]) sync() {
	if len(d.pending) == 0 {
		if err := d.load(); !isFlaw(err) {
			d.p.faults[d.name] = err
			return
		}
	}
	d.commit()
}

func (d *document[File]) commit() {
	unlock, lockErr := d.p.store.Lock()
	if lockErr == nil {
		defer unlock()
	}
	d.p.faults[d.name] = d.update(lockErr)
}

// update makes the pending changes to the file as it now is, and stores it. It
// shows them even if it has no lock, and so can store nothing.
func (d *document[File]) update(lockErr error) error {
	err := d.load()
	flawed := isFlaw(err)
	if errors.Is(err, fs.ErrNotExist) { // a flaw with nothing to set aside
		err = nil
	} else if flawed {
		why := err
		if err = lockErr; err == nil {
			err = d.p.setAside(d.name, why)
		}
		if err != nil {
			d.p.tellKept(d.name, why)
		}
	}
	for _, change := range d.pending {
		change(&d.shown)
	}
	d.first(&d.shown, lockErr)
	if err != nil {
		return err
	}
	if flawed || !bytes.Equal(marshal(d.shown), d.known) {
		if lockErr != nil {
			return lockErr
		}
		if err := d.write(&d.shown); err != nil {
			return err
		}
	}
	d.pending, d.known = nil, marshal(d.shown)
	d.done()
	return nil
}

// load shows the file. After a flaw that is what can be made of it, and after any
// other error the file as it was last seen.
func (d *document[File]) load() error {
	f, err := d.p.readFields(d.name)
	if !isFailure(err) {
		file, wrong := d.take(f)
		if !isFailure(wrong) {
			d.shown, d.known = file, marshal(file)
			return cmp.Or(err, wrong)
		}
		err = wrong
	}
	d.shown = *new(File)
	_ = json.Unmarshal(d.known, &d.shown) // marshal made it
	return err
}

func marshal[File any](file File) []byte {
	data, _ := json.MarshalIndent(file, "", "  ") // plain fields cannot fail
	return append(data, '\n')
}
