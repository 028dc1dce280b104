-- A stack must be split as evenly as it can be.

---@param position Position
---@param move Move
---@return boolean
function allow_split(position, move)
  return math.abs(position:pieces(move.from) - 2 * move.pieces) <= 1
end
