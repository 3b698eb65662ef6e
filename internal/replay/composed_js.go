package replay

import "syscall/js"

var normalize = js.Global().Get("String").Get("prototype").Get("normalize")

// composed returns text with its accents joined to their letters (Unicode's NFC).
// The browser does it, so that Go's tables need not be downloaded.
func composed(text string) string { return normalize.Call("call", text, "NFC").String() }
