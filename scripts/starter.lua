-- A start for your own, which changes nothing yet.
-- Move a slider, or remove the dashes from the four lines of code below.

-- They keep stacks of four or more off the edge.
-- param adds a slider: its name, first value, least and most.
-- seat_bonus says how good a position is for a seat, in hexes.

-- local edge = param("edge", 0.1, 0, 1)
-- function seat_bonus(position, seat)
--   return -edge * position:contacts(seat, "edge", 4)
-- end

-- Each slider of a feature writes a line like this one.
weights.hexes = 1
