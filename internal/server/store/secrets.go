package store

import (
	"crypto/rand"
	"crypto/sha256"
	"strings"
	"unicode"
)

// These lengths are in the characters of [rand.Text], A to Z and 2 to 7, which hold five bits each.
const (
	idLength   = 12
	codeLength = 10
)

func newID() string { return strings.ToLower(rand.Text()[:idLength]) }

func newCode() string {
	code := rand.Text()[:codeLength]
	return code[:codeLength/2] + "-" + code[codeLength/2:]
}

// HashOf is all that is kept of a secret. Secrets are random, so they need no salt or stretching.
func HashOf(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

// lookalikes turns the digits that no code has into the letters that they were taken for.
var lookalikes = strings.NewReplacer("0", "O", "1", "I", "8", "B")

// hashOfCode ignores case, spaces and dashes.
func hashOfCode(typed string) []byte {
	groups := strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) })
	return HashOf(lookalikes.Replace(strings.ToUpper(strings.Join(groups, ""))))
}
