package ugi

import (
	"fmt"
	"slices"
	"strings"
)

// setParam takes the name of a script's parameter for an option.
func (s *server) setParam(name, value string) error {
	o := s.options
	if o.Script == "" && o.Personality == "" {
		return fmt.Errorf("there is no option %q", name)
	}
	others := slices.DeleteFunc(strings.Split(o.Params, ","), func(param string) bool {
		return param == "" || strings.HasPrefix(strings.TrimSpace(param), name+"=")
	})
	o.Params = strings.Join(append(others, name+"="+value), ",")
	return s.configure(o)
}
