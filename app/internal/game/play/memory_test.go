package play

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"colony/ai/analysis"
	"colony/ai/player"
	"colony/app/internal/user/store"
	"colony/core/split"
)

// playAgainst plays a short game against the strongest level, as after a restart, and calls each before
// every move of the person.
func playAgainst(t *testing.T, folder *store.Folder, each func(*Game)) {
	t.Helper()
	game := newGame(t, "tiles=4 stack=8")
	game.Opponent.Level, game.Think = player.Strongest, time.Millisecond
	settings := player.DefaultSettings()
	settings.Seed, settings.Threads, settings.HashMB = 1, 1, 1
	person, err := player.New(settings)
	check(t, err)
	b := newBench(t, game, realEngine(t, folder))
	for b.wait(); !game.Position().Over(); b.wait() {
		each(game)
		quick, err := analysis.Best(t.Context(), person, *game.Position(), player.Limits{Nodes: 50}, 1)
		check(t, err)
		check(t, b.Play(quick[0].Move))
	}
}

func gamesRemembered(t *testing.T, folder *store.Folder) int {
	t.Helper()
	memory, err := LoadMemory(folder)
	check(t, err)
	return memory.Games()
}

func TestTheMemoryLastsThroughRestartsUntilItIsCleared(t *testing.T) {
	folder := store.FolderAt(t.TempDir())
	playAgainst(t, folder, func(*Game) {})
	playAgainst(t, folder, func(*Game) {})
	if gamesRemembered(t, folder) != 2 {
		t.Fatalf("it remembers %d games of 2", gamesRemembered(t, folder))
	}
	playAgainst(t, folder, func(game *Game) {
		if game.Len() == 4 {
			check(t, ClearMemory(folder))
		}
	})
	if games := gamesRemembered(t, folder); games != 1 {
		t.Errorf("cleared during a game, it remembers %d", games)
	}
}

func TestHelpLessonsAndAnalysisTeachNothing(t *testing.T) {
	for name, mark := range map[string]func(*Game){
		"hint": func(g *Game) {
			g.Helped = true
		}, "lesson": func(g *Game) { g.Lesson = true }, "analysis": func(g *Game) { g.Analysis = true },
	} {
		folder := store.FolderAt(t.TempDir())
		playAgainst(t, folder, mark)
		if folder.Exists(memoryFile) {
			t.Errorf("the %s was remembered", name)
		}
	}
}

func TestAnUnreadableMemoryIsLeftAlone(t *testing.T) {
	for _, text := range []string{`{"version":99}`, `{"version":1,"gam`} {
		folder := store.FolderAt(t.TempDir())
		check(t, folder.Write(memoryFile, []byte(text)))
		playAgainst(t, folder, func(*Game) {})
		_, err := LoadMemory(folder)
		if data, _ := folder.Read(memoryFile); string(data) != text || err == nil ||
			!strings.Contains(err.Error(), memoryFile) {
			t.Errorf("%s became %s, with the error %v", text, data, err)
		}
	}
}

func TestVersion1OfTheMemoryOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/version1.opponent.json")
	check(t, err)
	folder := store.FolderAt("")
	check(t, folder.Write(memoryFile, data))
	memory, err := LoadMemory(folder)
	check(t, err)
	if !strings.HasPrefix(DescribeMemory(memory), "After 1 game, the computer thinks that you") {
		t.Error(DescribeMemory(memory))
	}
}

// ponderer hands over the context of each pondering.
type ponderer struct {
	firstMover
	began chan context.Context
}

func (p ponderer) Ponder(ctx context.Context, _ split.Position, _ Setup) {
	p.began <- ctx
	<-ctx.Done()
}

func TestPonderingStopsWhenTheTableIsPaused(t *testing.T) {
	engine := ponderer{began: make(chan context.Context, 1)}
	b := newBench(t, onTwoTiles(t, ""), engine)
	b.Ponders = true
	b.Retry()
	ctx := <-engine.began
	if ctx.Err() != nil || b.Thinking() {
		t.Error("pondering is over at once, or keeps the person waiting")
	}
	b.SetPaused(true)
	if ctx.Err() == nil {
		t.Error("pondering goes on")
	}
}
