-- A start for your own, which changes nothing yet.
-- Move a slider, or remove the dashes from the bonus.

-- local edge = param("edge", 0.1, 0, 1)
-- function seat_bonus(position, seat)
--   return -edge * position:contacts(seat, "edge", 4)
-- end

weights.hexes = 1
