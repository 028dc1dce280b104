//go:build unix

package cmd_test

import (
	"bufio"
	"flag"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"colony/app/internal/cli"
)

// TestLifeRunSavesHoweverItIsStopped runs itself as a process that stands in for the program.
func TestLifeRunSavesHoweverItIsStopped(t *testing.T) {
	if flag.Arg(0) == "life" {
		os.Exit(cli.Run(t.Context(), flag.Args(), cli.Host{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
	}
	// If the tests run under nohup, the process must not inherit that.
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	defer signal.Stop(hangUps)

	for _, stop := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE} {
		file := filepath.Join(t.TempDir(), "p.rle")
		run := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "life", "run", "-", "--each", "--gens", "1e15",
			"--out", file)
		run.Stdin, run.Env = strings.NewReader("3o!"), append(os.Environ(), "COLONY_HOME="+t.TempDir())
		output, err := run.StdoutPipe()
		if err != nil {
			t.Fatal(err)
		}
		if err := run.Start(); err != nil {
			t.Fatal(err)
		}
		if _, err := bufio.NewReader(output).ReadString('\n'); err != nil {
			t.Fatal(err)
		}
		if stop == syscall.SIGPIPE {
			err = output.Close()
		} else if err = run.Process.Signal(stop); err == nil {
			_, err = io.Copy(io.Discard, output)
		}
		if ended := run.Wait(); err != nil || run.ProcessState.ExitCode() != cli.ExitBadInput {
			t.Errorf("%v: %v, %v", stop, ended, err)
		}
		if saved, err := os.ReadFile(file); !strings.Contains(string(saved), "Gen=") {
			t.Errorf("%v: saved %q, %v", stop, saved, err)
		}
	}
}
