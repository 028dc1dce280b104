-- Inner hexes count double, and first stacks start well apart.

---@param position Position
---@param move Move
---@return boolean
function allow_placement(position, move)
  for seat = 1, position.players do
    for _, stack in ipairs(position:stacks(seat)) do
      if stack:distance(move.to) < 2 then
        return false
      end
    end
  end
  return true
end

---@param position Position
---@param seat integer
---@return integer
function score(position, seat)
  local points = 0
  for _, stack in ipairs(position:stacks(seat)) do
    points = points + (position:is_outer(stack) and 1 or 2)
  end
  return points
end
