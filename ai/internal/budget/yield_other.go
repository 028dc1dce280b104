//go:build !js

package budget

func yieldToBrowser() {}
