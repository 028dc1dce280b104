// Package ugi speaks the Universal Game Interface, as an engine and to other engines.
package ugi

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"

	"colony/ai/player"
	"colony/core/lua"
	"colony/core/split"
	"colony/internal/textenc"
)

// maxLine is some hundred times the longest game.
const maxLine = 1 << 20

// endOfInput cannot be typed, since a command has no space in it.
const endOfInput = "end of input"

type command struct {
	name string
	args []string
	rest string // the arguments as they were typed
	err  error  // of reading
}

type server struct {
	setup    Setup
	options  Options
	settings player.Settings
	rules    split.Rules
	player   *player.Player // made when first needed
	position split.Position
	history  history
	// scriptFailed is set by the goroutine of a search too.
	scriptFailed atomic.Bool
	memories     map[string]player.Memory // by the opponent's name

	running *job
	waiting []command // those that came while a job ran

	outMu sync.Mutex
	out   io.Writer
}

// Serve answers the commands from in until it reads "quit" or the input or the context ends.
func Serve(ctx context.Context, in io.Reader, out io.Writer, options Options, setup Setup) error {
	s := &server{setup: setup, out: out, memories: map[string]player.Memory{}}
	if err := s.configure(options); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	commands := make(chan command)
	go readCommands(ctx, in, commands)

	for {
		var finished <-chan struct{}
		if s.running != nil {
			finished = s.running.finished
		}
		select {
		case c := <-commands:
			s.receive(ctx, c)
		case <-finished:
			s.running = nil
		case <-ctx.Done():
			if s.running != nil {
				<-finished
			}
			return nil
		}
		if quit := s.catchUp(ctx); quit {
			return nil
		}
	}
}

// receive answers at once what can be answered during a search, and queues the rest, so that a
// file of commands works as it would if it were typed.
func (s *server) receive(ctx context.Context, c command) {
	if s.running != nil && s.running.searches {
		switch c.name {
		case "isready":
			s.say("readyok")
			return
		case "go", "position", "setoption", "uginewgame", "stop", "quit", endOfInput:
		default:
			if len(s.waiting) == 0 {
				s.obey(ctx, c)
				return
			}
		}
	}
	s.waiting = append(s.waiting, c)
}

// catchUp obeys the waiting commands up to one that starts a job, and reports whether to quit.
func (s *server) catchUp(ctx context.Context) (quit bool) {
	for s.running == nil && len(s.waiting) > 0 {
		c := s.waiting[0]
		s.waiting = s.waiting[1:]
		if c.name == "quit" || c.name == endOfInput {
			return true
		}
		s.obey(ctx, c)
	}
	for _, c := range s.waiting {
		if c.name == "stop" || c.name == "quit" && s.running.searches || c.name == endOfInput && s.running.endless {
			s.running.stop()
		}
	}
	return false
}

func (s *server) obey(ctx context.Context, c command) {
	err := c.err
	switch c.name {
	case "", "stop":
	case "ugi":
		s.introduce()
	case "isready":
		s.complain(s.getReady())
		s.say("readyok")
	case "setoption":
		err = s.setOption(c.rest)
	case "uginewgame":
		err = s.newGame()
	case "position":
		err = s.setPosition(c.args)
	case "go":
		err = s.start(ctx, c.args)
	case "query":
		err = s.query(c.args)
	default:
		err = fmt.Errorf("unknown command %q", c.name)
	}
	s.complain(err)
}

func (s *server) say(line string) {
	s.outMu.Lock()
	defer s.outMu.Unlock()
	fmt.Fprintln(s.out, line)
}

// complain keeps an error on one line, so that no part of it can pass for an answer.
func (s *server) complain(err error) {
	const longest = 600
	if err == nil {
		return
	}
	if _, scripted := errors.AsType[*lua.Error](err); scripted {
		s.scriptFailed.Store(true)
	}
	text := strings.Join(strings.Fields(err.Error()), " ")
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "..."
	}
	s.say("info string error: " + text)
}

func readCommands(ctx context.Context, in io.Reader, commands chan<- command) {
	lines := bufio.NewReaderSize(in, maxLine)
	for ended := false; !ended; {
		c := readCommand(lines)
		ended = c.name == endOfInput
		select {
		case commands <- c:
		case <-ctx.Done():
			return
		}
	}
}

func readCommand(lines *bufio.Reader) command {
	line, tooLong, err := lines.ReadLine()
	if err != nil {
		return command{name: endOfInput}
	}
	if tooLong {
		for tooLong {
			_, tooLong, _ = lines.ReadLine() // an error will come again with the next line
		}
		return command{err: errors.New("the line is longer than 1 MB")}
	}
	text := strings.TrimSpace(textenc.Decode(string(line)))
	words := strings.Fields(text)
	if len(words) == 0 {
		return command{}
	}
	return command{name: strings.ToLower(words[0]), args: words[1:], rest: text[len(words[0]):]}
}
