-- Lays a long, thin field and keeps away from everyone.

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
  local contacts = 0
  for _, own in ipairs(position:stacks(seat)) do
    for _, near in ipairs(position:neighbours(own)) do
      local owner = position:owner(near)
      if owner and owner ~= seat then
        contacts = contacts + 1
      end
    end
  end
  return -0.8 * contacts
end
