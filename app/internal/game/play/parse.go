package play

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"strconv"
	"strings"
	"time"

	"colony/ai/player"
	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/core/lua"
	"colony/core/split"
	"colony/internal/textenc"
)

// maxSaveSize leaves room for the largest script that a variant may have.
const maxSaveSize = 1 << 20

// IsGame reports whether a file begins as a saved game does, whole or not.
func IsGame(data []byte) bool {
	r := newReader(data[:min(len(data), 4096)])
	return r.next() && strings.HasPrefix(r.words(), magic)
}

// Open reads the saved game in a file.
func Open(path string) (*Game, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, maxSaveSize+1))
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse reads a saved game. Its errors begin with the name and the line.
func Parse(name string, data []byte) (*Game, error) { return parseAfter(0, name, data) }

// parseAfter is Parse for a game that follows so many lines of its file.
func parseAfter(lines int, name string, data []byte) (*Game, error) {
	if len(data) > maxSaveSize {
		return nil, fmt.Errorf("%s: it is larger than %d MB, so it is no saved game", name, maxSaveSize>>20)
	}
	r := newReader(data)
	game, err := r.game()
	if err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, lines+max(r.number, 1), err)
	}
	return game, nil
}

type reader struct {
	lines  []string
	line   string // the present one, less the blanks before it
	number int

	setup   Setup
	seats   int
	helped  bool
	variant lua.Source
}

func newReader(data []byte) *reader {
	text := strings.TrimRight(config.UnixLines(textenc.Decode(string(data))), "\n\x1a")
	return &reader{lines: strings.Split(text, "\n")}
}

// next moves to the next line that is neither blank nor a comment.
func (r *reader) next() bool {
	for r.number < len(r.lines) {
		r.line = strings.TrimLeft(r.lines[r.number], " \t\u00a0\u200b\ufeff")
		r.number++
		if strings.HasPrefix(r.line, "#") {
			r.setup.Sides.read(r.line)
		} else if strings.TrimSpace(r.line) != "" {
			return true
		}
	}
	return false
}

// read takes a comment that names a side, and ignores any other.
func (s *Sides) read(comment string) {
	var seat int
	var name string
	isSeat := func() bool { return seat >= 1 && seat <= split.MaxPlayers }
	if _, err := fmt.Sscanf(comment, nameComment, &seat, &name); err == nil && isSeat() && strconv.CanBackquote(name) {
		s.Names[seat-1] = name
	}
	if _, err := fmt.Sscanf(comment, reviewedComment, &seat); err == nil && isSeat() {
		s.Own = seat - 1
	}
}

// words returns the line in small letters, with one space between its words.
func (r *reader) words() string { return strings.Join(strings.Fields(strings.ToLower(r.line)), " ") }

var errCutShort = errors.New(`the game is cut short: its last line should be "end"`)

func (r *reader) game() (*Game, error) {
	if err := r.version(); err != nil {
		return nil, err
	}
	r.setup = Setup{
		Rules: split.Standard(), Computer: [split.MaxPlayers]bool{1: true},
		Opponent: config.Opponent{Level: player.Strongest},
	}
	for r.next() {
		if r.words() == "moves" {
			return r.moves()
		}
		if err := r.setting(); err != nil {
			return nil, err
		}
	}
	return nil, errCutShort
}

func (r *reader) version() error {
	if !r.next() || !strings.HasPrefix(r.words(), magic) {
		return fmt.Errorf("this is not a saved game: those begin with %q", magic)
	}
	version, err := number("the version", strings.TrimPrefix(r.words(), magic), 1, 1<<30)
	if err == nil && version > formatVersion {
		return fmt.Errorf("this game is of version %d: %w", version, shelf.ErrNewer)
	}
	return err
}

func (r *reader) setting() (err error) {
	if code, ok := strings.CutPrefix(r.line, scriptMark); ok && r.variant.Name != "" {
		if strings.HasPrefix(code, "\u00a0") { // a web page has made all its spaces unbreakable
			code = strings.ReplaceAll(code, "\u00a0", " ")
		}
		r.variant.Text += strings.TrimPrefix(code, " ") + "\n"
		return nil
	}
	key := strings.Fields(r.line)[0]
	value, s := strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(r.line), key)), &r.setup
	flags := map[string]*bool{"dealt": &s.Dealt, "lesson": &s.Lesson, "helped": &r.helped, "analysis": &s.Analysis}
	if flag, ok := flags[r.words()]; ok {
		*flag = true
		return nil
	}
	switch strings.ToLower(key) {
	case "rules":
		s.Rules, err = split.Standard().With(value)
	case "start":
		s.Start = positionText(value)
		_, err = split.ParsePosition(split.Standard(), s.Start)
	case "seats":
		err = r.readSeats(strings.Fields(strings.ToLower(value)))
	case "level":
		s.Opponent.Level, err = number(key, value, 1, player.Strongest)
	case "personality":
		s.Opponent.Personality = unquote(value)
	case "script":
		s.Opponent.Script = local(unquote(value))
	case "variant":
		r.variant.Name = unquote(value)
	case "think":
		var ms int
		ms, err = number(key, value, 0, int(time.Hour.Milliseconds()))
		s.Think = time.Duration(ms) * time.Millisecond
	case "seed":
		if s.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			err = fmt.Errorf("seed must be a whole number, not %.40q", value)
		}
	default:
		err = fmt.Errorf(`%.40q is no setting, and the moves must follow a line "moves"`, r.line)
	}
	return err
}

func (r *reader) readSeats(kinds []string) error {
	r.seats, r.setup.Computer = len(kinds), [split.MaxPlayers]bool{}
	for seat, kind := range kinds {
		if seat >= split.MaxPlayers || kind != config.Person && kind != config.Computer {
			return fmt.Errorf("there are up to %d seats, each %q or %q", split.MaxPlayers, config.Person,
				config.Computer)
		}
		r.setup.Computer[seat] = kind == config.Computer
	}
	return nil
}

func (r *reader) start() (game *Game, err error) {
	if r.seats != 0 && r.seats != r.setup.Rules.Players {
		return nil, fmt.Errorf("the rules are for %d players, but there are %d seats", r.setup.Rules.Players, r.seats)
	}
	if r.variant.Name != "" {
		program, err := lua.Compile(r.variant)
		if err == nil {
			r.setup.Rules.Variant, err = program.Variant()
		}
		if err != nil {
			return nil, err
		}
	}
	r.setup.Sides.Own %= r.setup.Rules.Players
	game, err = emptyGame(r.setup)
	game.Helped = r.helped
	return game, err
}

func number(name, text string, least, most int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s must be a whole number from %d to %d, not %.40q", name, least, most, text)
	}
	return n, nil
}

// local cuts a network path down to its file's name: a stranger's game must not make Windows call a host.
func local(script string) string {
	slashed := strings.ReplaceAll(script, `\`, "/")
	if strings.HasPrefix(slashed, "//") || strings.HasPrefix(slashed, "/??/") {
		return path.Base(slashed)
	}
	return script
}

func unquote(text string) string {
	if plain, err := strconv.Unquote(text); err == nil {
		return plain
	}
	return text
}
