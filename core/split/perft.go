package split

import "context"

// Perft counts the sequences of exactly depth moves, which checks the rules against another
// implementation. It gives up with the context's error when that ends.
func Perft(ctx context.Context, p Position, depth int) (uint64, error) {
	if depth <= 0 {
		return 1, nil
	}
	moves := p.Moves()
	if depth == 1 {
		return uint64(len(moves)), p.Err()
	}
	var total uint64
	for _, m := range moves {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		n, err := Perft(ctx, p.after(m), depth-1)
		if err != nil {
			return 0, err
		}
		total += n
	}
	return total, p.Err()
}
