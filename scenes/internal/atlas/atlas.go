// Package atlas packs the arcade's sprites once, for the screens and the cards alike.
package atlas

import (
	"sync"

	"github.com/arcade/arcade/assets"
	"github.com/arcade/arcade/internal/ui"
)

var packed = sync.OnceValue(func() *ui.Atlas { return ui.NewAtlas(assets.Sprites()) })

// NewCanvas returns a canvas that has every sprite. Any goroutine may call it.
func NewCanvas() *ui.Canvas { return ui.NewCanvas(packed()) }
