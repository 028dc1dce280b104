-- Lays a round field and keeps its pieces together in one herd.

local centre = hex(0, 0)

---@param position Position
---@param move Move
---@return number
function score_tile(position, move)
  local spread = 0
  for _, part in ipairs(move.hexes) do
    spread = spread + part:distance(centre)
  end
  return -spread
end

---@param position Position
---@param seat integer
---@return number
function bonus(position, seat)
  return 0.8 * position:herd(seat)
end
