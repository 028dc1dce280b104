package player

// One [budget.Budget] owns the clock of a move. Each stage gets a share of what the stages before it have left.
const (
	observeShare = 0.08
	solveShare   = 0.3
	soundShare   = 0.15 // where expectimax follows
	fieldShare   = 0.3  // for the last tile; the rest searches the games after the best few
)

// treeSlices are the shares of expectimax. The last leaves a little for the guard.
var treeSlices = [...]float64{0.15, 0.35, 0.6, 0.8}

// Parts of the memory for positions. They make up half, since Go's collector lets the heap double.
const (
	tableShare  = 2.0 / 16
	solverShare = 1.0 / 16
	treeShare   = 5.0 / 16
)

func (s *Settings) bytes(share float64) int { return int(share * float64(s.HashMB<<20)) }
