package route

// Logbook is a game's past runs, figures and finds.
type Logbook struct{ Game string }

func (Logbook) route() {}
