-- Wireworld, by Brian Silverman: electrons run along wires, and can be made to compute.

states = 4
local empty, head, tail, wire = 0, 1, 2, 3

---@param cell integer
---@param count Counts
---@return integer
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
