-- Goes for the rivals' tall stacks and tries to shut them in.

local zeal = param("zeal", 0.08, 0, 0.3)

---@param position Position
---@param seat integer
---@return number
function bonus(position, seat)
  local pressure = 3 * position:contacts(seat, "rival") + position:contact_pieces(seat, "rival")
  return zeal * pressure
end
