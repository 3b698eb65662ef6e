package store

import "testing"

func FuzzParsePlace(f *testing.F) {
	f.Add("1200_-1798200000000000_abcd2345efgh")
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := parsePlace(text); err == nil && text != "" && p.String() != text {
			t.Errorf("%q is read as %v", text, p)
		}
	})
}
