package main

import (
	"regexp"

	"colony/app"
)

func Example_version() {
	changed := regexp.MustCompile(`(?m)^Version = ".*"`).ReplaceAllString(manifest, `Version = "7.8.9"`)
	app.Main(changed, []string{"--version"})
	// Output: colony 7.8.9
}
