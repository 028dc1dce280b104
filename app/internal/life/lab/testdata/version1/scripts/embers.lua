-- Living cells leave embers, which light again beside a living cell.
states = 3

function next_state(cell, count)
  if cell == 1 then return 2 end
  if cell == 2 then return count[1] == 1 and 1 or 0 end
  return count[1] == 2 and 1 or 0
end
