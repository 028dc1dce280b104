package play

import (
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

// Migrate moves onto the shelf the games that release 1.0 kept in games/. The error is about those that
// are left alone: a game of a later version, or a file that does not open.
func Migrate(s *shelf.Shelf, folder *store.Folder) error {
	var errs []error
	migrate := func(dir, name string, legacy shelf.Legacy) {
		legacy.File, legacy.Convert = dir+"/"+name+Extension, func(data []byte) (shelf.Content, error) {
			return convert(folder.Path(dir+"/"+name+Extension), data)
		}
		// The user was told of a damaged file when it was put aside. It may have been mended since.
		if err := s.Migrate(shelf.Games, legacy); !strings.Contains(name, damagedMark) {
			errs = append(errs, err)
		}
	}
	matchGames := folder.List("games/match", Extension)
	for _, name := range matchGames {
		var legacy shelf.Legacy
		if round, err := strconv.Atoi(name); err == nil && round >= 1 && round <= MatchGames {
			legacy = shelf.Legacy{ID: Fixture{Match: 1, Round: round}.id(), Rank: round}
		}
		migrate("games/match", name, legacy)
	}
	// A browser knows no times, and takes the last file for the latest.
	others := slices.DeleteFunc(folder.List("games", Extension), func(name string) bool {
		return !strings.Contains(name, damagedMark)
	})
	for rank, name := range append(others, "previous", "terminal", "current") {
		migrate("games", name, shelf.Legacy{Rank: MatchGames + 1 + rank})
	}
	if len(matchGames) > 0 {
		_, _ = LoadMatch(s) // this records the results; the scoreboard reports what it cannot read
	}
	return errors.Join(errs...)
}

// damagedMark is in the name of a file that release 1.0 could not read, such as current-damaged-1.colony.
const damagedMark = "-damaged-"

// convert keeps a file's very bytes. A damaged game goes onto the shelf too, where it can be exported or
// deleted, unless it had been put aside.
func convert(path string, data []byte) (shelf.Content, error) {
	_, err := Parse(path, data)
	if errors.Is(err, shelf.ErrNewer) ||
		err != nil && strings.Contains(filepath.Base(path), damagedMark) {
		return shelf.Content{}, err
	}
	return shelf.Content{Data: data}, nil
}
