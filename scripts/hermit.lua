-- Lays a long, thin field and keeps away from everyone.

local shyness = param("shyness", 0.8, 0, 2)

---@param position Position
---@param move Move
---@return number
function score_tile(position, move)
  local contacts = 0
  for _, part in ipairs(move.hexes) do
    contacts = contacts + #position:neighbours(part)
  end
  return -contacts
end

---@param position Position
---@param seat integer
---@return number
function bonus(position, seat)
  return -shyness * position:contacts(seat, "rival")
end
