-- Goes for the rivals' tall stacks and tries to shut them in.

---@param position Position
---@param seat integer
---@return number
function bonus(position, seat)
  local pressure = 0
  for _, own in ipairs(position:stacks(seat)) do
    for _, near in ipairs(position:neighbours(own)) do
      local owner = position:owner(near)
      if owner and owner ~= seat then
        pressure = pressure + 3 + position:pieces(near)
      end
    end
  end
  return 0.08 * pressure
end
