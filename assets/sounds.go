package assets

import (
	"embed"
	"sync"

	"github.com/arcade/arcade/internal/synth"
)

//go:embed sounds/*.txt music/*.txt
var soundFiles embed.FS

// Sounds returns every sound, loop and tune.
var Sounds = sync.OnceValue(func() *synth.Library { return must(synth.Open(soundFiles)) })
