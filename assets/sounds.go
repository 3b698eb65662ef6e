package assets

import (
	"embed"
	"sync"

	"github.com/arcade/arcade/internal/synth"
)

//go:embed sounds/*.txt music/*.txt
var soundFiles embed.FS

var soundLibrary = sync.OnceValue(func() *synth.Library {
	library, err := synth.Load(soundFiles)
	if err != nil {
		panic("assets: " + err.Error())
	}
	return library
})

// Sounds returns every sound, loop and tune, parsed on the first call.
// It panics if an embedded recipe is broken.
func Sounds() *synth.Library { return soundLibrary() }
