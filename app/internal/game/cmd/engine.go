package cmd

import (
	"fmt"
	"io"
	"sync"

	"github.com/spf13/cobra"

	"colony/ai/ugi"
	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/user/config"
)

func newEngineCommand() *cobra.Command {
	var f playerFlags
	cmd := &cobra.Command{
		Use:   "engine",
		Short: "Run the computer player for a tournament program (UGI)",
		Long: `Speaks the Universal Game Interface on standard input and output.
The flags set the defaults of its options.`,
		Example: `  printf 'position startpos\ngo movetime 500\n' | colony engine`,
		Args:    cobra.NoArgs,
		RunE: cmdutil.WithConfig(func(cmd *cobra.Command, cfg *config.Config, _ []string) error {
			out := &lineWriter{out: cmd.OutOrStdout()}
			cfg.PrintTo(config.NewPrinter(func(line string) { fmt.Fprintln(out, "info string", line) }))
			return ugi.Serve(cmd.Context(), cmd.InOrStdin(), out, f.Options, setupFrom(cfg))
		}),
	}
	f.add(cmd, 0, 0)
	return cmd
}

// lineWriter lets the engine and its scripts share the output. Each writes whole lines.
type lineWriter struct {
	mu  sync.Mutex
	out io.Writer
}

func (w *lineWriter) Write(line []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.out.Write(line)
}
