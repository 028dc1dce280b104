-- Brian's Brain, by Brian Silverman: a cell fires, rests for a step, and is ready again.

states = 3
local ready, firing, resting = 0, 1, 2

---@param cell integer
---@param count Counts
---@return integer
function next_state(cell, count)
  if cell == firing then
    return resting
  elseif cell == ready and count[firing] == 2 then
    return firing
  end
  return ready
end
