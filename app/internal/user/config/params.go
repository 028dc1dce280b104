package config

import (
	"fmt"
	"math"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// Params holds values for a script's parameters, by their names.
type Params map[string]float64

var lastParam = regexp.MustCompile(`,\s*(\pL[\pL\pN_]*)\s*=([^,/\\]*)$`)

// CutParams parts "mine.lua,edge=0.5" into the script and the values that follow it.
func CutParams(text string) (nameOrPath string, values Params, err error) {
	values = Params{}
	for !IsScriptPath(text) {
		parts := lastParam.FindStringSubmatch(text)
		if parts == nil {
			break
		}
		value, err := strconv.ParseFloat(strings.TrimSpace(parts[2]), 64)
		if err != nil || math.IsNaN(value) {
			return "", nil, fmt.Errorf("the parameter %s must be a number such as 0.5, not %q", parts[1], parts[2])
		}
		values = values.over(Params{parts[1]: value})
		text = strings.TrimSuffix(text, parts[0])
	}
	return text, values, nil
}

// ScriptName returns what a script is called in settings and on screen: its file's name with no ending.
func ScriptName(text string) string {
	if nameOrPath, _, err := CutParams(text); err == nil {
		text = nameOrPath
	}
	return strings.TrimSuffix(path.Base(filepath.ToSlash(text)), ScriptExt)
}

// over returns the values with those of below where it has none. Names ignore case.
func (p Params) over(below Params) Params {
	merged := Params{}
	for _, layer := range []Params{below, p} {
		for name, value := range layer {
			merged[strings.ToLower(name)] = value
		}
	}
	return merged
}
