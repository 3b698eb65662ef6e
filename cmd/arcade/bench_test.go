//go:build !js

package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestBenchPrintsTheLineOfTheSpecification(t *testing.T) {
	t.Parallel()
	profile := filepath.Join(t.TempDir(), "cpu.prof")
	var out, messages strings.Builder
	status := console{out: &out, err: &messages}.run(
		[]string{"bench", "Swarm", "--n", "1000", "--ticks", "2000", "--cpuprofile", profile})
	if status != 0 || messages.Len() > 0 {
		t.Fatalf("status %d: %s", status, &messages)
	}
	if want := `{"impl":"arcade","n":1000,"ticks":2000,"hits":10638,"ns_per_tick":`; !strings.HasPrefix(out.String(), want) {
		t.Errorf("printed %s", &out)
	}
	var timing struct {
		PerTick int64 `json:"ns_per_tick"`
	}
	if err := json.Unmarshal([]byte(out.String()), &timing); err != nil || timing.PerTick <= 0 {
		t.Errorf("a tick took %d ns: %v", timing.PerTick, err)
	}
	if info, err := os.Stat(profile); err != nil || info.Size() == 0 {
		t.Errorf("no profile: %v", err)
	}
}

func TestBenchRefusesWrongUsageAndNamesTheChoices(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"bench":                   "arcade bench swarm",
		"bench asteroids":         "choose swarm",
		"bench swarm --n 9":       "from 10 to 1000000",
		"bench swarm --n 1000001": "from 10 to 1000000",
		"bench swarm --n many":    "from 10 to 1000000",
		"bench swarm --ticks 0":   "from 1 to",
	} {
		var out, messages strings.Builder
		status := console{out: &out, err: &messages}.run(strings.Fields(line))
		if status != 2 || out.Len() > 0 || !strings.Contains(messages.String(), want) {
			t.Errorf("%s: status %d, output %q, message %q", line, status, &out, &messages)
		}
	}
}
