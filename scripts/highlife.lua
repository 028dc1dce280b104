-- HighLife, B36/S23: Conway's Life with births at six too, which gives it a small replicator.

---@param cell integer
---@param count Counts
---@return boolean
function next_state(cell, count)
  local living = count[1]
  if cell == 1 then
    return living == 2 or living == 3
  end
  return living == 3 or living == 6
end
