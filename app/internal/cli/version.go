package cli

import "github.com/spf13/cobra"

// version is the one in FyneApp.toml, which `go install` does not read. A test holds them equal.
const version = "1.0.0"

func addVersion(root *cobra.Command) {
	root.Version = version
	root.SetVersionTemplate("colony {{.Version}}\n")
	root.Flags().Bool("version", false, "print the version") // cobra's own flag would also take -v
}
