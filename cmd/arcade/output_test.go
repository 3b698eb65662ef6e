//go:build !js

package main

import (
	"os"
	"strings"
	"testing"
)

var outputFlags = []string{"--record", "--cpuprofile"}

func filesHere(t *testing.T) string {
	entries, err := os.ReadDir(".")
	check(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return strings.Join(names, " ")
}

func TestATypoKeepsTheTicksBeforeIt(t *testing.T) {
	newHome(t)
	good := strings.Repeat("left fire\n", 500)
	writeFile(t, "a.replay", strings.Repeat("a longer file", 1000))
	arcadeReading(good+"jump\n", "sim towers --input - --record a.replay").ends(t, 1, "a.replay holds all up to there", "line 501")
	equal(t, "the replay", arcade("verify a.replay").ends(t, 0), arcadeReading(good, "sim towers --input -").out)
}

func TestACommandThatFailsAsItStartsLeavesTheFilesAlone(t *testing.T) {
	newHome(t)
	writeFile(t, "old", "good")
	for line, status := range map[string]int{
		"sim towers --input - --record": 1, "sim towers --input - --cpuprofile": 1, "sim towers --input absent --cpuprofile": 1,
		"sim pong --cpuprofile": 2, "play pong --cpuprofile": 2, "bench pong --cpuprofile": 2,
	} {
		for _, file := range []string{" old", " new"} {
			arcadeReading("jump\n", line+file).ends(t, status, "arcade: ")
		}
		equal(t, line+" left", filesHere(t)+": "+readFile(t, "old"), "old: good")
	}
}

func TestABadPathIsFoundBeforeTheRun(t *testing.T) {
	newHome(t)
	for _, flag := range outputFlags {
		for _, name := range []string{"nowhere/a", "."} {
			equal(t, "printed", arcade("sim towers --ticks 1 --trace "+flag+" "+name).ends(t, 1, name), "")
		}
	}
}

func TestNoOutputReplacesTheInputOrTheOtherOutput(t *testing.T) {
	newHome(t)
	writeFile(t, "script", "up\n")
	check(t, os.Link("script", "twin"))
	for _, flag := range outputFlags {
		for _, name := range []string{"script", "./script", "twin"} {
			arcade("sim towers --input script "+flag+" "+name).ends(t, 2, "both --input and "+flag)
		}
		script, err := os.Open("script")
		check(t, err)
		cmd := process(t, "sim towers --input - "+flag+" script")
		cmd.Stdin = script
		said, _ := cmd.CombinedOutput()
		holds(t, string(said), "both --input and "+flag)
		check(t, script.Close())
	}
	arcade("sim towers --ticks 1 --record new --cpuprofile ./new").ends(t, 2, "both --record and --cpuprofile")
	equal(t, "left", filesHere(t)+": "+readFile(t, "script"), "script twin: up\n")
	arcade("sim towers --input "+os.DevNull+" --record "+os.DevNull+" --cpuprofile "+os.DevNull).ends(t, 0)
}
