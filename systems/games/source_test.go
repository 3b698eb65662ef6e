package games

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/systems/internal/rig"
)

const module = "github.com/arcade/arcade/"

func goTool(t *testing.T, env []string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Env = append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, out)
	}
	return string(out)
}

// tiers is the order in which imports run: down the list, never up.
var tiers = []string{"cmd/", "internal/release", "docs/", "scenes", "systems/render", "systems/games", "systems", "archetypes", "components", "assets", "internal/"}

// mayShow matches the packages that may reach Ebitengine or oto.
var mayShow = regexp.MustCompile(`^(cmd/(arcade|shots)|docs/|scenes|systems/render|internal/(controls|speaker|ui))`)

func TestImportsRunDownAndOnlyPresentationReachesEbitengine(t *testing.T) {
	tierOf := func(path string) int {
		return slices.IndexFunc(tiers, func(tier string) bool { return strings.HasPrefix(path, module+tier) })
	}
	listed := goTool(t, nil, "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, module+"...")
	rig.Within(t, "packages", strings.Count(listed, module+"systems "), 3, 999)
	for line := range strings.Lines(listed) {
		paths := strings.Fields(line)
		name := strings.TrimPrefix(paths[0], module)
		if !strings.HasPrefix(paths[0], module) {
			continue // a download notice
		}
		if tierOf(paths[0]) < 0 {
			t.Errorf("%s is outside the layout", name)
		}
		for _, dep := range paths[1:] {
			if tier := tierOf(dep); tier >= 0 && tier < tierOf(paths[0]) {
				t.Errorf("%s imports %s, which is above it", name, dep)
			}
			if (strings.HasSuffix(dep, "/ebiten/v2") || strings.HasSuffix(dep, "/oto/v3")) && !mayShow.MatchString(name) {
				t.Errorf("%s reaches %s", name, dep)
			}
		}
	}
}

func TestTheSimulationHasNoFusedMultiplyAdd(t *testing.T) {
	var packages []string
	for path := range strings.FieldsSeq(goTool(t, nil, "list", "-deps", ".")) {
		if strings.HasPrefix(path, module) {
			packages = append(packages, path)
		}
	}
	assembly := goTool(t, []string{"GOOS=linux", "GOARCH=arm64"}, append([]string{"build", "-gcflags=-S"}, packages...)...)
	if !strings.Contains(assembly, "FMULD") {
		t.Fatal("the compiler printed no arm64 assembly")
	}
	for _, line := range regexp.MustCompile(`\(\S+\)\s+FN?M(ADD|SUB)[DS]\b`).FindAllString(assembly, -1) {
		t.Errorf("%s: multiply through geom.Mul", line)
	}
}
