package ugi

import "fmt"

// mostOpponents bounds the memory of an engine that runs for long. A rival takes under 2 KB.
const mostOpponents = 5000

// setOpponent changes the rival. Unlike other options, it keeps the player and its tables.
func (s *server) setOpponent(name string) error {
	const longest = 200
	if len(name) > longest {
		return fmt.Errorf("an opponent's name has at most %d bytes", longest)
	}
	if name != s.options.Opponent {
		s.remember()
		s.options.Opponent = name
		s.recall()
	}
	return nil
}

// remember keeps what the player has learnt under the opponent's name, if there is one.
func (s *server) remember() {
	name := s.options.Opponent
	if s.player == nil || name == "" {
		return
	}
	if _, known := s.memories[name]; !known && len(s.memories) == mostOpponents {
		for other := range s.memories {
			delete(s.memories, other)
			break
		}
	}
	s.memories[name] = s.player.Memory()
}

// recall begins a game with what is known of the opponent.
func (s *server) recall() {
	if s.player != nil {
		s.player.SetMemory(s.memories[s.options.Opponent])
	}
}
