package compat

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	module = "github.com/arcade/arcade"
	root   = "../.."
	// release2 has files that the second release wrote, of each kind that was new in it.
	release2 = "testdata/release-2"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	check(t, err)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// eachRelease runs a test on the lines of a file of each release. The test is named after the release.
func eachRelease(t *testing.T, name string, test func(t *testing.T, lines []string)) {
	releases, err := os.ReadDir("testdata")
	check(t, err)
	for _, release := range releases {
		t.Run(release.Name(), func(t *testing.T) { test(t, readLines(t, filepath.Join("testdata", release.Name(), name))) })
	}
}

// readLines leaves out blanks and comments.
func readLines(t *testing.T, name string) []string {
	t.Helper()
	return slices.DeleteFunc(strings.Split(readFile(t, name), "\n"), func(line string) bool { return line == "" || line[0] == '#' })
}

// goTool runs the go command on the module. It first lists the module's folders,
// since go test reuses a pass unless a file that the test itself saw has changed.
func goTool(t *testing.T, args ...string) string {
	t.Helper()
	run := func(args ...string) string {
		var messages strings.Builder
		cmd := exec.CommandContext(t.Context(), "go", args...)
		cmd.Dir, cmd.Stderr = root, &messages
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("go %s: %v\n%s", args[0], err, &messages)
		}
		return string(out)
	}
	for dir := range strings.Lines(run("list", "-f", "{{.Dir}}", "./...")) {
		_, err := os.ReadDir(strings.TrimSpace(dir))
		check(t, err)
	}
	return run(args...)
}

// lacks returns where the JSON text got differs from want. Objects may have gained fields.
func lacks(t *testing.T, got, want string) []string {
	t.Helper()
	parse := func(text string) (value any) {
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		if err := decoder.Decode(&value); err != nil {
			t.Fatalf("%v in %.200q", err, text)
		}
		return value
	}
	return differences("", parse(got), parse(want))
}

// expectFields fails unless a value's JSON has all that want has.
func expectFields(t *testing.T, what string, value any, want string) {
	t.Helper()
	got, err := json.Marshal(value)
	check(t, err)
	for _, fault := range lacks(t, string(got), want) {
		t.Errorf("%s: %s", what, fault)
	}
}

func differences(path string, got, want any) (faults []string) {
	switch want := want.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok {
			for _, key := range slices.Sorted(maps.Keys(want)) {
				faults = append(faults, differences(path+"."+key, got[key], want[key])...)
			}
			return faults
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(want) {
			for i := range want {
				faults = append(faults, differences(fmt.Sprintf("%s[%d]", path, i), got[i], want[i])...)
			}
			return faults
		}
	case string:
		if got, ok := got.(string); ok && matches(got, want) {
			return nil
		}
		if _, ok := got.(json.Number); ok && want == "NUMBER" {
			return nil
		}
	default:
		if got == want {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s is %#v, want %#v", path, got, want)}
}

// matches reports whether a text is as a pattern, in which * stands for anything.
func matches(text, pattern string) bool {
	return regexp.MustCompile("(?s)^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") + "$").MatchString(text)
}

func TestJSONMayOnlyGainFields(t *testing.T) {
	const want = `{"a":[{"b":1}],"on":false,"path":"*.replay","time":"NUMBER"}`
	for _, change := range []struct{ old, new, fault string }{
		{`"b":1`, `"b":1,"c":2`, ""},
		{`"b":1`, `"B":1`, ".a[0].b"},
		{`"b":1`, `"b":"1"`, ".a[0].b"},
		{`"b":1`, `"b":2`, ".a[0].b"},
		{`{"b":1}`, `{"b":1},{"b":1}`, ".a"},
		{`"on":false,`, ``, ".on"},
		{`.replay`, `.tape`, ".path"},
		{`7`, `"7 ns"`, ".time"},
	} {
		got := strings.Replace(`{"a":[{"b":1}],"on":false,"path":"x.replay","time":7}`, change.old, change.new, 1)
		if at, _, _ := strings.Cut(strings.Join(lacks(t, got, want), ""), " "); at != change.fault {
			t.Errorf("%s: the fault is at %q, want %q", got, at, change.fault)
		}
	}
}

func TestReleasedTasksExist(t *testing.T) {
	_, tasks, _ := strings.Cut(readFile(t, filepath.Join(root, "Taskfile.yml")), "\ntasks:")
	eachRelease(t, "tasks.txt", func(t *testing.T, names []string) {
		for _, name := range names {
			if !strings.Contains(tasks, "\n  "+name+":") {
				t.Errorf("task %s is gone", name)
			}
		}
	})
}
