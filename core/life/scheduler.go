package life

import "math/big"

// longWork is a number of HashLife results that takes a noticeable time.
const longWork = 1 << 20

// leapScheduler chooses the length of HashLife's leaps, each a power of two.
//
// The fewest leaps cost the least, so a step begins with the longest that fit. But an unfinished leap
// shows no progress and cannot be kept. So if those take long, leaps start again short, and double as
// they use up the low bits of what is left. Nothing is lost: the results are remembered.
type leapScheduler struct {
	greedy  int64 // the work that the longest leaps may still take; 0 once they are given up
	next    int   // the log of the longest leap to make next
	steady  int   // the log at which slow leaps stop growing, so that progress is seen
	longest int   // the log of the longest leap that memory allows
}

func (s *leapScheduler) begin(generations *big.Int) {
	s.greedy, s.steady, s.longest = longWork, generations.BitLen()-6, MaxBits
}

// nextLeap returns the log of the next leap.
func (s *leapScheduler) nextLeap(left *big.Int) int {
	if s.greedy > 0 {
		return int(left.TrailingZeroBits())
	}
	return min(int(left.TrailingZeroBits()), s.next)
}

func (s *leapScheduler) leapDone(log int, work int64) {
	s.greedy = max(s.greedy-work, 0)
	if log < s.steady || work < longWork/4 {
		s.next = min(max(s.next, log+1), s.longest)
	}
}
