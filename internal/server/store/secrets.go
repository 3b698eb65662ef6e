package store

import (
	"crypto/rand"
	"crypto/sha256"
	"strings"

	"github.com/arcade/arcade/internal/api"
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

func hashOfCode(typed string) []byte { return HashOf(api.TidyCode(typed)) }
