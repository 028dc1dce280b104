-- Never looks ahead: plays the split that looks best at once.

---@param position Position
---@param moves Move[]
---@return Move?
function choose(position, moves)
  if position.phase ~= "splitting" then
    return nil -- the built-in player lays and places
  end
  local best, highest = nil, -math.huge
  for _, move in ipairs(moves) do
    local lead = position:after(move):estimate(position.turn)
    if lead > highest then
      best, highest = move, lead
    end
  end
  return best
end
