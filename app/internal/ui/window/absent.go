//go:build !cgo && !js

package window

import "colony/app/internal/user/config"

// Open reports that this build has no window.
func Open(string, config.Sources, string) error {
	return unavailable("this build has no window, because it was made without a C compiler (CGO_ENABLED=0)")
}
