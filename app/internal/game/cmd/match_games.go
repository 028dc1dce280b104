package cmd

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"colony/ai/match"
	"colony/app/internal/game/experiment"
	"colony/app/internal/game/play"
	"colony/app/internal/user/store"
)

// gameFiles saves the games of a match in a folder, after those that are there already.
type gameFiles struct {
	dir   string
	first int
}

func openGameFiles(dir string) (gameFiles, error) {
	files := gameFiles{dir, 1}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return files, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return files, err
	}
	for _, entry := range entries {
		var number int
		if _, err := fmt.Sscanf(entry.Name(), "game-%d-", &number); err == nil {
			files.first = max(files.first, number+1)
		}
	}
	return files, store.CheckWritable(filepath.Join(dir, "game"+play.Extension))
}

func (f gameFiles) save(m *match.Match, g match.Game) error {
	game, err := experiment.Replay(m.Rules, m.Dealt, g)
	if err != nil {
		return err
	}
	result := [...]string{"loss", "draw", "win"}[g.Standing.Result+1]
	for number := f.first + g.Number; ; number++ { // another match may be writing here too
		path := filepath.Join(f.dir, fmt.Sprintf("game-%04d-seat%d-%s%s", number, g.Seat+1, result, play.Extension))
		claim, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return err
		}
		return errors.Join(claim.Close(), store.WriteFile(path, []byte(game.Text())))
	}
}

// matchResult is the JSON of the command.
type matchResult struct {
	Games     int            `json:"games"`
	Wins      int            `json:"wins"`
	Draws     int            `json:"draws"`
	Losses    int            `json:"losses"`
	Score     float64        `json:"score"`
	Low       float64        `json:"low"`
	High      float64        `json:"high"`
	MeanLead  float64        `json:"mean_lead"`
	SlowestMS int64          `json:"slowest_ms"`
	Rules     string         `json:"rules"`
	Dealt     bool           `json:"dealt"`
	SPRT      match.Decision `json:"sprt,omitempty"`
}

func printMatchJSON(out io.Writer, m *match.Match, t match.Tally) error {
	r := matchResult{
		Games: t.Games(), Wins: t.Wins, Draws: t.Draws, Losses: t.Losses, Score: t.Score(),
		MeanLead: meanLead(t), SlowestMS: t.Slowest.Milliseconds(), Rules: m.Rules.String(), Dealt: m.Dealt,
	}
	r.Low, r.High = t.Interval()
	if m.Test != nil {
		r.SPRT = m.Test.Decide(t)
	}
	return printJSON(out, r)
}

func meanLead(t match.Tally) float64 { return float64(t.Lead) / float64(max(1, t.Games())) }
