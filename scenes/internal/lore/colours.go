package lore

import "github.com/arcade/arcade/internal/ui"

// The colours that mean the same in every look and on every screen.
var (
	// Evolved is that of an evolution.
	Evolved = ui.RGB(0xff7ad8)
	// Ghostly is that of a rival. No player or hazard has it.
	Ghostly = ui.RGB(0xb8a8ff)
)
