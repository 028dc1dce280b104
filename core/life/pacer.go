package life

import "math/big"

// longWork is a number of HashLife results that takes a noticeable time.
const longWork = 1 << 20

// pacer chooses the length of HashLife's leaps, each a power of two.
//
// The fewest leaps cost the least, so a step begins with a dash for the end. But an unfinished leap
// has nothing to show and nothing to keep. So if the dash takes long, leaps start again short, and
// double as they use up the low bits of what is left. Nothing is lost: the results are remembered.
type pacer struct {
	dash    int64 // the work that the dash may still take; 0 once it is over
	pace    int   // the log of the longest leap to make next
	steady  int   // the log at which slow leaps stop growing, so that progress is seen
	longest int   // the log of the longest leap that memory allows
}

func (p *pacer) begin(generations *big.Int) {
	p.dash, p.steady, p.longest = longWork, generations.BitLen()-6, MaxBits
}

// nextLeap returns the log of the next leap.
func (p *pacer) nextLeap(left *big.Int) int {
	if p.dash > 0 {
		return int(left.TrailingZeroBits())
	}
	return min(int(left.TrailingZeroBits()), p.pace)
}

func (p *pacer) landed(log int, work int64) {
	p.dash = max(p.dash-work, 0)
	if log < p.steady || work < longWork/4 {
		p.pace = min(max(p.pace, log+1), p.longest)
	}
}
