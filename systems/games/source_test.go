package games

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/systems/games/hail"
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

// tiers is the order in which imports run: down the list, never up. A package is in
// the first tier that names it, or else in the first whose pattern matches. Those
// that share a tier ending in * may not import each other: the screens, the games'
// looks and the games' rules.
var tiers = []string{
	"cmd/*", "cmd/internal/*", "internal/release", "internal/server/servertest", "docs/...",
	"scenes", "scenes/internal/*", "scenes/internal/route", "scenes/internal/keeper", "scenes/internal/kit", "scenes/internal/manager",
	"scenes/card", "scenes/internal/card", "scenes/looks", "scenes/looks/internal/*", "scenes/looks/internal/stage", "scenes/internal/lore", "scenes/internal/spread", "scenes/internal/race", "scenes/internal/atlas",
	"systems/render", "systems/games", "systems/games/*", "systems/...", "archetypes", "components", "assets", "internal/...",
}

// tierOf returns -1 for a package that is outside the layout.
func tierOf(name string) int {
	if i := slices.Index(tiers, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(tiers, func(tier string) bool {
		folder, all := strings.CutSuffix(tier, "/...")
		return tier == path.Dir(name)+"/*" || all && strings.HasPrefix(name+"/", folder+"/")
	})
}

// mayShow matches the packages that may reach Ebitengine or oto.
var mayShow = regexp.MustCompile(`^(cmd/(arcade|arcade-server|shots)|docs/|scenes|systems/render|internal/(controls|speaker|ui))`)

func TestImportsRunDownAndOnlyPresentationReachesEbitengine(t *testing.T) {
	t.Parallel()
	listed := goTool(t, nil, "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, module+"...")
	rig.Within(t, "packages", strings.Count(listed, module+"systems "), 3, 999)
	for line := range strings.Lines(listed) {
		paths := strings.Fields(line)
		name, ours := strings.CutPrefix(paths[0], module)
		if !ours {
			continue // a download notice
		}
		tier := tierOf(name)
		if tier < 0 {
			t.Fatalf("%s is outside the layout", name)
		}
		for _, dep := range paths[1:] {
			switch dep, ours := strings.CutPrefix(dep, module); {
			case ours && tierOf(dep) < tier:
				t.Errorf("%s imports %s, which is above it", name, dep)
			case ours && tierOf(dep) == tier && strings.HasSuffix(tiers[tier], "*"):
				t.Errorf("%s imports %s, which is beside it", name, dep)
			case (strings.HasSuffix(dep, "/ebiten/v2") || strings.HasSuffix(dep, "/oto/v3")) && !mayShow.MatchString(name):
				t.Errorf("%s reaches %s", name, dep)
			}
		}
	}
}

func TestTheGameLinksNoneOfTheServersLibraries(t *testing.T) {
	t.Parallel()
	servers := regexp.MustCompile(`(?m)^.*(arcade/internal/server|modernc\.org/sqlite|jackc/pgx|pressly/goose|riverqueue|prometheus|database/sql$)`)
	rig.Within(t, "the server's packages", len(servers.FindAllString(goTool(t, nil, "list", "-deps", module+"cmd/arcade-server"), -1)), 6, 999)
	for _, env := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		for _, linked := range servers.FindAllString(goTool(t, env, "list", "-deps", module+"cmd/arcade"), -1) {
			t.Errorf("with %q, the game links %s", env, linked)
		}
	}
}

func TestTheSimulationHasNoFusedMultiplyAdd(t *testing.T) {
	slow.Only(t)
	t.Parallel()
	var packages []string
	for name := range strings.FieldsSeq(goTool(t, nil, "list", "-deps", ".")) {
		if strings.HasPrefix(name, module) {
			packages = append(packages, name)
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

func TestNoSourceNeedsAnInliningMark(t *testing.T) {
	t.Parallel()
	source, mark, read := os.DirFS("../.."), regexp.MustCompile(`(?m)^//go:noinline`), 0
	err := fs.WalkDir(source, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") {
			return err
		}
		text, err := fs.ReadFile(source, name)
		if read++; mark.Match(text) {
			t.Errorf("%s has an inlining mark; see sim.System", name)
		}
		return err
	})
	rig.Equal(t, "error", err, nil)
	rig.Within(t, "files read", read, 100, 9999)
}

func TestEverySystemIsANamedFunctionOrMethod(t *testing.T) {
	t.Parallel()
	literal := regexp.MustCompile(`\.func\d`)
	for _, game := range append(All(), hail.Classic()) {
		for _, s := range game.Systems() {
			if name := runtime.FuncForPC(reflect.ValueOf(s.Run).Pointer()).Name(); literal.MatchString(name) {
				t.Errorf("%s/%s: %s is the literal %s; see sim.System", game.ID, game.Mode, s.Name, name)
			}
		}
	}
}
