package scenes

import (
	"encoding/json"
	"os"
	"testing"
)

func TestAReleasedPlacementIsReadWhole(t *testing.T) {
	data, err := os.ReadFile("../internal/compat/testdata/release-2/profile/" + placementName)
	var got placement
	if err == nil {
		err = json.Unmarshal(data, &got)
	}
	if want := (placement{Monitor: "DP-1", X: 40, Y: 30, W: 1280, H: 720, Maximized: true}); err != nil || got != want {
		t.Errorf("got %+v, want %+v: %v", got, want, err)
	}
}
