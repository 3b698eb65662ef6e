package storage

// Refusing returns an empty store that refuses every change, for a system that has
// nowhere to keep files.
func Refusing(why error) Store { return refusing{new(Memory), why} }

type refusing struct {
	*Memory
	why error
}

func (r refusing) Write(string, []byte) error { return r.why }
func (r refusing) Lock() (func(), error)      { return nil, r.why }
