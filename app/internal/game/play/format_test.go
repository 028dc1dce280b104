package play

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"colony/app/internal/user/config"
	"colony/core/split"
)

func version1(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile("testdata/version1.colony")
	check(t, err)
	return config.UnixLines(string(data))
}

func TestAGameOfVersion1OpensWithItsVariant(t *testing.T) {
	game, err := Parse("old", []byte(version1(t)))
	check(t, err)
	const want = "players 2 turn 1 left 0 cells 0,0 1,0 0,1 1,1 2,0 3,0 2,1 3,1 stacks 0,0:1:4 0,1:2:2 3,0:1:4 3,1:2:6"
	if game.Position().String() != want || !game.CanRedo() || !game.Helped ||
		game.Opponent != (config.Opponent{Level: 3, Personality: "hunter"}) {
		t.Errorf("opened as %s with %+v", game.Position(), game.Setup)
	}
	odd, _ := split.ParseMove("0,0>2,0:1")
	if err := game.Play(odd); !errors.Is(err, split.ErrVariant) {
		t.Errorf("an odd split gave %v", err)
	}
}

func TestGamesSurviveSaving(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		game := newGame(t, fmt.Sprintf("players=%d tiles=%d slide=any", 2+random.IntN(3), 1+random.IntN(4)))
		game.Opponent.Script = "C:\\my \"scripts\"\nend\n.lua"
		playAtRandom(t, game, random, random.IntN(50))
		for range random.IntN(3) {
			game.Undo()
		}
		read, err := Parse("game", []byte(game.Text()))
		check(t, err)
		if read.Setup != game.Setup || read.Text() != game.Text() ||
			read.Position().String() != game.Position().String() {
			t.Fatalf("saved\n%sand read\n%s", game.Text(), read.Text())
		}
	}
}

func TestAGameReadsTheSameHoweverItWasSavedOrPasted(t *testing.T) {
	clean := version1(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	check(t, err)
	for name, text := range map[string]string{
		"BOM":              "\ufeff" + clean,
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"no-break spaces":  strings.ReplaceAll(clean, " ", "\u00a0"),
		"UTF-16":           utf16,
		"no last line end": strings.TrimSpace(clean),
		"indented":         "\n\n  " + strings.ReplaceAll(clean, "\n", "\n\n\t"),
		"commented":        "# Sunday's game\n" + clean + "# the end\n",
		"typed": strings.NewReplacer("colony game", "Colony  Game", "level 3", "Level\t3 ", "0,0>3,0:4",
			"0, 0 > 3, 0 : 4").Replace(clean),
	} {
		if game, err := Parse(name, []byte(text)); err != nil || game.Text() != asWritten(clean) ||
			!IsGame([]byte(text)) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestDamageIsNamedWithItsLine(t *testing.T) {
	for _, c := range []struct{ old, damaged, want string }{
		{"colony game 1", "colony game 3", "g:1: this game is of version 3"},
		{"colony game 1", "x = 3, y = 3", "g:1: this is not a saved game"},
		{"tiles=1", "tiles=9", "g:2: tiles"},
		{"person computer", "person robot", "g:3: there are up to 4 seats"},
		{"person computer", "person person person", "there are 3 seats"},
		{"level 3", "level 30", "g:4: level must be"},
		{"seed 42", "sead 42", `g:7: "sead 42" is no setting`},
		{"% 2", "%% 2", "even.lua:3"},
		{"@3,1", "@0,0", "g:18: "},
		{"\nend\n", "\n", "cut short"},
		{"\nend\n", "\nend\n@0,0\n", "g:24: nothing may follow"},
	} {
		if _, err := Parse("g", []byte(strings.Replace(version1(t), c.old, c.damaged, 1))); err == nil ||
			!strings.Contains(err.Error(), c.want) {
			t.Errorf("%q gave %v, want %q", c.damaged, err, c.want)
		}
	}
}

func TestAGameCannotNameAScriptOnTheNetwork(t *testing.T) {
	game, err := Parse("g", []byte(strings.Replace(version1(t), "helped", `script \\host\share\sly.lua`, 1)))
	check(t, err)
	if game.Opponent.Script != "sly.lua" {
		t.Errorf("the script is %q", game.Opponent.Script)
	}
}

func TestNoPartOfAGamePassesForTheWhole(t *testing.T) {
	whole := strings.TrimSpace(version1(t))
	for length := range len(whole) {
		if _, err := Parse("g", []byte(whole[:length])); err == nil {
			t.Errorf("the first %d bytes were taken for a game", length)
		}
	}
}

func TestTheGamesInTheManualOpen(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/game.md")
	check(t, err)
	_, example, _ := strings.Cut(string(page), "```colony")
	example, _, _ = strings.Cut(example, "```")
	game, err := Parse("game.md", []byte(example))
	check(t, err)
	if game.Len() != 4 || !game.CanRedo() {
		t.Errorf("the example is\n%s", game.Text())
	}
	_, err = Open("../../../../docs/images/game.colony")
	check(t, err)
}

// asWritten returns a game of version 1 as it is saved now.
func asWritten(text string) string { return strings.Replace(text, "colony game 1", "colony game 2", 1) }

func TestVersion2KeepsItsStartAndVariations(t *testing.T) {
	data, err := os.ReadFile("testdata/version2.colony")
	check(t, err)
	text := strings.ReplaceAll(string(data), "\r", "")
	game, err := Parse("g", []byte(strings.Replace(text, "1,0>1,1:1", "A2-B2 x1", 1)))
	check(t, err)
	if game.Text() != text || game.Len() != 1 {
		t.Fatalf("it is read as\n%s", game.Text())
	}
	check(t, game.Play(moveOf(t, "0,0>0,1:1")))
	if want := "variation 1\n0,0>0,1:2\n1,0>1,1:1\nend"; !strings.Contains(game.Text(), want) {
		t.Errorf("playing on has spoilt a variation:\n%s", game.Text())
	}
	for _, c := range [][3]string{
		{"variation 2", "variation 3", "g:16: the number of moves before a variation"},
		{"1,0>0,1:1", "1,0>0,1:9", "g:14: illegal move"},
		{"0,0:2:4", "9,9:2:4", "g:3: position: stack at 9,9"},
		{"start players 2", "start players 3", "the position is for 3 players"},
	} {
		if _, err := Parse("g", []byte(strings.Replace(text, c[0], c[1], 1))); err == nil ||
			!strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: %v", c[1], err)
		}
	}
}

func TestTheSidesOfATrialAreSavedAsComments(t *testing.T) {
	game := onTwoTiles(t, "", "@0,0")
	game.Computer[0], game.Sides = true, Sides{Names: [split.MaxPlayers]string{"Version 2", "mine"}, Own: 1}
	others := "# name 9 \"x\"\n# name 1 of the game\n# name 1 \"\\x1b\"\n# reviewed 0\nmoves"
	again, err := Parse("g", []byte(strings.Replace(game.Text(), "moves", others, 1)))
	check(t, err)
	if again.Sides != game.Sides || again.SeatName(1) != "mine" || again.Again().SeatName(1) != "Computer 2" {
		t.Errorf("the sides are %+v, from\n%s", again.Sides, game.Text())
	}
}
