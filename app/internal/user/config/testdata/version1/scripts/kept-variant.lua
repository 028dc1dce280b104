function allow_split(position, move)
  return math.abs(position:pieces(move.from) - 2 * move.pieces) <= 1
end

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

function score(position, seat)
  local points = 0
  for _, stack in ipairs(position:stacks(seat)) do
    points = points + (position:is_outer(stack) and 1 or 2)
  end
  return points
end
