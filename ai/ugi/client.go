package ugi

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"

	"colony/ai/player"
	"colony/core/split"
)

// patience is how long an engine may take beyond its time before it counts as hung.
const patience = 20 * time.Second

// Engine is another program that plays through the protocol.
type Engine struct {
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Scanner
	learns  bool // it has the option Opponent
	rematch bool // it has yet to be told of a new game
}

// Option is a value for "setoption".
type Option struct{ Name, Value string }

// Start runs a program and sets its options.
func Start(ctx context.Context, command []string, options []Option) (*Engine, error) {
	if len(command) == 0 {
		return nil, errors.New("the engine's command is empty")
	}
	e := &Engine{process: exec.Command(command[0], command[1:]...)}
	in, inErr := e.process.StdinPipe()
	out, outErr := e.process.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	if err := e.process.Start(); err != nil {
		return nil, err
	}
	e.in, e.out = in, bufio.NewScanner(out)

	_, err := e.ask(ctx, "ugi", "ugiok", patience)
	if err == nil {
		var request strings.Builder
		if e.learns {
			request.WriteString("setoption name Opponent value rival\n")
		}
		for _, o := range options {
			fmt.Fprintf(&request, "setoption name %s value %s\n", o.Name, o.Value)
		}
		_, err = e.ask(ctx, request.String()+"uginewgame\nisready", "readyok", patience)
	}
	if err != nil {
		return nil, errors.Join(err, e.Close())
	}
	return e, nil
}

// Rematch begins another game against the same rival. The next Choose tells the engine.
func (e *Engine) Rematch() { e.rematch = true }

// Choose asks the engine for its move. The report holds nothing else. The protocol has one limit for a search, so with
// a depth or nodes the time is kept by sending "stop".
func (e *Engine) Choose(
	ctx context.Context, p split.Position, limits player.Limits, _ func(player.Report),
) (player.Report, error) {
	if e.rematch {
		if _, err := e.ask(ctx, "uginewgame\nisready", "readyok", patience); err != nil {
			return player.Report{}, err
		}
		e.rematch = false
	}
	request, wait := fmt.Sprintf("position fen %v\ngo", p), time.Hour
	switch {
	case limits.Depth > 0 && limits.Nodes > 0:
		return player.Report{}, errors.New("another engine takes a depth or a number of nodes, not both")
	case limits.Depth > 0:
		request += fmt.Sprint(" depth ", limits.Depth)
	case limits.Nodes > 0:
		request += fmt.Sprint(" nodes ", limits.Nodes)
	case limits.Time > 0:
		request += fmt.Sprint(" movetime ", max(1, limits.Time.Milliseconds()))
	}
	if limits.Time > 0 {
		wait = patience + 3*limits.Time
		if limits.Depth > 0 || limits.Nodes > 0 {
			defer time.AfterFunc(limits.Time, func() { fmt.Fprintln(e.in, "stop") }).Stop()
		}
	}
	text, err := e.ask(ctx, request, "bestmove", wait)
	if err != nil {
		return player.Report{}, err
	}
	move, err := split.ParseMove(text)
	return player.Report{Move: move}, err
}

// ask sends a request and returns the word after the reply. It ends an engine that does not answer.
func (e *Engine) ask(ctx context.Context, request, reply string, wait time.Duration) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	defer context.AfterFunc(ctx, e.kill)()

	fmt.Fprintln(e.in, request) // if this fails, so does the reading
	for e.out.Scan() {
		if complaint, ok := strings.CutPrefix(e.out.Text(), "info string error:"); ok {
			return "", fmt.Errorf("%s says:%s", e.process.Args[0], complaint)
		}
		e.learns = e.learns || strings.HasPrefix(strings.ToLower(e.out.Text()), "option name opponent ")
		if words := append(strings.Fields(e.out.Text()), ""); words[0] == reply {
			return words[1], nil
		}
	}
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return "", fmt.Errorf("%s gave no %q within %v", e.process.Args[0], reply, wait)
	}
	return "", fmt.Errorf("%s ended before its %q", e.process.Args[0], reply)
}

func (e *Engine) kill() { _ = e.process.Process.Kill() } // it may have ended already

// Close ends the engine. How the program exits is its own affair.
func (e *Engine) Close() error {
	defer time.AfterFunc(2*time.Second, e.kill).Stop()
	fmt.Fprintln(e.in, "quit")
	_ = e.in.Close()
	var exit *exec.ExitError
	if err := e.process.Wait(); !errors.As(err, &exit) {
		return err
	}
	return nil
}
