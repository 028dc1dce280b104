package ugi

// getReady makes the player. After a failure it loads the script again, since a broken limit stops
// a script for good.
func (s *server) getReady() error {
	if s.scriptFailed.Load() {
		if err := s.configure(s.options); err != nil {
			return err
		}
		s.scriptFailed.Store(false)
	}
	return s.prepare()
}

// renewVariant does the same for a variant. The position keeps the failed one until it is replaced.
func (s *server) renewVariant() error {
	if s.rules.Variant == nil || s.rules.Variant.Err() == nil {
		return nil
	}
	_, rules, err := s.setup(s.options)
	if err == nil {
		s.rules = rules
	}
	return err
}
