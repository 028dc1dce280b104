-- A start for your own, which changes nothing yet.
-- Move a slider, or remove the dashes from the bonus.

-- function bonus(position, seat, features)
--   return 0.2 * position:herd(seat)
-- end

weights.hexes = 1
