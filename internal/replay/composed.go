//go:build !js

package replay

import "golang.org/x/text/unicode/norm"

// composed returns text with its accents joined to their letters (Unicode's NFC).
func composed(text string) string { return norm.NFC.String(text) }
