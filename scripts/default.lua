-- The built-in way to judge a position, written in Lua.
-- Each feature is a seat's amount less its best rival's.

---@param position Position
---@param seat integer
---@param features Features
---@return number lead in hexes
function evaluate(position, seat, features)
  local lead = 0
  for name, weight in pairs(weights) do
    lead = lead + weight * features[name]
  end
  return lead
end
