weights.territory = 0.25

function score_tile(position, move)
  local contacts = 0
  for _, part in ipairs(move.hexes) do
    contacts = contacts + #position:neighbours(part)
  end
  return -contacts
end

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

function evaluate(position, seat, features)
  local lead = 0
  for name, weight in pairs(weights) do
    lead = lead + weight * features[name]
  end
  return lead
end
