package experiment

import (
	"maps"
	"slices"
	"strings"
	"time"

	"colony/ai/match"
	"colony/app/internal/user/config"
)

// Version is a script as it was at one time.
type Version struct {
	Text   string        `json:"text"`
	Values config.Params `json:"values,omitempty"` // of its parameters
}

// Equal reports whether two versions play alike for certain.
func (v Version) Equal(other Version) bool {
	return v.Text == other.Text && maps.Equal(v.Values, other.Values)
}

// Changes is what tells a version from an earlier one.
type Changes struct {
	Values         config.Params
	Added, Removed []string // lines of code, but for comments and the declarations of parameters
}

// ChangesSince compares a version with an earlier one.
func (v Version) ChangesSince(earlier Version) Changes {
	c := Changes{maps.Clone(v.Values), codeOnlyIn(v.Text, earlier.Text), codeOnlyIn(earlier.Text, v.Text)}
	maps.DeleteFunc(c.Values, func(name string, value float64) bool {
		old, had := earlier.Values[name]
		return had && old == value
	})
	return c
}

func codeOnlyIn(text, other string) []string {
	others := map[string]bool{"": true}
	for line := range strings.Lines(other) {
		others[strings.TrimSpace(line)] = true
	}
	var lines []string
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if !others[line] && !strings.HasPrefix(line, "--") && !strings.Contains(line, "param(") {
			lines = append(lines, line)
		}
	}
	return lines
}

// Opponent is whom a trial is played against. The zero value is the built-in player.
type Opponent struct {
	// Name is that of another script, or "" for an earlier version of the same one.
	Name string `json:"name,omitempty"`
	Version
}

// BuiltIn reports whether the opponent has no script.
func (o Opponent) BuiltIn() bool { return o.Name == "" && o.Text == "" }

// Summary is how a trial has gone.
type Summary struct {
	Planned int `json:"planned"` // games
	Wins    int `json:"wins"`
	Draws   int `json:"draws"`
	Losses  int `json:"losses"`
	// Low and High bound the 95% confidence interval of the score.
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	Tiles int     `json:"tiles"`
	Nodes int64   `json:"nodes"`
	Dealt bool    `json:"dealt"`
}

// Summarise returns how a trial under these conditions has gone so far.
func (t Trial) Summarise(r Result) Summary {
	low, high := r.Tally.IntervalByRounds(r.Games, r.Rules.Players)
	return Summary{t.Games, r.Tally.Wins, r.Tally.Draws, r.Tally.Losses, low, high, t.Rules.Tiles, t.Nodes, r.Dealt}
}

// Played returns the number of finished games.
func (s Summary) Played() int { return s.Wins + s.Draws + s.Losses }

// Score returns the share of the points, a draw counting half.
func (s Summary) Score() float64 {
	return match.Tally{Wins: s.Wins, Draws: s.Draws, Losses: s.Losses}.Score()
}

// Verdict is 1 for stronger and -1 for weaker, but 0 while an even score is within the interval.
func (s Summary) Verdict() int {
	switch {
	case s.Low > 0.5:
		return 1
	case s.High < 0.5:
		return -1
	}
	return 0
}

// Record is a version of a script and its trial, which may have no games.
type Record struct {
	Number   int       `json:"-"` // from 1 in its log
	Began    time.Time `json:"began"`
	Script   Version   `json:"script"`
	Opponent Opponent  `json:"opponent,omitzero"`
	Summary  Summary   `json:"result,omitzero"`
}

// NumberOf returns the number of the first record of a version, or 0.
func NumberOf(records []Record, v Version) int {
	if i := slices.IndexFunc(records, func(r Record) bool { return r.Script.Equal(v) }); i >= 0 {
		return records[i].Number
	}
	return 0
}
