package ugi_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"colony/ai/player"
	"colony/ai/ugi"
	"colony/core/split"
)

const (
	corridor = "position fen players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 stacks 0,0:1:2 3,0:2:1"
	asEngine = "COLONY_TEST_AS_ENGINE"
)

func setup(o ugi.Options) (player.Settings, split.Rules, error) {
	settings := player.DefaultSettings()
	settings.Level, settings.Seed = player.DefaultLevel(o.Level), o.Seed
	settings.Threads, settings.HashMB = o.Threads, o.Hash
	rules, err := split.Standard().With(o.Rules)
	return settings, rules, err
}

var options = ugi.Options{Threads: 1, Hash: 1, Level: 8}

func TestDialogues(t *testing.T) {
	const info, failure = `(info (depth|string proven) .*\n)+`, `info string error: `
	for _, c := range []struct{ input, want string }{
		{"ugi", `id name Colony\nid author .*\n(option name \w+ type \w+ default .*\n){11}ugiok`},
		{"\ufeff  ISREADY \r\n\r\n", `readyok`},
		{"go perft 1\nisready", `nodes 3\nreadyok`},
		{"query p1turn\nquery result", `response true\nresponse none`},
		{corridor + "\ngo movetime 5000", info + `bestmove 0,0>2,0:1`},
		{corridor + "\ngo p1time 9000 p2time 1 p1inc 0 p2inc 0\ngo depth 1", `(` + info + `bestmove 0,0>2,0:1\n?){2}`},
		{
			corridor + " moves 0,0>2,0:1\nquery gameover\nquery result\ngo",
			`response true\nresponse p1win\nbestmove none`,
		},
		{
			corridor + "\nposition startpos moves @0,0\ngo perft 1",
			failure + `move number 1: illegal move @0,0: .*\nnodes 1`,
		},
		{corridor + " moves A1-A3 x1\nquery result", `response p1win`},
		{corridor + "\ngo depth 1", `(info depth .* wdl \d+ \d+ \d+ pv .*\n)*info depth .* wdl 1000 0 0 pv .*\n.*\n.*`},
		{
			"setoption name MultiPV value 2\ngo nodes 900",
			`info depth 1 multipv 1 .* wdl .*\ninfo depth 1 multipv 2 .*\nbestmove \S+`,
		},
		{corridor + "\nuginewgame\ngo perft 1", `nodes 3`},
		{"setoption name rules value tile=0,0+1,0+2,0+2,1\ngo perft 1", `nodes 6`},
		{"setoption name Rules value tiles=0\ngo perft 1", failure + `tiles must be from 1 to 8, not 0\nnodes 3`},
		{"setoption name Hash value 99999", failure + `Hash must be .* to 1024, not "99999"`},
		{
			"setoption name Colour value red\nsetoption",
			failure + `there is no option "Colour"\n` + failure + `write: .*`,
		},
		{
			corridor + "\ngo movestogo 20 depth 1 ponder",
			`info string go ignores "movestogo 20 ponder"\n` + info + `bestmove 0,0>2,0:1`,
		},
		{corridor + "\ngo movetime -5", info + `bestmove 0,0>2,0:1`},
		{"go depth\ngo nodes x\ngo depth -1\njump", `(` + failure + `.*\n?){4}`},
		{strings.Repeat("x", 3<<20) + "\nisready", failure + `the line is longer than 1 MB\nreadyok`},
		{"go infinite\nquit\ngo perft 1", info + `bestmove \S+`},
		{"go infinite", info + `bestmove \S+`},
		{"go perft 50\nstop", failure + `perft was stopped`},
	} {
		var out strings.Builder
		if err := ugi.Serve(t.Context(), strings.NewReader(c.input), &out, options, setup); err != nil {
			t.Fatal(err)
		}
		if !regexp.MustCompile(`^` + c.want + `$`).MatchString(strings.TrimSuffix(out.String(), "\n")) {
			t.Errorf("%.200q gave:\n%s", c.input, out.String())
		}
	}
}

func TestAnInfiniteSearchAnswersAndWaitsForStop(t *testing.T) {
	commandReader, commands := io.Pipe()
	answerReader, answerWriter := io.Pipe()
	go func() {
		answerWriter.CloseWithError(ugi.Serve(t.Context(), commandReader, answerWriter, options, setup))
	}()
	answers := bufio.NewScanner(answerReader)
	for _, exchange := range [][2]string{
		{corridor + "\ngo infinite", "info string proven win"}, {"isready", "readyok"}, {"stop", "bestmove 0,0>2,0:1"},
	} {
		fmt.Fprintln(commands, exchange[0])
		for answers.Scan() && strings.HasPrefix(answers.Text(), "info depth") {
			continue
		}
		if answers.Text() != exchange[1] {
			t.Fatalf("%q gave %q", exchange[0], answers.Text())
		}
	}
}

// TestMain lets the test binary stand in for another engine.
func TestMain(m *testing.M) {
	if os.Getenv(asEngine) == "" {
		m.Run()
		return
	}
	transcript, err := os.Create(os.Getenv(asEngine))
	if err != nil || ugi.Serve(context.Background(), io.TeeReader(os.Stdin, transcript), os.Stdout, options,
		setup) != nil {
		os.Exit(1)
	}
}

func TestTheClientDrivesAnotherProgram(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("under an emulator the test binary cannot start itself")
	}
	transcript := filepath.Join(t.TempDir(), "transcript")
	t.Setenv(asEngine, transcript)
	if _, err := ugi.Start(t.Context(), os.Args[:1], []ugi.Option{{Name: "Level", Value: "9"}}); err == nil ||
		!strings.Contains(err.Error(), "Level must be") {
		t.Errorf("got %v", err)
	}
	engine, err := ugi.Start(t.Context(), os.Args[:1], []ugi.Option{{Name: "Level", Value: "2"}})
	if err != nil {
		t.Fatal(err)
	}
	p, _ := ugi.ParsePosition(split.Standard(), strings.Fields(corridor)[1:])
	if _, err := engine.Choose(t.Context(), p, player.Limits{Depth: 1, Nodes: 1}, nil); err == nil {
		t.Error("one of two limits was dropped")
	}
	engine.Rematch()
	report, err := engine.Choose(t.Context(), p, player.Limits{Depth: 1, Time: time.Hour}, nil)
	if err := errors.Join(err, engine.Close()); err != nil || report.Move.String() != "0,0>2,0:1" {
		t.Errorf("got %v, %v", report.Move, err)
	}
	sent, _ := os.ReadFile(transcript)
	if want := "isready\nuginewgame\nisready\n" + corridor +
		"\ngo depth 1\nquit\n"; !strings.HasSuffix(string(sent), want) {
		t.Errorf("the engine was sent:\n%s", sent)
	}
}
