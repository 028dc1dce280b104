-- Norman Packard's snowflake, on hexes: ice grows where it touches exactly one frozen hex.

grid = "hexes"

---@param cell integer
---@param count Counts
---@return boolean
function next_state(cell, count)
  return cell == 1 or count[1] == 1
end
