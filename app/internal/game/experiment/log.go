package experiment

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"colony/ai/match"
	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
	"colony/core/split"
	"colony/internal/textenc"
)

// A record is the file trials/SCRIPT.NUMBER.json, and its games are in SCRIPT.NUMBER.games beside it.
const (
	logFolder     = "trials"
	deletedFolder = "trials/deleted"
	recordExt     = ".json"
	gamesExt      = ".games"
	logVersion    = 1
	// keptGames is for how many of a script's latest records the games are kept, which are large.
	keptGames = 10
)

// Log is the stored trials of one script.
type Log struct {
	folder            *store.Folder
	subfolder, script string
}

// LogOf returns the log of the script of that name. It reads nothing.
func LogOf(folder *store.Folder, script string) Log { return Log{folder, logFolder, script} }

// DeletedLog returns where the log of a deleted script waits for it.
func DeletedLog(folder *store.Folder, script store.Trashed) Log {
	return Log{folder, deletedFolder, config.ScriptName(script.File)}
}

// PruneDeletedLogs removes the logs of deleted scripts that can no longer be restored.
func PruneDeletedLogs(cfg *config.Config) {
	folder, restorable := cfg.Folder(), map[string]bool{}
	for _, script := range cfg.DeletedScripts() {
		restorable[DeletedLog(folder, script).script] = true
	}
	for _, ext := range []string{recordExt, gamesExt} {
		for _, file := range folder.List(deletedFolder, ext) {
			if !restorable[strings.TrimSuffix(file, path.Ext(file))] {
				_ = folder.Remove(path.Join(deletedFolder, file+ext)) // the next call tries again
			}
		}
	}
}

func (l Log) file(number int, ext string) string {
	return fmt.Sprintf("%s/%s.%d%s", l.subfolder, l.script, number, ext)
}

func (l Log) numbers(ext string) (numbers []int) {
	for _, file := range l.folder.List(l.subfolder, ext) {
		if text, ok := strings.CutPrefix(file, l.script+"."); ok {
			if number, err := strconv.Atoi(text); err == nil {
				numbers = append(numbers, number)
			}
		}
	}
	slices.Sort(numbers)
	return numbers
}

func (l Log) last() int { return slices.Max(append(l.numbers(recordExt), 0)) }

// stored is the content of either kind of file.
type stored[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

func encode[T any](data T) []byte {
	text, _ := json.Marshal(stored[T]{logVersion, data}) // its numbers are finite
	return append(text, '\n')
}

func read[T any](folder *store.Folder, file string) (T, error) {
	var content stored[T]
	text, err := folder.Read(file)
	if err != nil {
		return content.Data, err
	}
	err = json.Unmarshal(textenc.Decode(text), &content)
	switch {
	case content.Version > logVersion:
		err = shelf.ErrNewer
	case err == nil && content.Version < 1:
		err = errors.New("it has no version, so it is no trial")
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", folder.Path(file), err)
	}
	return content.Data, err
}

// Records returns all that can be read, the oldest first, and an error for the others.
func (l Log) Records() (records []Record, err error) {
	for _, number := range l.numbers(recordExt) {
		record, failure := read[Record](l.folder, l.file(number, recordExt))
		record.Number, err = number, errors.Join(err, failure)
		if failure == nil {
			records = append(records, record)
		}
	}
	return records, err
}

// Add stores a new record, and gives it the next number.
func (l Log) Add(r *Record) error {
	for r.Number = l.last() + 1; ; r.Number++ { // another running copy may be quicker
		if err := l.folder.Create(l.file(r.Number, recordExt), encode(r)); !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
}

// storedGame is a [match.Game] in a file.
type storedGame struct {
	Number int    `json:"number"`
	Seat   int    `json:"seat"`
	Result int    `json:"result"`
	Lead   int    `json:"lead"`
	Seed   uint64 `json:"seed"`
	Moves  string `json:"moves"`
}

// Update stores a record that was added, with its games so far.
func (l Log) Update(r Record, games []match.Game) error {
	if err := l.folder.Write(l.file(r.Number, recordExt), encode(r)); err != nil || len(games) == 0 {
		return err
	}
	list := make([]storedGame, len(games))
	for i, g := range games {
		moves := strings.Trim(fmt.Sprint(g.Moves), "[]")
		list[i] = storedGame{g.Number, g.Seat, g.Standing.Result, g.Standing.Lead, g.Seed, moves}
	}
	err := l.folder.Write(l.file(r.Number, gamesExt), encode(list))
	numbers := l.numbers(gamesExt)
	for _, old := range numbers[:max(0, len(numbers)-keptGames)] {
		err = errors.Join(err, l.folder.Remove(l.file(old, gamesExt)))
	}
	return err
}

// HasGames reports whether the games of a record are still kept.
func (l Log) HasGames(r Record) bool { return l.folder.Exists(l.file(r.Number, gamesExt)) }

// Games returns the games of a record.
func (l Log) Games(r Record) (games []match.Game, err error) {
	file := l.file(r.Number, gamesExt)
	list, err := read[[]storedGame](l.folder, file)
	if err != nil {
		return nil, err
	}
	for _, s := range list {
		g := match.Game{Number: s.Number, Seat: s.Seat, Seed: s.Seed}
		g.Standing = split.Standing{Result: s.Result, Lead: s.Lead}
		for text := range strings.FieldsSeq(s.Moves) {
			move, err := split.ParseMove(text)
			if err != nil {
				return nil, fmt.Errorf("%s: game %d: %w", l.folder.Path(file), s.Number+1, err)
			}
			g.Moves = append(g.Moves, move)
		}
		games = append(games, g)
	}
	return games, nil
}

// MoveTo moves the records to another log. Their numbers grow by the last one there, which it returns.
func (l Log) MoveTo(other Log) (shift int, err error) {
	shift = other.last()
	for _, ext := range []string{recordExt, gamesExt} {
		for _, number := range l.numbers(ext) {
			err = errors.Join(err, l.folder.Rename(l.file(number, ext), other.file(shift+number, ext)))
		}
	}
	return shift, err
}
