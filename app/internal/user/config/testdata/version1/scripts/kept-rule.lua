states = 4
local empty, head, tail, wire = 0, 1, 2, 3

function next_state(cell, count)
  if cell == empty then
    return empty
  elseif cell == head then
    return tail
  elseif cell == wire and (count[head] == 1 or count[head] == 2) then
    return head
  end
  return wire
end
