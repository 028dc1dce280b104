package cmd_test

import (
	"io"
	"os"
	"strings"
	"testing"

	"colony/app/internal/cli"
	"colony/app/internal/user/store"
)

func TestANewGameInTheTerminalLeavesTheOthers(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	typeInto(t, "play --players 2", "0,0")
	typeInto(t, "play --players 3", "0,0")
	if _, output := typeInto(t, "play --players 4"); strings.Contains(output, "is saved") {
		t.Errorf("an empty game is said to be saved:\n%s", output)
	}
	_, output := typeInto(t, "play --list")
	expectInOrder(t, output, "1  ", "Players: 3", "2  ", "Players: 2")
	if strings.Count(output, "\n") != 2 {
		t.Errorf("the list is\n%s", output)
	}
	_, output = typeInto(t, "play --game 2", "2,0")
	expectInOrder(t, output, "Tiles left: 15 in all, 8 for B")
	_, output = typeInto(t, "play --continue")
	expectInOrder(t, output, "Tiles left: 14 in all, 7 for A")
}

// meanwhile is an empty input that does something when it is reached.
type meanwhile func()

func (f meanwhile) Read([]byte) (int, error) {
	f()
	return 0, io.EOF
}

func TestTwoTerminalsOnOneGameKeepBothAndNeedNoQuitting(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	typeInto(t, "play --players 2", "0,0")
	var first, second string
	cli.Run(t.Context(), []string{"play", "--continue"}, cli.Host{Out: io.Discard, Err: io.Discard, In: io.MultiReader(
		meanwhile(func() { typeInto(t, "play --continue", "1,0+2,0+1,1+2,1", "3,0+4,0+3,1+4,1") }),
		strings.NewReader("-3,0+-2,0+-3,1+-2,1\n"),
		meanwhile(func() {
			_, first = typeInto(t, "play --game 1")
			_, second = typeInto(t, "play --game 2")
		}),
	)})
	expectInOrder(t, first+second, "Tiles left: 14", "Tiles left: 13")
}

func TestSaveAsksBeforeItReplacesAnotherFile(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	typeInto(t, "play --players 3", "0,0", "save other.colony")
	if err := os.WriteFile("notes.txt", []byte("milk"), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"notes.txt", "other.colony"} {
		before, _ := os.ReadFile(name)
		for _, answer := range []string{"no", "", "yes"} {
			typeInto(t, "play --players 2", "0,0", "save "+name, answer)
			if after, _ := os.ReadFile(name); (string(after) != string(before)) != (answer == "yes") {
				t.Errorf("after %q, %s holds %q", answer, name, after)
			}
		}
	}
	if _, output := typeInto(t, "play notes.txt", "2,0", "save notes.txt", "undo", "3,0",
		"save notes.txt"); strings.Count(output, "Saved") != 2 {
		t.Errorf("a game is not simply saved over its own file:\n%s", output)
	}
}

func TestTheTerminalSaysWhenItCannotSave(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	if err := store.UserFolder().Write("shelf", nil); err != nil { // a file is in the folder's way
		t.Fatal(err)
	}
	code, output := typeInto(t, "play --players 2", "0,0", "2,0")
	expectInOrder(t, output, "not being saved", "Tiles left: 14", "was not saved")
	if code != cli.ExitBadInput || strings.Count(output, "not being") != 1 {
		t.Errorf("exit code %d after\n%s", code, output)
	}
	if code, output := typeInto(t, "play --players 2", "0,0", "save elsewhere.colony"); code != cli.ExitOK {
		t.Errorf("exit code %d after\n%s", code, output)
	}
}

func TestTheTerminalStartsAtLevel8AndOffersAnEasierOne(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	typeInto(t, "play --time 1ms", "0,0")
	_, output := typeInto(t, "play --list")
	expectInOrder(t, output, "Level 8")
	for _, seed := range []string{"1", "2", "3"} {
		lost := "colony game 1\nrules tiles=1 stack=4\nseed " + seed +
			"\nmoves\n0,0+1,0+0,1+1,1\n2,0+3,0+2,1+3,1\n@0,0\n@1,0\n0,0>0,1:1\n1,0>1,1:1\nend\n"
		if err := os.WriteFile("lost.colony", []byte(lost), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, output := typeInto(t, "play lost.colony"); strings.Contains(output, "--level 6") != (seed == "3") {
			t.Errorf("after loss %s:\n%s", seed, output)
		}
	}
}
