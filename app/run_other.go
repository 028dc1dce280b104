//go:build !js

package app

import (
	"context"
	"os"

	"colony/app/internal/cli"
	"colony/app/internal/ui/window"
)

func run(version string, args []string) int {
	host := cli.Host{Version: version, In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Window: window.Open}
	return cli.Run(context.Background(), args, host)
}
