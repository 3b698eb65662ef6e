package assets

import "embed"

// Web is the page round the browser build, in a folder named web. Package
// release fills in its templates.
//
//go:embed web
var Web embed.FS
