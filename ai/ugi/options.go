package ugi

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"colony/ai/player"
	"colony/core/split"
)

// Options are the values that "setoption" changes.
type Options struct {
	Threads, Hash, Level int
	Seed                 uint64
	// These name things in the user's settings. Empty is the default.
	Personality, Script, Rules, Variant string
	// Params are values for the parameters of the player's script, such as "edge=0.5,room=2".
	Params string
	// Opponent names the rival. What is learnt under a name outlasts "uginewgame".
	Opponent string
	// MultiPV is how many moves a search ranks. 0 is 1.
	MultiPV int
}

// Setup finds the player and the rules that options name.
type Setup func(Options) (player.Settings, split.Rules, error)

// empty is how the protocol writes an empty string.
const empty = "<empty>"

const maxMultiPV = 500

func (s *server) introduce() {
	s.say("id name Colony")
	s.say("id author the Colony maintainers")
	spin := func(name string, value, most int) {
		s.say(fmt.Sprintf("option name %s type spin default %d min 1 max %d", name, value, most))
	}
	text := func(name, value, otherwise string) {
		s.say("option name " + name + " type string default " + cmp.Or(value, otherwise))
	}
	o := s.options
	spin("Threads", o.Threads, player.MaxThreads)
	spin("Hash", o.Hash, player.MaxHashMB)
	spin("Level", o.Level, player.Strongest)
	spin("MultiPV", max(o.MultiPV, 1), maxMultiPV)
	s.say(fmt.Sprintf("option name Seed type spin default %d min 0 max 2147483647", o.Seed))
	text("Personality", o.Personality, empty)
	text("Script", o.Script, empty)
	text("Params", o.Params, empty)
	text("Rules", o.Rules, "standard")
	text("Variant", o.Variant, empty)
	text("Opponent", o.Opponent, empty)
	s.say("ugiok")
}

var optionLine = regexp.MustCompile(`(?i)^\s*name\s+(\S+)(?:\s+value(?:\s+(.*))?)?$`)

func (s *server) setOption(line string) error {
	parts := optionLine.FindStringSubmatch(line)
	if parts == nil {
		return errors.New("write: setoption name NAME value VALUE")
	}
	name, value := parts[1], strings.TrimPrefix(parts[2], empty)
	o := s.options
	var err error
	switch strings.ToLower(name) {
	case "threads":
		o.Threads, err = parseWithin(name, value, 1, player.MaxThreads)
	case "hash":
		o.Hash, err = parseWithin(name, value, 1, player.MaxHashMB)
	case "level":
		o.Level, err = parseWithin(name, value, 1, player.Strongest)
	case "multipv":
		if o.MultiPV, err = parseWithin(name, value, 1, maxMultiPV); err == nil {
			s.options = o // the player stays, with all that it knows
		}
		return err
	case "seed":
		if o.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			err = fmt.Errorf("%s must be a whole number from 0, not %q", name, value)
		}
	case "personality":
		o.Personality, o.Params = value, ""
	case "script":
		o.Script, o.Params = value, ""
	case "params":
		o.Params = value
	case "rules":
		o.Rules = value
	case "variant":
		o.Variant = value
	case "opponent":
		return s.setOpponent(value)
	default:
		return s.setParam(name, value)
	}
	if err != nil {
		return err
	}
	return s.configure(o)
}

func parseWithin(name, text string, least, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s must be a whole number from %d to %d, not %q", name, least, most, text)
	}
	return n, nil
}

// configure applies the options, or none of them. New rules start a new game.
func (s *server) configure(o Options) error {
	settings, rules, err := s.setup(o)
	if err != nil {
		return err
	}
	if err := settings.Validate(); err != nil {
		return err
	}
	if s.rules == (split.Rules{}) || o.Rules != s.options.Rules || o.Variant != s.options.Variant {
		start, err := split.Start(rules)
		if err != nil {
			return err
		}
		s.rules, s.position = rules, start
	}
	o.Threads, o.Hash = settings.Threads, settings.HashMB
	s.options, s.settings = o, settings
	if s.player != nil {
		s.remember()
		s.player = nil
		debug.FreeOSMemory() // or its tables would count against the next one's
	}
	return nil
}

// prepare makes the player, so that "isready" can take that time off the first move.
func (s *server) prepare() (err error) {
	if s.player != nil {
		return nil
	}
	s.player, err = player.New(s.settings)
	if err == nil && s.options.Opponent != "" {
		s.recall()
	}
	return err
}

// setParam takes the name of a script's parameter for an option.
func (s *server) setParam(name, value string) error {
	o := s.options
	if o.Script == "" && o.Personality == "" {
		return fmt.Errorf("there is no option %q", name)
	}
	others := slices.DeleteFunc(strings.Split(o.Params, ","), func(param string) bool {
		return param == "" || strings.HasPrefix(strings.TrimSpace(param), name+"=")
	})
	o.Params = strings.Join(append(others, name+"="+value), ",")
	return s.configure(o)
}
