package replay

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/internal/words"
)

// checkKeys reads a value of valid JSON that has been decoded into a type, and
// refuses the keys that readers would disagree on: [json.Unmarshal] takes a key in
// any letter case, and the last of several. Keys that the type lacks may come from
// a newer version, and pass.
func checkKeys(tokens *json.Decoder, into reflect.Type) error {
	for into.Kind() == reflect.Pointer || into.Kind() == reflect.Slice {
		into = into.Elem()
	}
	open, err := tokens.Token()
	if _, nested := open.(json.Delim); !nested {
		return err
	}
	var seen []string
	for tokens.More() {
		inner := into
		if open == json.Delim('{') {
			token, _ := tokens.Token()
			key, _ := token.(string)
			if slices.ContainsFunc(seen, func(other string) bool { return strings.EqualFold(other, key) }) {
				return words.New("damage.key-twice", "key", fmt.Sprintf("%.32q", key))
			}
			seen = append(seen, key)
			var spelling string
			if spelling, inner = fieldOf(into, key); spelling != key {
				return words.New("damage.key-case", "key", strconv.Quote(key), "spelling", strconv.Quote(spelling))
			}
		}
		if err := checkKeys(tokens, inner); err != nil {
			return err
		}
	}
	_, err = tokens.Token()
	return err
}

// fieldOf returns the right spelling and the type of the field that a key fills.
// A key that fills none is right as it is.
func fieldOf(t reflect.Type, key string) (string, reflect.Type) {
	if t.Kind() == reflect.Struct {
		for _, field := range reflect.VisibleFields(t) {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && strings.EqualFold(name, key) {
				return name, field.Type
			}
		}
	}
	return key, reflect.TypeFor[struct{}]()
}
